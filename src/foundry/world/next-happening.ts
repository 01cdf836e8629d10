import { nextHappening } from "../../rules/engine/pace.ts";
import { refuse } from "../../rules/engine/refusal.ts";
import { ruleSettings } from "../settings.ts";
import { rulesTime, storedDates } from "./dates.ts";
import { isPlayers } from "./sight.ts";
import { touchedActors, unitOf } from "./units.ts";

/** Where "Until something happens" stops: the next step of anyone whom a player runs. It refuses with the reason. */
export function nextForPlayers() {
  if (storedDates().jump) refuse("dateInDoubt");
  const units = touchedActors().filter(isPlayers).map(unitOf);
  return nextHappening(units, rulesTime(), ruleSettings()) ?? refuse("nothingComing");
}
