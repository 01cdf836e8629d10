import { join } from "node:path";
import { type Texts, write } from "../files.ts";
import { isGameIcon, tile, type Tint } from "./tiles.ts";

export interface Icon {
  /** Below `icons/`, without a count or an extension. */
  path: string;
  name: string;
  tint: Tint;
  counted: boolean;
  usedBy: string;
}

const COUNTS = [...Array.from({ length: 20 }, (_, at) => String(at + 1)), "20+"];

/** The statuses that a staged case can show, with its stage as their count. */
const STAGED = ["disease", "curse", "poison", "infection"];

export function statusIcons(
  statuses: Record<string, { icon: string; group: Tint; counters?: boolean }>,
  homemade: readonly string[],
): Icon[] {
  return [
    ...Object.entries(statuses).map(([id, { icon, group, counters = false }]) => ({
      path: `status/${id}`,
      name: icon,
      tint: group,
      counted: counters || STAGED.includes(id),
      usedBy: `The status ${id}`,
    })),
    ...homemade.map<Icon>((name) => ({
      path: `condition/${name}`,
      name,
      tint: "homemade",
      counted: true,
      usedBy: "CONDITION_ICONS",
    })),
  ];
}

export function mentionedIcons(sources: Texts): Icon[] {
  return Object.entries(sources).flatMap(([usedBy, text]) =>
    [...new Set(text.match(/(?<=icons\/game\/)[\w-]+(?=\.svg)/g))].map<Icon>((name) => ({
      path: `game/${name}`,
      name,
      tint: "plain",
      counted: false,
      usedBy,
    })),
  );
}

export function writeIcons(icons: Icon[], system: string): string[] {
  const problems: string[] = [];
  for (const { path, name, tint, counted, usedBy } of icons) {
    if (!isGameIcon(name)) {
      problems.push(`${usedBy}: game-icons has no icon named "${name}".`);
      continue;
    }
    write(join(system, `icons/${path}.svg`), tile(name, tint));
    for (const count of counted ? COUNTS : []) {
      write(join(system, `icons/${path}-${count.replace("+", "plus")}.svg`), tile(name, tint, count));
    }
  }
  return problems;
}
