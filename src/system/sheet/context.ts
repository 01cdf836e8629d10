import { faceOf } from "../../foundry/world/sight.ts";
import { seemsPaused } from "../../rules/afflictions/secrets.ts";
import { dangerButtons, templateNotice } from "../../ui/buttons.ts";
import { follow } from "./live.ts";
import { Reader } from "./reader.ts";
import type { UnitSheet } from "./sheet.ts";
import { bodyView, woundsView } from "./views/body.ts";
import { casesView } from "./views/cases.ts";
import { captivesView, itemsView } from "./views/deeds.ts";
import { numbersView } from "./views/numbers.ts";
import { promptsView } from "./views/prompts.ts";
import { glanceView, statusesView } from "./views/statuses.ts";

async function notesOf(actor: Actor.Implementation) {
  const written = (actor._source.system as { notes: string }).notes;
  const options = { secrets: actor.isOwner, relativeTo: actor };
  return {
    written,
    enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(written, options),
  };
}

export async function contextOf(sheet: UnitSheet): Promise<object> {
  const { actor } = sheet;
  const limited = !actor.testUserPermission(game.user, "OBSERVER");
  const notes = limited ? undefined : await notesOf(actor);
  const reader = new Reader(actor, sheet.isEditable);
  const { gm, edits, acts, rules } = reader;
  follow(sheet, reader);
  if (limited) return { limited, face: faceOf(actor), glance: glanceView(reader) };
  return {
    may: { gm, edit: edits, act: acts, rule: rules },
    face: { name: actor.name, img: actor.img, kind: game.i18n.localize(`TYPES.Actor.${actor.type}`) },
    template: templateNotice(actor),
    packed: Boolean(actor.pack),
    paused: seemsPaused(reader.unit, gm),
    danger: rules && !reader.unit.still ? dangerButtons(actor) : [],
    notes,
    wounds: woundsView(reader),
    prompts: promptsView(reader),
    statuses: statusesView(reader),
    body: bodyView(reader, sheet.id),
    cases: casesView(reader),
    numbers: numbersView(reader),
    items: itemsView(reader),
    captives: captivesView(reader),
  };
}
