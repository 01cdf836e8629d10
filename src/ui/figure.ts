/** A count with its thousands grouped, as the user's language writes them. */
export const figure = (count: number): string => count.toLocaleString(game.i18n.lang);
