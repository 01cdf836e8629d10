import { keyFor, Medicine } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import type { PatientWorld } from "../../rules/afflictions/patient.ts";
import { read } from "../../rules/engine/refusal.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { afflictionOf, type Definition, definitions, findDefinition } from "../world/definitions.ts";

/** A definition as read, or the error that reading it gave. A compendium that fails stops only the rule that needs it. */
type Loaded<Value> = { value: Value | undefined } | { error: unknown };

const load = <Value>(type: string, ref: string, check: (found: Definition) => Value): Promise<Loaded<Value>> =>
  findDefinition(type, ref)
    .then((found) => ({ value: found && check(found) }))
    .catch((error: unknown) => ({ error }));

function valueOf<Value>(loaded: Loaded<Value> | undefined): Value | undefined {
  if (loaded && "error" in loaded) throw loaded.error;
  return loaded?.value;
}

const medicineOf = (found: Definition): Medicine => read(Medicine, definitions.read(found));

/** The rules cannot wait for a compendium, so all that a job may call for is loaded first, with all that those become. */
export async function loadDefinitions(
  afflictionRefs: Iterable<string>,
  medicineRefs: Iterable<string>,
): Promise<Pick<PatientWorld, "affliction" | "medicine">> {
  const afflictions = new Map<string, Loaded<Affliction | undefined>>();
  const medicines = new Map<string, Loaded<Medicine>>();
  async function follow(ref: string): Promise<void> {
    if (afflictions.has(ref)) return;
    afflictions.set(ref, { value: undefined });
    const loaded = await load("affliction", ref, afflictionOf);
    afflictions.set(ref, loaded);
    if ("value" in loaded && loaded.value?.becomes) await follow(loaded.value.becomes);
  }
  await Promise.all([
    ...Array.from(afflictionRefs, follow),
    ...Array.from(new Set(medicineRefs), async (ref) => medicines.set(ref, await load("medicine", ref, medicineOf))),
  ]);
  function worldMedicine(ref: string): Medicine | undefined {
    const own = definitions.inWorld("medicine").find((found) => keyFor(definitions.read(found)) === keyOf(ref));
    return own && medicineOf(own);
  }
  return {
    affliction: (ref) => valueOf(afflictions.get(ref)),
    medicine: (ref) => valueOf(medicines.get(ref)) ?? worldMedicine(ref),
  };
}
