import type { GamePatient } from "./body/state.ts";

declare module "../foundry/host-types.ts" {
  interface HostTypes {
    patient: GamePatient;
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "malady.setup": { saved?: boolean };
    "malady.rests": string;
    "malady.lastRest": { at?: number; began?: number; sleepers?: string[] };
  }
}
