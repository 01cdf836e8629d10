import { PATIENT_COMMANDS } from "../../afflictions/commands/index.ts";
import type { CommandIn } from "../../engine/command.ts";
import { ACTION_COMMANDS } from "./actions.ts";
import { BODY_COMMANDS } from "./body.ts";

export const COMMANDS = { ...BODY_COMMANDS, ...ACTION_COMMANDS, ...PATIENT_COMMANDS };

export type Command = CommandIn<typeof COMMANDS>;
