// Wild Shape. The new form takes the actor's flags and effects, and gives none of them back.
import { Actor } from "../../foundry/documents/actor.ts";
import { game } from "../../foundry/globals.ts";
import { Hooks } from "../../foundry/hooks.ts";
import { getProperty, merge, type Data } from "../../objects.ts";

const flagOf = (document: { flags: Data }, key: string) => getProperty(document.flags, `dnd5e.${key}`);

async function moveTokens(from: Actor, to: Actor): Promise<void> {
  for (const token of from.getDependentTokens({ linked: true })) await token.update({ actorId: to.id });
}

export async function transformInto(
  actor: Actor,
  beast: Actor,
  settings: Data = {},
  options: Data = {},
): Promise<unknown> {
  const own = actor.toObject();
  const dnd5e = { isPolymorphed: true, originalActor: flagOf(actor, "originalActor") ?? actor.id };
  const { abilities, attributes } = beast.toObject().system as Record<string, Data>;
  const { str, dex, con } = abilities!;
  const body = { abilities: { str, dex, con }, attributes: { movement: attributes!.movement } };
  const form = { name: `${actor.name} (${beast.name})`, system: body, flags: { dnd5e } };
  const { token } = actor;
  if (token) {
    if (!flagOf(token, "previousActorData"))
      await token.update({ "flags.dnd5e.previousActorData": token.toObject().delta });
    return actor.update(form);
  }
  const data = merge(own, form);
  Hooks.callAll("dnd5e.transformActor", actor, beast, data, settings, options);
  const copy = await Actor.create(data);
  await moveTokens(actor, copy);
  return copy;
}

export async function revertOriginalForm(actor: Actor, options: Data = {}): Promise<unknown> {
  if (!flagOf(actor, "isPolymorphed")) return undefined;
  Hooks.callAll("dnd5e.revertOriginalForm", actor, options);
  const { token } = actor;
  const hitPoints = { system: { attributes: { hp: { value: getProperty(actor.system, "attributes.hp.value") } } } };
  if (token) {
    const { dnd5e: _, ...flags } = token.flags;
    const delta = merge(structuredClone(flagOf(token, "previousActorData") as Data), hitPoints);
    const [restored] = await token.parent!.createEmbeddedDocuments("Token", [{ ...token.toObject(), flags, delta }]);
    await token.delete();
    return restored;
  }
  const original = game.actors.get(flagOf(actor, "originalActor") as string, { strict: true })!;
  await moveTokens(actor, original);
  await original.update(hitPoints);
  // A player cannot delete an actor, so the copy stays behind, and is no longer marked as one.
  await (game.user.isGM ? actor.delete() : actor.unsetFlag("dnd5e", "isPolymorphed"));
  return original;
}
