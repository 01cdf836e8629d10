import { typedSeconds } from "../../foundry/clock.ts";
import { run } from "../../foundry/commands.ts";
import { isUnit } from "../../foundry/store.ts";
import { selectedActors } from "../../foundry/world/units.ts";
import type { Attribute, Remedy } from "../../rules/afflictions/terms.ts";
import type { StatusId } from "../../rules/skirmish/statuses.ts";
import type { DamageType, Injury } from "../../rules/skirmish/terms.ts";
import { doDeed } from "../../ui/buttons.ts";
import { typedNumber } from "../../ui/effects-editor.ts";
import { ask } from "../../ui/play/ask.ts";
import { actionsOf, type Press } from "../../ui/presses.ts";
import { text } from "../../ui/text.ts";
import { changeCounters, setStatus } from "../play/statuses.ts";
import { Control, type Handlers } from "./control.ts";
import { editPenalties } from "./edits.ts";
import { REPAIRS } from "./repair.ts";

const targeted = (): string[] =>
  Array.from(game.user.targets, ({ actor }) => actor)
    .filter(isUnit)
    .map(({ uuid }) => uuid);

const BODY: Handlers = {
  wound: (at) => at.send({ type: "wound", count: 1 }),
  heal: (at) => at.send({ type: "heal", count: 1 }),
  async damage(at) {
    const field = at.draft("amount");
    const damageType = at.draft("type").value as DamageType;
    if (await at.send({ type: "damage", amount: typedNumber(field.value) as number, damageType })) field.value = "";
  },
  more: ({ actor, ref }) => changeCounters([actor], ref, { change: 1 }),
  fewer: ({ actor, ref }) => changeCounters([actor], ref, { change: -1 }),
  lift: (at) => at.send({ type: "status", status: at.ref as StatusId, active: false }),
  addStatus(at) {
    const [command, id = ""] = at.draft("status").value.split(":");
    return command === "counters"
      ? changeCounters([at.actor], id, { change: 1 })
      : setStatus([at.actor], id as StatusId, true);
  },
  dress: (at) => at.send({ type: "dress", injury: at.ref as Injury, dressed: at.element.value === "true" }),
  restore: (at) => at.send({ type: "status", status: "dismemberment", active: false, appendage: at.element.value }),
  removeTrauma: (at) => at.send({ type: "removeTrauma", trauma: at.ref }),
  dropImmunity: (at) => at.send({ type: "immunity", key: at.ref, active: false }),
};

const DEEDS: Handlers = {
  roll: (at) =>
    at.send({
      type: "roll",
      attribute: at.element.value as Attribute,
      hearing: at.draft("hearing").checked,
    }),
  escape: (at) => at.send({ type: "escape", attribute: at.element.value as "strength" | "agility" }),
  step: (at) => at.send({ type: "step", direction: at.number }),
  use: (at) => at.send({ type: "use", item: at.ref, targets: targeted() }),
  overrule: (at) => at.send({ type: "use", item: at.ref, targets: targeted(), overrule: true }),
  aid: ({ actor }) => run(targeted()[0] ?? actor, { type: "firstAid", helper: actor.uuid }),
  restock: (at) => at.send({ type: "restock", item: at.ref }),
  openItem: ({ item }) => item.sheet?.render({ force: true } as never),
  async deleteItem({ item }) {
    if ((await ask("delete", { name: item.name }, ["keep", "ok"]))?.button === "ok") await item.delete();
  },
  async createItem({ actor, element }) {
    const type = element.value as "action" | "gear";
    const item = await Item.create({ type, name: text(`MALADY.sheet.new.${type}`) }, { parent: actor });
    await item?.sheet?.render({ force: true } as never);
  },
};

const CASES: Handlers = {
  wake: (at) => at.send({ type: "wake", case: at.ref }),
  reveal: (at) => at.send({ type: "reveal", case: at.ref, revealed: at.element.value === "true" }),
  remedy: (at) => at.send({ type: "remedy", case: at.ref, strength: at.element.value as Remedy }),
  ease: (at) => at.send({ type: "adjust", case: at.ref, shock: "none" }),
  refresh: (at) => at.send({ type: "refresh", case: at.ref }),
  dismiss: (at) => at.send({ type: "dismiss", case: at.ref }),
  dropBonus: (at) => at.send({ type: "adjust", case: at.ref, courseBonus: 0, treatedAt: null }),
  clearDate: (at) => at.send({ type: "adjust", case: at.ref, [at.element.value]: null }),
  async setDate(at) {
    const [field, typed] = [at.element.value, at.draft("length")];
    const length = typedSeconds(typed.value);
    const moment = field === "treatedAt" ? game.time.worldTime - length : at.now + length;
    if (await at.send({ type: "adjust", case: at.ref, [field]: moment })) typed.value = "";
  },
  expose({ actor, ref }) {
    const others = [...targeted(), ...selectedActors().map(({ uuid }) => uuid)].filter((id) => id !== actor.uuid);
    return run(others, { type: "expose", source: actor.uuid, case: ref });
  },
};

const PRESSES: Handlers = {
  ...BODY,
  ...DEEDS,
  ...CASES,
  ...REPAIRS,
  editEffects: editPenalties,
  press: (at) => doDeed(at.element),
};

export const SHEET_ACTIONS = actionsOf<{ actor: Actor.Implementation }>(
  Object.fromEntries(
    Object.entries(PRESSES).map(([name, press]): [string, Press<{ actor: Actor.Implementation }>] => [
      name,
      ({ actor }, button) => press(new Control(actor, button)),
    ]),
  ),
);
