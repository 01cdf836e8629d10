import type { OddsSettings } from "../rules/afflictions/prognosis/trial.ts";
import { type Formula, parseFormula } from "../rules/engine/dice.ts";
import { FORMAT, PACES, recordOf } from "../rules/engine/terms.ts";
import type { Settings } from "../rules/engine/transaction.ts";
import { host } from "./host.ts";
import { notify, refusal } from "./messages.ts";
import { PACKAGE_ID } from "./package.ts";
import { nextAffliction } from "./world/next-afflictions.ts";

const D20: Formula = { count: 1, faces: 20, plus: 0 };

let chosen: Omit<Settings, "calendar"> | undefined;

export function ruleSettings(): OddsSettings {
  if (!chosen) {
    const { checkDice, damagePerWound } = host.fixedSettings ?? {};
    const dice = checkDice ?? parseFormula(game.settings.get(PACKAGE_ID, "checkDice"));
    chosen = {
      checkDice: typeof dice === "string" ? D20 : dice,
      damagePerWound: damagePerWound ?? game.settings.get(PACKAGE_ID, "damagePerWound"),
      pace: {
        character: game.settings.get(PACKAGE_ID, "paceCharacter"),
        npc: game.settings.get(PACKAGE_ID, "paceNpc"),
      },
    };
  }
  // A calendar module can change these at any time, or leave some out.
  const days: Partial<typeof game.time.calendar.days> = game.time.calendar?.days ?? {};
  const minute = days.secondsPerMinute || 60;
  const hour = minute * (days.minutesPerHour || 60);
  return {
    ...chosen,
    specimen: host.specimen,
    next: nextAffliction,
    calendar: { minute, hour, day: hour * (days.hoursPerDay || 24) },
  };
}

export const storedFormat = (): number => game.settings.get(PACKAGE_ID, "format");

/** Such a world is never written to, since this version would drop what it does not know. */
export const worldIsNewer = (): boolean => storedFormat() > FORMAT;

export function mustBeWritable(): void {
  if (worldIsNewer()) throw refusal("newerWorld", { format: storedFormat() });
}

/** For a document's own checks before a write, which can only say no. */
export function refuseInNewerWorld(): false | undefined {
  if (!worldIsNewer()) return undefined;
  notify(refusal("newerWorld", { format: storedFormat() }));
  return false;
}

export function registerSettings(rulesChanged: () => void, leaderChanged: () => void): void {
  const { NumberField, StringField } = foundry.data.fields;
  const visible = (key: string) => ({
    name: `MALADY.setting.${key}.name`,
    hint: `MALADY.setting.${key}.hint`,
    scope: "world" as const,
    config: true,
    onChange(): void {
      chosen = undefined;
      rulesChanged();
    },
  });
  const hidden = { scope: "world", config: false } as const;
  const choices = recordOf(PACES, (pace) => `MALADY.pace.${pace}`);
  const dice = new StringField({
    required: true,
    blank: false,
    initial: "1d20",
    validate: (value: unknown): boolean => typeof parseFormula(String(value)) !== "string",
  });
  const atLeastOne = new NumberField({ required: true, nullable: false, integer: true, min: 1, initial: 5 });

  game.settings.register(PACKAGE_ID, "paceCharacter", {
    ...visible("paceCharacter"),
    type: String,
    choices,
    default: "ask",
  });
  game.settings.register(PACKAGE_ID, "paceNpc", { ...visible("paceNpc"), type: String, choices, default: "once" });
  if (!host.fixedSettings?.checkDice)
    game.settings.register(PACKAGE_ID, "checkDice", { ...visible("checkDice"), type: dice as never, default: "1d20" });
  if (!host.fixedSettings?.damagePerWound)
    game.settings.register(PACKAGE_ID, "damagePerWound", {
      ...visible("damagePerWound"),
      type: atLeastOne as never,
      default: 5,
    });
  game.settings.register(PACKAGE_ID, "format", { ...hidden, type: Number, default: 0 });
  game.settings.register(PACKAGE_ID, "leader", {
    ...hidden,
    type: Object,
    default: { tab: "", user: "" },
    onChange: leaderChanged,
  });
  game.settings.register(PACKAGE_ID, "dates", { ...hidden, type: Object, default: { jump: null, shift: 0 } });
  game.settings.register(PACKAGE_ID, "probe", { ...hidden, type: String, default: "" });
}
