import { pathTo } from "../../foundry/package.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { savedOf } from "../../foundry/store.ts";
import { afflictionOf } from "../../foundry/world/definitions.ts";
import { faceOf } from "../../foundry/world/sight.ts";
import { isTemplate } from "../../foundry/world/tokens.ts";
import { allActors } from "../../foundry/world/units.ts";
import type { PatientCommand } from "../../rules/afflictions/commands/index.ts";
import { canCatch, isContagious } from "../../rules/afflictions/contagion.ts";
import { spreadsByExposure } from "../../rules/afflictions/definition.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import type { Patient } from "../../rules/afflictions/patient.ts";
import { chanceToCatch } from "../../rules/afflictions/prognosis/catching.ts";
import { Refusal } from "../../rules/engine/refusal.ts";
import { percent, text } from "../text.ts";
import { type Forecast, SelectedWindow } from "./window.ts";

/** A plague has more carriers than a list can hold. Those on the viewed scene come first. */
const MOST_CARRIERS = 100;

interface Choice {
  id: string;
  name: string;
  affliction: Affliction;
  command: PatientCommand & { type: "expose" };
}

let groups: { label: string; choices: Choice[] }[] = [];

const byName = (one: Choice, other: Choice): number => one.name.localeCompare(other.name);

/** An Item that has a mistake is not offered. */
function diseases(items: readonly Item.Implementation[]): Choice[] {
  const choices = items.flatMap((item): Choice[] => {
    try {
      const affliction = afflictionOf(item);
      if (!affliction || !spreadsByExposure(affliction)) return [];
      return [{ id: item.uuid, name: item.name, affliction, command: { type: "expose", affliction: item.uuid } }];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  return choices.sort(byName);
}

function carriers(): Choice[] {
  const here = (canvas.tokens?.placeables ?? []).map(({ actor }) => actor);
  const everyone = new Set(allActors());
  return [...new Set([...here.filter((actor) => everyone.has(actor!)), ...everyone] as Actor.Implementation[])]
    .flatMap((actor) =>
      savedOf(actor)
        .state.cases.filter(isContagious)
        .map((illness) => ({ actor, illness })),
    )
    .filter(({ actor }) => !isTemplate(actor))
    .slice(0, MOST_CARRIERS)
    .map(({ actor, illness: { id, affliction } }) => ({
      id: `${actor.uuid} ${id}`,
      name: text("MALADY.selected.expose.carrier", { unit: faceOf(actor).name, name: affliction.name }),
      affliction,
      command: { type: "expose", source: actor.uuid, case: id },
    }));
}

function forecast(unit: Patient, { affliction, command }: Choice): Forecast {
  if (command.source === unit.id) return { text: text("MALADY.selected.expose.source"), tone: "faint" };
  if (!canCatch(unit, affliction, game.time.worldTime))
    return { text: text("MALADY.selected.expose.safe"), tone: "good" };
  return {
    text: text("MALADY.selected.expose.chance", {
      chance: percent(chanceToCatch(unit, affliction, game.time.worldTime, ruleSettings())),
    }),
  };
}

const app = new SelectedWindow({
  name: "expose",
  fields: pathTo("templates/selected/expose.hbs"),
  plan({ disease }) {
    const chosen = groups.flatMap(({ choices }) => choices).find(({ id }) => id === disease);
    const { transmission, contagionIndex } = chosen?.affliction ?? {};
    const facts = { transmission: { term: `transmission.${transmission}` }, index: contagionIndex ?? 0 };
    return {
      context: { groups, chosen: chosen?.id, about: chosen && text("MALADY.selected.expose.about", facts) },
      command: chosen?.command,
      forecast: (unit) => chosen && forecast(unit, chosen),
    };
  },
});

export async function open(): Promise<void> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.index.some(isAffliction));
  const shelved = await Promise.all(
    packs.map(async (pack) => ({
      label: pack.title,
      choices: diseases((await pack.getDocuments()) as Item.Implementation[]),
    })),
  );
  groups = [
    { label: text("MALADY.selected.expose.carriers"), choices: carriers() },
    { label: text("MALADY.selected.expose.world"), choices: diseases(game.items.contents) },
    ...shelved,
  ].filter(({ choices }) => choices.length);
  await app.render({ force: true });
}

const isAffliction = (entry: object): boolean => "type" in entry && entry.type === "affliction";
