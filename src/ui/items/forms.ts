import { spreadsByExposure, subtypeOf, usualRemedy } from "../../rules/afflictions/definition.ts";
import { Trauma } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import {
  KINDS,
  OUTCOMES,
  REMEDIES,
  RUNNING_PHASES,
  SUBTYPES,
  TRANSMISSIONS,
  TRAUMA_CATEGORIES,
} from "../../rules/afflictions/terms.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { effectsText, listText, text } from "../text.ts";
import { field, named, select } from "./form-parts.ts";
import { shelvesOf } from "./shelves.ts";
import type { Field, Form, List } from "./types.ts";

// The fields of an affliction and of a trauma, in the order that they are written and read.

const unsaid = true;
const usually = (value: string): string => text("MALADY.item.usually", { value });

export function afflictionForm(written: Affliction): Form {
  const { kind, transmission, contagionIndex, healingRate, level } = written;
  const subtype = subtypeOf(written);
  const [course, poison] = [{ idle: kind !== "course" }, { idle: kind === "course" }];
  const none = text("MALADY.item.none");
  const spreads = spreadsByExposure({ ...written, subtype });
  return {
    nature: [
      select("kind", named("kind", KINDS), { unsaid, note: text(`MALADY.item.kindRule.${kind}`) }),
      select("subtype", named("subtype", SUBTYPES), {
        unsaid,
        blank: usually(text(`MALADY.subtype.${subtypeOf({ kind, subtype: "" })}`)),
      }),
      field("alias", "text"),
      field("symptoms", "prose", { unsaid }),
    ],
    course: [
      field("incubation", "text", { unsaid: ["", "0"].includes(written.incubation) }),
      field("duration", "text", course),
      select("outcome", named("outcome", OUTCOMES), { ...course, unsaid: !written.duration }),
      field("healingRate", "rating", { ...course, blank: none }),
      field("period", "text", { ...course, unsaid: !healingRate }),
      field("level", "number", { ...course, optional: true }),
      field("healingPeriod", "text", { idle: course.idle || !(healingRate && level) }),
      field("power", "number", poison),
      select("remedy", named("remedy", REMEDIES), {
        blank: usually(text(`MALADY.remedy.${usualRemedy(subtype)}`)),
      }),
      field("dormant", "flag"),
      field("immunizes", "flag"),
    ],
    effects: [
      field("onset", "effects", { holder: "source" }),
      field("onWound", "effects", { ...poison, holder: "source" }),
      field("traumas", "list", { ...course, list: TRAUMAS }),
    ],
    spread: [
      select("transmission", named("transmission", TRANSMISSIONS), { unsaid: transmission === "none" }),
      field("contagionIndex", "rating", {
        blank: none,
        idle: subtype !== "disease" && !contagionIndex,
        note: !spreads && (contagionIndex || transmission !== "none") ? text("MALADY.item.cannotSpread") : undefined,
      }),
      field("contagiousWhile", "checks", { choices: named("phase", RUNNING_PHASES), idle: !spreads }),
    ],
    notes: [field("gmNotes", "prose"), field("key", "text", { blank: keyOf(written.name) })],
  };
}

export const traumaFields = (): Field[] => [
  select("category", named("traumaCategory", TRAUMA_CATEGORIES), { unsaid }),
  field("duration", "text", { note: text("MALADY.item.traumaDuration") }),
  field("effects", "effects", { holder: "source" }),
];

const TRAUMAS: List = {
  rows: ({ traumas }) =>
    (traumas as Trauma[]).map(({ name, img, effects, category, duration }, index) => ({
      path: "traumas",
      index,
      name,
      img,
      detail: effectsText(effects),
      fields: [field("name", "text"), ...traumaFields()],
      aside: listText([text(`MALADY.traumaCategory.${category}`), duration]),
      folds: true,
    })),
  shelves: () => shelvesOf("trauma"),
  blank: () => Trauma.parse({ name: text("MALADY.item.newTrauma") }),
};
