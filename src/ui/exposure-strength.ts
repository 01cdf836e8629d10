import { hasSave } from "../rules/afflictions/definition.ts";
import type { Affliction } from "../rules/afflictions/fields.ts";
import { onSave } from "../rules/afflictions/saves.ts";
import { pathTo } from "../foundry/package.ts";
import { signed, text } from "./text.ts";

export const STRENGTH_TEMPLATE = pathTo("templates/parts/strength.hbs");

/** What each strength of exposure adds to the roll to resist it (10.1). */
const MODIFIERS = { fleeting: 40, slight: 20, ordinary: 0, heavy: -20, overwhelming: -40 };

/** The choices of a strength. Each one's value is its modifier. */
export const strengthOptions = (chosen: number, affliction?: Affliction) =>
  Object.entries(MODIFIERS).map(([id, modifier]) => {
    const words = text(`MALADY.strength.${id}`);
    const change = affliction && hasSave(affliction) ? onSave(modifier) : modifier;
    return {
      modifier,
      label: modifier ? text("MALADY.strength.changed", { words, change: signed(change) }) : words,
      selected: modifier === chosen,
    };
  });
