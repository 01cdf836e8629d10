import type { Affliction } from "../rules/afflictions/fields.ts";
import type { Place, Remark } from "./mistakes.ts";
import type { Column } from "./names.ts";
import type { Surroundings } from "./values.ts";

export interface Options extends Pick<Surroundings, "trauma"> {
  /** The world's affliction that has a key, as written. A field that the file lacks keeps its value. */
  existing?: (key: string) => Partial<Affliction> | undefined;
  /** The path of the folder that it is in. */
  folderOf?: (key: string) => string[];
  /** The key of the world's affliction that has a name, which after a renaming is not made from that name. */
  keyNamed?: (name: string) => string | undefined;
  /** The compendium's affliction that has a key, for `becomes` to name. */
  shipped?: (key: string) => Partial<Affliction> | undefined;
  /** The name for a stat block that has none. */
  unnamed?: string;
  /** Leaves out a column that looks like a misspelt field, as any other unknown one is. */
  skipUnknown?: boolean;
}

export interface Entry {
  place: Place;
  name: string;
  key: string;
  /** The path of its folder, if the file gives one. */
  folder: string[];
  mistakes: Remark[];
  /** As it is to be stored, with blanks that follow their defaults. Absent where there is a mistake. */
  written?: Affliction;
  /** How it differs from the existing one. Absent for a new one. */
  changed?: Column["field"][];
}
