import { statusIcon } from "../../foundry/icons.ts";
import { translator } from "../../foundry/messages.ts";
import { pathTo } from "../../foundry/package.ts";
import { keyFor } from "../../rules/afflictions/effects.ts";
import { type Label, nameOf } from "../../rules/engine/labels.ts";
import { packId } from "../../rules/engine/pack-id.ts";
import { redactLabel } from "../../rules/engine/secrets.ts";
import { text } from "../../ui/text.ts";
import type { GameState } from "../body/state.ts";
import { markOf, type Toll } from "../body/tolls.ts";
import { byHand, partsText } from "../body/words.ts";
import { flagged } from "../flags.ts";
import type { GameActor, GameEffect } from "../hosts/adapter.ts";
import type { Note } from "./note.ts";
import { effectFormat, shownOn } from "./shown.ts";

// One effect of the game's for each toll. An effect is written only when its toll changes, so one that a GM has
// edited, switched off or deleted stays so until then.

/** Every client can read an effect, so it goes by the name that players know. */
export const knownName = (source: Label): string =>
  nameOf(
    redactLabel(source, () => "open"),
    translator,
  );

/** An affliction's own picture would name it. */
export function imageOf({ cases, traumas, medicines }: GameState, { id, marker, effects }: Toll): string {
  const illness = cases.find((one) => one.id === id);
  if (illness) return (illness.diagnosed && illness.affliction.img) || statusIcon(marker ?? "disease");
  const { trauma } = traumas.find((row) => row.id === id) ?? {};
  if (trauma) return trauma.img || pathTo("icons/game/scar-wound.svg");
  const { medicine } = medicines.find((row) => keyFor(row.medicine) === id) ?? {};
  return medicine ? medicine.img || pathTo("icons/game/potion-ball.svg") : statusIcon(effects[0]!.status);
}

function effectOf(state: GameState, toll: Toll): GameEffect {
  const { source, parts, changes, statuses } = toll;
  const [applied, left] = [partsText(parts.filter((part) => part.applied)), partsText(byHand(toll))];
  const lines = [applied, left && text("MALADY.addon.byHand", { symptoms: left })].filter(Boolean);
  const description = lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
  const icon = !("name" in source) || statuses.length > 0;
  return { name: knownName(source), img: imageOf(state, toll), description, changes, statuses, icon };
}

export interface EffectPlan {
  shown: Note["shown"];
  /** Absent where the effects are as they should be. */
  write?: () => Promise<void>;
}

export function planEffects(actor: GameActor, note: Note, state: GameState, tolls: readonly Toll[]): EffectPlan {
  const wanted = tolls
    .filter(({ source, parts }) => "case" in source || parts.length)
    .map((toll) => ({ id: packId("effects", toll.id), mark: markOf(toll), toll }));
  const shown = wanted.map(({ id, mark }) => ({ id, mark }));
  const present = shownOn(actor).map(({ id }) => id);
  const stale = wanted.filter(({ mark }) => !note.shown.some((last) => last.mark === mark));
  const over = present.filter((id) => !wanted.some((one) => one.id === id));
  if (!stale.length && !over.length) return { shown };

  async function write(): Promise<void> {
    const format = effectFormat();
    const kind = format.documentName as "ActiveEffect";
    const data = (there: boolean) =>
      stale
        .filter(({ id }) => present.includes(id) === there)
        .map(({ id, toll }) =>
          foundry.utils.mergeObject(format.dataOf(effectOf(state, toll)), {
            _id: id,
            ...flagged({ numbers: [toll.numbers] }),
          }),
        );
    const [fresh, changed] = [data(false), data(true)];
    if (over.length) await actor.deleteEmbeddedDocuments(kind, over);
    if (changed.length) await actor.updateEmbeddedDocuments(kind, changed as never);
    if (fresh.length) await actor.createEmbeddedDocuments(kind, fresh as never, { keepId: true });
  }
  return { shown, write };
}
