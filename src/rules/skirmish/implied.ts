import { type Label, statusLabel } from "../engine/labels.ts";
import { ruleOf, STATUS_IDS, STATUSES, type StatusId, type StatusRule } from "./statuses.ts";
import type { Profile } from "./unit.ts";

const FELLING = STATUS_IDS.filter((id) => STATUSES[id].fells);
const WOUNDING = STATUS_IDS.filter((id) => STATUSES[id].woundEachTurn);

/** What follows from a list of statuses, whoever has them. */
export interface Implied extends Pick<Profile, "statuses" | "bans" | "fails" | "wounding" | "felledBy"> {
  /** The statuses that change numbers, by an amount that can depend on the unit. */
  changing: readonly { id: string; source: Label; changes: NonNullable<StatusRule["changes"]> }[];
  /** The lists met so far that are one status longer. */
  longer: Map<string, Implied>;
}

const NOTHING: Implied = {
  statuses: new Set(),
  bans: [],
  fails: [],
  changing: [],
  wounding: [],
  felledBy: undefined,
  longer: new Map(),
};

function extend(shorter: Implied, root: string): Implied {
  const statuses = new Set(shorter.statuses);
  const [bans, fails, changing] = [[...shorter.bans], [...shorter.fails], [...shorter.changing]];
  // A ban is laid to the status that the player can see an icon for.
  const source = statusLabel(root);
  function add(id: string): void {
    if (statuses.has(id)) return;
    statuses.add(id);
    const rule = ruleOf(id);
    for (const ban of rule?.bans ?? []) bans.push({ ban, source, status: id });
    for (const attribute of rule?.fails ?? []) fails.push({ attribute, source });
    if (rule?.changes) changing.push({ id, source, changes: rule.changes });
    rule?.implies?.forEach(add);
  }
  add(root);
  const wounds = (id: StatusId): boolean => statuses.has(id) && !statuses.has(STATUSES[id].woundEachTurn?.unless ?? "");
  const [wounding, felledBy] = [WOUNDING.filter(wounds), FELLING.find((id) => statuses.has(id))];
  const implied = { statuses, bans, fails, changing, wounding, felledBy, longer: new Map() };
  shorter.longer.set(root, implied);
  return implied;
}

/** A crowd has the same few lists, so each is worked out once and shared. */
export function impliedBy(ids: Iterable<string>): Implied {
  let implied = NOTHING;
  for (const id of ids) implied = implied.longer.get(id) ?? extend(implied, id);
  return implied;
}
