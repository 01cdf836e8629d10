import { actorOf } from "../../../foundry/world/units.ts";
import type { Label } from "../../../rules/engine/labels.ts";
import { fellBy } from "../../../rules/skirmish/consequences.ts";
import { bannedBy } from "../../../rules/skirmish/figures.ts";
import { DIRECTIONS } from "../../../rules/skirmish/terms.ts";
import { isSet, type Unit } from "../../../rules/skirmish/unit.ts";
import type { Reader } from "../../../ui/panel/reader.ts";
import { text } from "../../../ui/text.ts";
import { fleeButtons, hitButtons } from "../../play/buttons.ts";

export const forbiddenBy = (reader: Reader<Unit>, cause: Label | undefined): string | undefined =>
  cause && text("MALADY.sheet.forbiddenBy", { cause: reader.name(cause) });

/** For any action but a move or a basic attack. */
export const unfree = (reader: Reader<Unit>, unit: Unit): string | undefined =>
  forbiddenBy(reader, bannedBy(unit, "act") ?? bannedBy(unit, "special"));

/** What a unit has to answer in a fight, whether its owner or its master does so. */
export function strugglesView(reader: Reader<Unit>, actor: Actor.Implementation, unit: Unit) {
  const { state } = unit;
  const [heading] = DIRECTIONS[(state.fleeing ?? 0) - 1] ?? [];
  const flees = fleeButtons(actor);
  return {
    hits: state.incoming.map(({ id, attacker, item }) => ({
      attacker: reader.name({ unit: attacker }),
      action: reader.sees(attacker) && actorOf(attacker)?.items.get(item)?.name,
      buttons: hitButtons(actor, id),
    })),
    fleeing: flees.length > 0 && { direction: text(`MALADY.direction.${heading}`), buttons: flees },
    grapple: isSet(state, "grappled") && { forbidden: unfree(reader, unit) },
  };
}

export function promptsView(reader: Reader<Unit>) {
  const { actor, unit } = reader;
  if (!reader.acts) return undefined;
  return {
    ...strugglesView(reader, actor, unit),
    prone: isSet(unit.state, "prone") && !fellBy(unit) && { forbidden: forbiddenBy(reader, bannedBy(unit, "move")) },
  };
}
