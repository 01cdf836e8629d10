import { run } from "../../foundry/commands.ts";
import { Failure } from "../../foundry/messages.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import { faceOf } from "../../foundry/world/sight.ts";
import { tokenOf } from "../../foundry/world/tokens.ts";
import { allActors, unitOf } from "../../foundry/world/units.ts";
import { scoreOf } from "../../rules/afflictions/patient.ts";
import { Case } from "../../rules/afflictions/state.ts";
import { hasTried, isPhysician, isTreatable } from "../../rules/afflictions/treatment.ts";
import { isDead } from "../../rules/engine/entity.ts";
import { extensions } from "../extensions.ts";
import { text } from "../text.ts";
import { ask } from "./ask.ts";

type Actors = Actor.Implementation[];

/** Those who can act, the most skilled first. */
const ablest = (actors: Actors): Actors =>
  actors
    .map((actor) => ({ actor, unit: unitOf(actor) }))
    .filter(({ unit }) => !unit.still && !isDead(unit) && !unit.body.bannedBy?.(unit, "treating"))
    .sort((one, other) => scoreOf(other.unit, "physician") - scoreOf(one.unit, "physician"))
    .map(({ actor }) => actor);

/** This user's own. A GM's are the characters and whoever shares the patient's scene. */
function helpersAmong(actors: Actors, patient: Actor.Implementation): Actors {
  const scene = tokenOf(patient)?.parent;
  const near = (actor: Actor.Implementation): boolean =>
    !game.user.isGM || unitOf(actor).type === "character" || tokenOf(actor)?.parent === scene;
  return ablest(actors.filter((actor) => actor.isOwner && near(actor)));
}

const allPhysicians = (): Actors =>
  allActors().filter((actor) => extensions.mightTreat(actor) && isPhysician(unitOf(actor)));

export const physiciansOf = (patient: Actor.Implementation): Actors => helpersAmong(allPhysicians(), patient);

/** Those of them who can try this case now. */
export const physiciansFor = (patient: Actor.Implementation, illness: Case): Actors =>
  isTreatable(illness)
    ? physiciansOf(patient).filter(({ uuid }) => !hasTried(unitOf(patient), illness, uuid, rulesTime()))
    : [];

/** For a GM with many patients, wherever they are. */
export const chooseAnyPhysician = (): Promise<string | undefined> => choose("physician", ablest(allPhysicians()));

/** The uuid of the only one, or of the user's choice. */
async function choose(role: "physician" | "helper", actors: Actors): Promise<string | undefined> {
  if (!actors[0]) throw new Failure(text(`MALADY.ask.${role}.none`));
  if (!actors[1]) return actors[0].uuid;
  const choices = actors.map((actor) => ({
    id: actor.uuid,
    name: faceOf(actor).name,
    skill: scoreOf(unitOf(actor), "physician"),
  }));
  return (await ask(role, { choices, label: text(`MALADY.ask.${role}.text`) }, ["ok"], "physician"))?.physician;
}

export async function treat(patient: Actor.Implementation, ref: string): Promise<unknown> {
  const illness = unitOf(patient).state.cases.find(({ id }) => id === ref);
  const physician = await choose("physician", illness ? physiciansFor(patient, illness) : physiciansOf(patient));
  return physician && run(patient, { type: "treat", case: ref, physician, accept: true });
}

/** Any of this user's own, skilled or not. */
export const chooseHelper = (patient: Actor.Implementation): Promise<string | undefined> =>
  choose("helper", helpersAmong(allActors(), patient));
