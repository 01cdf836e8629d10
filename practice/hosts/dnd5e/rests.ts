// Every hook here fires on the resting client only, which is often a player's.
import { DialogV2 } from "../../foundry/apps/dialog.ts";
import type { Actor } from "../../foundry/documents/actor.ts";
import { ChatMessage } from "../../foundry/documents/chat.ts";
import { game } from "../../foundry/globals.ts";
import { Hooks } from "../../foundry/hooks.ts";
import { getProperty, type Data } from "../../objects.ts";
import { titled } from "../host.ts";
import type { Creature } from "./models.ts";

type RestType = "long" | "short";
type Config = Data & { type: RestType; duration: number; exhaustionDelta: number };

const DEFAULTS = {
  long: { duration: 480, newDay: true, exhaustionDelta: -1, recoverTempMax: true },
  short: { duration: 60, newDay: false, exhaustionDelta: 0, recoverTempMax: false },
};

/** Its keys are both nested and dotted, as dnd5e's are. */
function recovery(actor: Actor, { type, exhaustionDelta, recoverTempMax }: Config): Data {
  const { hp, exhaustion } = (actor.system as Creature).attributes;
  const deprived = ["dehydration", "malnutrition"].some((id) => actor.statuses.has(id));
  const changes: Data = {};
  if (exhaustionDelta && !deprived)
    changes.system = { attributes: { exhaustion: Math.max(0, exhaustion + exhaustionDelta) } };
  if (recoverTempMax) changes["system.attributes.hp.tempmax"] = 0;
  if (type === "long") changes["system.attributes.hp.value"] = recoverTempMax ? hp.max : hp.effectiveMax;
  return changes;
}

async function passTime({ advanceTime, duration }: Config): Promise<void> {
  if (advanceTime && game.user.isGM) await game.time.advance(60 * duration);
}

/** Members who are only asked to rest have not done so when the group's hook fires. */
async function restGroup(group: Actor, config: Config): Promise<undefined> {
  const members = (getProperty(group.system, "members") as { actor: string }[]).flatMap(
    ({ actor }) => game.actors.get(actor) ?? [],
  );
  const results = new Map<Actor, unknown>();
  if (!config.autoRest) await ChatMessage.create({ type: "request", content: `${titled(config.type)} rest, please.` });
  for (const member of config.autoRest ? members : [])
    results.set(member, await rest(member, config.type, { ...config, dialog: false, advanceTime: false }));
  await passTime(config);
  Hooks.callAll("dnd5e.groupRestCompleted", group, results);
}

export async function rest(actor: Actor, type: RestType, given: Data): Promise<Data | undefined> {
  const config: Config = { dialog: true, chat: true, advanceTime: false, ...DEFAULTS[type], ...given, type };
  const title = `${titled(type)} rest`;
  if (!Hooks.call(`dnd5e.pre${titled(type)}Rest`, actor, config)) return undefined;
  if (config.dialog && !(await DialogV2.confirm({ window: { title }, content: "<p>Rest?</p>" }))) return undefined;
  if (!Hooks.call(`dnd5e.${type}Rest`, actor, config)) return undefined;
  if (actor.type === "group") return restGroup(actor, config);

  const result = { type, longRest: type === "long", newDay: config.newDay, updateData: recovery(actor, config) };
  if (!Hooks.call("dnd5e.preRestCompleted", actor, result, config)) return result;
  await actor.update(result.updateData, { isRest: true });
  await passTime(config);
  const speaker = ChatMessage.getSpeaker({ actor });
  if (config.chat) await ChatMessage.create({ type: "rest", system: { type }, speaker, content: `${title} taken.` });
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}
