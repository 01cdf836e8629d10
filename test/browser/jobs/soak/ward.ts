import type { Page } from "playwright-core";
import { ALLOWED, count, range } from "./ledger.ts";
import { ADVANCES, HOUR, weighted } from "./plan.ts";

// Stages, doses and a place, in the system or in dnd5e.

const PATIENTS = 4;
const DIGITS = 14;

/** Each hour they fail a save and enter the same stage again, which in dnd5e costs a hit point. */
const furnish = (gm: Page): Promise<string[]> =>
  gm.evaluate(async (patients) => {
    const ours = game.system.id === "malady";
    const data = ours
      ? { system: { pace: "every" } }
      : {
          system: { attributes: { hp: { value: 1e5, max: 1e5 } } },
          flags: { "malady-afflictions": { pace: "every" } },
        };
    const units = [];
    for (let number = 0; number < patients; number++)
      units.push(
        (await Actor.create({ name: `Patient ${number}`, type: "npc", prototypeToken: { actorLink: true }, ...data }))
          .uuid,
      );
    const stages = [{ length: "1 hour", harm: ours ? [] : [{ dice: "1" }] }];
    await api.run(units, {
      type: "afflict",
      affliction: { name: "Waste", kind: "staged", save: { dc: 60 }, worse: 0, stages },
    });
    return units;
  }, PATIENTS);

/** Ends the doses and starts a new town. */
const closeBooks = (gm: Page, units: string[]) =>
  gm.evaluate(async (members) => {
    const doses = members.flatMap((unit) =>
      api.inspect(unit).medicines.map((medicine) => [unit, { type: "endDose", medicine }]),
    );
    if (doses.length) await api.runAll(doses);
    for (const { id } of api.places.list()) await api.places.remove(id);
    await api.places.save({ name: "Town", population: 1e7, members });
    // More changes than a burst has Undos, so that none reaches the town or the last burst's doses.
    for (let more = 0; more < 12; more++)
      await api.run(members[0], { type: "regimen", regimen: more % 2 ? "active" : "resting" });
    await ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id));
  }, units);

const KINDS = weighted({ dose: 40, seed: 25, advance: 25, undo: 10 });

function acts({ below, pick }) {
  let [seeds, undos] = [0, 0];
  return (player: boolean) => {
    const kind = player ? "dose" : pick(KINDS);
    if (kind === "advance") return { kind, seconds: pick(ADVANCES) };
    if (kind === "undo" && undos++ < 12) return { kind };
    // Each seeding is its own digit in base 3, so the town's total tells whether it came never, once or twice.
    if (kind === "seed" && seeds < DIGITS) return { kind, amount: 3 ** seeds++ };
    return { kind: "dose", units: [...new Set([below(PATIENTS), below(PATIENTS)])] };
  };
}

function view(units) {
  const reports = units.map((id) => {
    const actor = fromUuidSync(id);
    const { state, attributes } = actor.system;
    return {
      stored: [actor.toObject().system, actor.flags],
      due: state?.cases[0].testAt,
      hitPoints: attributes.hp?.value,
    };
  });
  return JSON.stringify({
    time: game.time.worldTime,
    reports,
    places: game.settings.get(game.system.api ? "malady" : "malady-afflictions", "places"),
  });
}

/** What only a GM may read. */
const secrets = (units) => ({
  doses: units.map((id) => api.inspect(id).medicines),
  seeded: api.places.list().map(({ id }) => api.places.inspect(id).diseases.mark?.cases ?? 0)[0],
});

function audit({ start, after, known, acts: sent, expect }): void {
  const hours = Math.floor((after.time - start.time) / HOUR);
  after.reports.forEach(({ due, hitPoints }, unit) => {
    if (due) expect(`patient ${unit}'s next save`, due, start.time + (hours + 1) * HOUR);
    else expect(`patient ${unit}'s hit points lost`, start.reports[unit].hitPoints - hitPoints, hours);
  });
  let missing = 0;
  for (const { id, kind, units, amount, outcome } of sent) {
    if (kind !== "dose" && kind !== "seed") continue;
    const times =
      kind === "seed"
        ? [Math.floor(known.seeded / amount) % 3]
        : units.map((unit) => known.doses[unit].filter((name) => name === `Dose ${id}`).length);
    expect(`${kind} ${id} reached all of its patients or none`, new Set(times).size, 1);
    expect(`${kind} ${id} (${outcome}) applied`, times[0], 0, ...ALLOWED[outcome]);
    if (outcome === "done" && !times[0]) missing++;
  }
  const undos = sent.filter(({ kind }) => kind === "undo");
  expect("acts that were done and are gone", missing, ...range(0, count(undos, "done", "unknown")));
}

const moments = ["preUpdateActor", "updateActor", "createChatMessage", "updateSetting"];
export const WARD = { furnish, closeBooks, acts, moments, view, secrets, audit };
