import { spreadsByExposure, subtypeOf, usualRemedy } from "../../rules/afflictions/definition.ts";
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
import { CURABLE } from "../../rules/skirmish/items.ts";
import { STATUS_IDS } from "../../rules/skirmish/statuses.ts";
import { ACTION_KINDS, DAMAGE_TYPES, INJURIES, REACHES } from "../../rules/skirmish/terms.ts";
import type { ItemSystems } from "../../system/models/items.ts";
import type { Holder } from "../effects-editor.ts";
import { text } from "../text.ts";
import type { ItemType, Values } from "./draft.ts";

// What each type of Item holds, in the order that it is written and read.

export type Choice = readonly [value: string, label: string];

export interface Field {
  /** Names its value, and its label and hint in the language file. */
  id: string;
  control: "text" | "number" | "prose" | "select" | "rating" | "flag" | "checks" | "icons" | "effects" | "list";
  choices?: readonly Choice[];
  /** What a blank stands for. */
  blank?: string;
  /** Of a number. */
  none?: number | null;
  holder?: Holder;
  /** It means nothing as the other fields stand. */
  idle?: boolean;
  /** A reader has it from the heading, or does not need it. */
  unsaid?: boolean;
  /** Said in place of the hint. */
  note?: string;
}

export type Form = Record<string, Field[]>;

const unsaid = true;
const field = (id: string, control: Field["control"], more: Partial<Field> = {}): Field => ({ id, control, ...more });
const named = (group: string, ids: readonly string[]): Choice[] => ids.map((id) => [id, text(`MALADY.${group}.${id}`)]);
const statuses = (ids: readonly string[]): Choice[] => ids.map((id) => [id, text(`MALADY.status.${id}.name`)]);
const select = (id: string, choices: Choice[], more: Partial<Field> = {}) => field(id, "select", { choices, ...more });
const usually = (value: string): string => text("MALADY.item.usually", { value });

function afflictionForm(written: Affliction): Form {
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
      field("level", "number", { ...course, none: null }),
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
      field("traumas", "list", course),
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

const impactForm = ({ damage, remedy }: ItemSystems["action" | "gear"]): Form => ({
  harm: [
    field("damage", "text"),
    select("damageType", named("damageType", DAMAGE_TYPES), { idle: !damage }),
    field("severs", "text"),
    field("onHit", "effects", { holder: "hit" }),
    field("conditions", "list"),
    field("afflictions", "list"),
  ],
  help: [
    field("healing", "text"),
    select("remedy", named("remedy", REMEDIES), {
      blank: text("MALADY.item.none"),
      note: text("MALADY.item.givesRemedy"),
    }),
    select("remedyFor", named("subtype", SUBTYPES), { blank: text("MALADY.item.any"), idle: !remedy }),
    field("stabilizes", "flag"),
    field("dresses", "flag"),
    field("cures", "list", { choices: statuses(CURABLE) }),
  ],
});

const reachAndCost = (): Field[] => [select("reach", named("reach", REACHES)), field("cost", "number")];

const FORMS: { [Type in ItemType]: (written: ItemSystems[Type] & { name: string; img: string }) => Form } = {
  affliction: afflictionForm,
  condition: ({ status }) => ({
    rule: [
      select("status", statuses(STATUS_IDS), { unsaid, blank: text("MALADY.item.homeMade") }),
      field("img", "icons", { unsaid, idle: Boolean(status) }),
      field("effects", "effects", { holder: "condition", idle: Boolean(status) }),
    ],
  }),
  injury: () => ({ rule: [select("injury", statuses(INJURIES), { unsaid })] }),
  trauma: () => ({ rule: traumaFields() }),
  action: (written) => ({
    use: [
      select("kind", named("actionKind", ACTION_KINDS), { unsaid }),
      ...reachAndCost(),
      field("mana", "number", { none: 1, idle: written.kind !== "spell" }),
      field("appendage", "text"),
      field("aimed", "flag", { idle: written.kind === "basic" || written.kind === "attack" }),
      field("silent", "flag", { idle: written.kind !== "spell" }),
    ],
    ...impactForm(written),
  }),
  gear: (written) => ({
    worn: [
      field("equipped", "flag", { unsaid: !written.effects.length && !written.prosthetic }),
      field("magical", "flag"),
      field("prosthetic", "text"),
      field("effects", "effects", { holder: "worn" }),
    ],
    use: [...reachAndCost(), field("uses", "number", { unsaid: !written.uses })],
    ...impactForm(written),
  }),
};

/** Takes values that have no mistake in any one field. */
export const formOf = (type: ItemType, values: Values): Form => FORMS[type](values as never);
