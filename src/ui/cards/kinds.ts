import { type EventKind, EXPOSURE_RESULTS, RECOVERIES } from "../../rules/engine/events.ts";
import type { RulesPage } from "../text.ts";

// How each kind of event looks on a card.

function among<Name extends string>(groups: Record<Name, readonly EventKind[]>) {
  const entries = Object.entries(groups) as [Name, EventKind[]][];
  const names = new Map(entries.flatMap(([name, kinds]) => kinds.map((kind) => [kind, name] as const)));
  return (kind: EventKind): Name | undefined => names.get(kind);
}

/** Whether it is good or bad for its unit. */
// prettier-ignore
export const toneOf = among({
  bad: [
    "died", "dying", "wounded", "woundedBy", "injured", "bleeds", "festers", "doesNotMend", "turnedToStone",
    "dismembered", "flees", "inDanger", "caught", "onset", "courseWorse", "shock", "succumbed", "poisonBites",
    "traumaGained", "aidFails", "rollFails", "rollDoomed", "dodgeFails", "stillHeld", "stageWorse", "saveFailed",
    "harmed", "drained", "redosed", "willRelapse", "becomes", "cannotDodge", "harmTaken", "harmFells",
  ],
  good: [
    "notDying", "revived", "healed", "unhurt", "injuriesHealed", "stabilized", "bleedHolds", "mends", "notCaught",
    "courseBetter", "levelFalls", "recovered", "remedied", "ranItsCourse", "poisonResisted", "aidWorks",
    "rollSucceeds", "missed", "dodged", "escaped", "stageBetter", "saveMade", "abates", "cured", "doseCounts",
    "harmIgnored",
  ],
});

/** What can be a patient's headline. The last of the gravest group is. */
// prettier-ignore
export const LEADS: readonly (readonly EventKind[])[] = [
  ["died", "succumbed", "revived", "turnedToStone"],
  ["dying", "notDying", "stabilized", "dismembered", "harmFells"],
  ["shock"],
  ["onset", "festers", "becomes", "flees", "escaped", "stillHeld"],
  RECOVERIES,
  ["caught", "diagnosed", "stageWorse", "stageBetter"],
  ["wounded", "woundedBy", "harmed", "drained", "courseWorse"],
  ["healed", "unhurt", "dodged", "missed", "proposed", "courseBetter"],
];

/** Steps on the way to a result, which are left to the fold. */
export const WORKING: readonly EventKind[] = ["damaged", "damageRolled"];

/** Steps that are left to the fold once what came of them is on the card. */
export const ANSWERED_BY: Partial<Record<EventKind, readonly EventKind[]>> = {
  hit: ["dodged", "dodgeFails", "wounded", "woundedBy", "unhurt"],
  exposed: EXPOSURE_RESULTS,
  harmed: ["woundedBy", "unhurt"],
};

/** What the card's title or its buttons already say. */
export const isImplied = (kind: EventKind): boolean => ["uses", "held", "heldCase", "mayDodge"].includes(kind);

/** Lower is graver. */
export function gravityOf(kind: EventKind): number {
  const place = LEADS.flat().indexOf(kind);
  return place < 0 ? Number.MAX_SAFE_INTEGER : place;
}

/** Events that come in runs, each run shown as one line. */
export const seriesOf = among({
  course: ["courseBetter", "courseWorse", "courseStays"],
  save: ["saveMade", "saveFailed"],
  stage: ["stageEntered", "stageWorse", "stageBetter"],
  harm: ["harmed"],
  hitPoints: ["harmTaken"],
  ignored: ["harmIgnored"],
  byHand: ["harmByHand"],
  drain: ["drained"],
  exposure: ["notCaught", "cannotCatch"],
  healing: ["levelFalls", "levelStays"],
  injury: ["mends", "doesNotMend"],
  poison: ["poisonBites", "poisonResisted"],
  bleed: ["bleeds", "bleedHolds"],
  wounds: ["wounded", "woundedBy"],
  healed: ["healed"],
  shock: ["shock"],
  fall: ["countersLost", "countersGone"],
});

/** The page of the rules that explains it. */
// prettier-ignore
export const pageOf = among<RulesPage>({
  basics: ["rolled", "rollSucceeds", "rollFails", "rollDoomed"],
  wounds: [
    "died", "dying", "revived", "wounded", "woundedBy", "damaged", "unhurt", "healed", "injured", "injuryDressed",
    "injuryUndressed", "stabilized", "bleeds", "bleedHolds", "mends", "doesNotMend", "festers", "aidWorks", "aidFails",
    "inDanger",
  ],
  conditions: ["countersGained", "countersLost", "countersGone", "flees", "fled", "released"],
  statuses: [
    "statusGained", "statusLost", "statusStays", "dismembered", "restored", "turnedToStone", "poisonBites",
    "poisonResisted", "struggles",
  ],
  afflictions: [
    "exposed", "rolledBlind", "caught", "notCaught", "cannotCatch", "carries", "alreadyCarries", "contracted", "onset",
    "symptoms", "courseBetter", "courseWorse", "levelFalls", "levelStays", "recovered", "ranItsCourse", "succumbed",
    "adjusted", "refreshed", "dismissed", "spreads", "traumaGained", "traumaEases", "traumaGone", "courseStays",
    "abates", "willRelapse", "becomes", "becomesNothing",
  ],
  stages: [
    "stageEntered", "stageWorse", "stageBetter", "saveMade", "saveFailed", "harmed", "drained", "redosed", "harmTaken",
    "harmFells", "harmIgnored", "harmByHand", "woundByHand", "byHand", "givenForRounds",
  ],
  treatment: ["requested", "examines", "proposed", "accepted", "declined", "diagnosed", "concealed", "remedied"],
  care: ["regimen", "dosed", "doseEnds", "doseCounts", "doseTooSoon", "cured"],
  time: ["held", "heldCase", "skipped", "paused", "resumed"],
  places: [
    "placeMade", "placeEdited", "placeRemoved", "placeVisited", "placeSeeded", "contactsChanged", "linkClosed",
    "linkOpened", "sickIsolated", "madeImmune", "regimenGiven", "hazardEnded", "spreadStopped", "spreadStarted",
    "placeReached", "placeToll", "burntOut",
  ],
  actions: ["uses", "restocked", "attacks", "hit", "missed", "dodged", "dodgeFails", "cannotDodge"],
});
