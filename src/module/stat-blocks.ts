import { Failure } from "../foundry/messages.ts";
import { faceOf } from "../foundry/world/sight.ts";
import { readPf2eItem } from "../import/read.ts";
import { spreadsByExposure } from "../rules/afflictions/definition.ts";
import type { Affliction } from "../rules/afflictions/fields.ts";
import { ask } from "../ui/play/ask.ts";
import { send } from "../ui/play/send.ts";
import { text } from "../ui/text.ts";
import { sentences, stagesView } from "../ui/transfer/preview.ts";
import type { GameActor } from "./hosts/adapter.ts";

// The afflictions that a game's own Items describe. The reader is large, so this file is loaded on first use.

export function afflictionIn(item: Item.Implementation): Affliction {
  const { definition, mistakes } = readPf2eItem(item.toObject());
  if (definition) return definition;
  throw new Failure(`${text("MALADY.ask.block.unread", { item: item.name })} ${sentences(mistakes).join(" ")}`);
}

/** Shows the GM how an Item was read, and does as they choose. `handBack` lets the game have the drop after all. */
export async function offerBlock(actor: GameActor, item: Item.Implementation, handBack?: () => unknown): Promise<void> {
  const { definition, mistakes, notes } = readPf2eItem(item.toObject());
  const context = {
    item: item.name,
    name: faceOf(actor).name,
    read: definition && stagesView(definition),
    remarks: sentences([...mistakes, ...notes]),
  };
  const verbs = !definition ? [] : spreadsByExposure(definition) ? ["expose", "afflict"] : ["afflict"];
  const { button } = (await ask("block", context, [...verbs, ...(handBack ? ["item"] : []), "cancel"])) ?? {};
  if (button === "item") await handBack?.();
  if (button === "expose" || button === "afflict") await send(actor, { type: button, affliction: definition! });
}
