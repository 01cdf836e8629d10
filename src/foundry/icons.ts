import { pathTo } from "./package.ts";

const MOST_DRAWN = 20;

export const countedIcon = (path: string, count: number): string =>
  pathTo(`icons/${path}${count > MOST_DRAWN ? `-${MOST_DRAWN}plus` : count ? `-${count}` : ""}.svg`);

export const statusIcon = (id: string, count = 0): string => countedIcon(`status/${id}`, count);

/** For a definition that has no image of its own, by its type. */
export const DEFAULT_IMAGES: Record<string, string> = {
  affliction: statusIcon("disease"),
  trauma: pathTo("icons/game/scar-wound.svg"),
  medicine: pathTo("icons/game/potion-ball.svg"),
};

export interface Icon {
  id: string;
  name: string;
  img: string;
  count: number;
}
