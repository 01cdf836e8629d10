import { STATS } from "../rules/afflictions/terms.ts";

/** Lets a game call the numbers by its own names: `MALADY.game.<system>.stat.vigor` replaces `MALADY.stat.vigor`. */
export function useGameWords(): void {
  for (const stat of STATS) {
    const key = `MALADY.game.${game.system.id}.stat.${stat}`;
    if (game.i18n.has(key))
      foundry.utils.setProperty(game.i18n.translations, `MALADY.stat.${stat}`, game.i18n.localize(key));
  }
}
