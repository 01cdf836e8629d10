import type { Pace } from "../rules/engine/terms.ts";
import type { Outbreak } from "./places/stored.ts";
import type { LeaderRecord } from "./sync/election.ts";
import type { StoredDates } from "./world/dates.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    "malady.checkDice": string;
    "malady.damagePerWound": number;
    "malady.paceCharacter": Pace;
    "malady.paceNpc": Pace;
    "malady.format": number;
    "malady.leader": LeaderRecord;
    "malady.dates": StoredDates;
    "malady.probe": string;
    "malady.outbreaks": { list: Outbreak[] };
    "malady.places": { list?: unknown[] };
  }
}
