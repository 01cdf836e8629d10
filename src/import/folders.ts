// A folder is written as its path: "Plagues / Fen". A slash in a name has a backslash before it.
import { piecesOf } from "./names.ts";

/** Foundry nests folders no deeper than this. */
export const DEEPEST_FOLDER = 4;

export const readFolder = (path: string): string[] =>
  piecesOf(path, /(?<!\\)\//).map((name) => name.replaceAll("\\/", "/"));

export const writeFolder = (names: string[]): string => names.map((name) => name.replaceAll("/", "\\/")).join(" / ");
