import type { CommandIn } from "../../engine/command.ts";
import { CARE_COMMANDS } from "./care.ts";
import { CASE_COMMANDS } from "./cases.ts";
import { CLOCK_COMMANDS } from "./clock.ts";

/** The commands that any patient takes, whatever its Body. */
export const PATIENT_COMMANDS = { ...CASE_COMMANDS, ...CARE_COMMANDS, ...CLOCK_COMMANDS };

export type PatientCommand = CommandIn<typeof PATIENT_COMMANDS>;
