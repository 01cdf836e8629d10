import { pathTo } from "./package.ts";

const MOST_DRAWN = 20;

export const countedIcon = (path: string, count: number): string =>
  pathTo(`icons/${path}${count > MOST_DRAWN ? `-${MOST_DRAWN}plus` : count ? `-${count}` : ""}.svg`);

export const statusIcon = (id: string, count = 0): string => countedIcon(`status/${id}`, count);

export interface Icon {
  id: string;
  name: string;
  img: string;
  count: number;
}
