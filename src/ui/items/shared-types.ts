import { definitions, writtenAs } from "../../foundry/world/definitions.ts";
import { readAuthored, subtypeOf, withoutLeftovers } from "../../rules/afflictions/definition.ts";
import { keyFor, Trauma } from "../../rules/afflictions/effects.ts";
import { type Affliction, AfflictionFields } from "../../rules/afflictions/fields.ts";
import { text } from "../text.ts";
import { BY_GM } from "./form-parts.ts";
import { afflictionForm, traumaFields } from "./forms.ts";
import { effectsFor, takeEffects } from "./lists.ts";
import { MEDICINE_TYPE } from "./medicine.ts";
import type { DefinitionType } from "./types.ts";

const affliction: DefinitionType<Affliction> = {
  ...BY_GM,
  shape: AfflictionFields.shape,
  check: (values) => readAuthored(withoutLeftovers(values)),
  form: afflictionForm,
  heading: (values) => ({
    tags: [...new Set([text(`MALADY.subtype.${subtypeOf(values)}`), text(`MALADY.kind.${values.kind}`)])],
  }),
  takes({ kind }, dropped, spot) {
    const trauma = spot.holder ? undefined : writtenAs("trauma", dropped);
    if (!trauma) return takeEffects(dropped, spot, { path: "onset", holder: "source" });
    return kind === "course" ? ["traumas", [trauma]] : undefined;
  },
  code: (values) => `[[/afflict ${keyFor(values)}]]`,
};

const trauma: DefinitionType<Trauma> = {
  ...BY_GM,
  shape: Trauma.shape,
  form: () => ({ rule: traumaFields() }),
  heading: ({ category }) => ({ tags: [definitions.typeLabel("trauma"), text(`MALADY.traumaCategory.${category}`)] }),
  height: 580,
  asEffects: ({ effects }, holder) => effectsFor(effects, holder),
  takes: (_values, dropped, spot) => takeEffects(dropped, spot, { path: "effects", holder: "source" }),
};

/** The types of definition that both packages have. */
export const SHARED_TYPES = { affliction, trauma, medicine: MEDICINE_TYPE };
