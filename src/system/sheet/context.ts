import { faceOf } from "../../foundry/world/sight.ts";
import { unitOf } from "../../foundry/world/units.ts";
import { follow } from "../../ui/panel/live.ts";
import { Reader } from "../../ui/panel/reader.ts";
import { panelContext } from "../../ui/panel/view.ts";
import { watchForSheets } from "./live.ts";
import { bodyView, woundsView } from "./views/body.ts";
import { captivesView, itemsView, stockView } from "./views/actions.ts";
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

interface Sheet {
  id: string;
  actor: Actor.Implementation;
  isEditable: boolean;
  render(): Promise<unknown>;
}

export async function contextOf(sheet: Sheet): Promise<object> {
  const { actor } = sheet;
  const limited = !actor.testUserPermission(game.user, "OBSERVER");
  const notes = limited ? undefined : await notesOf(actor);
  const reader = new Reader(actor, unitOf(actor), sheet.isEditable);
  watchForSheets();
  follow(sheet, reader);
  if (limited) return { limited, face: faceOf(actor), glance: glanceView(reader) };
  return {
    ...panelContext(reader),
    face: { name: actor.name, img: actor.img, kind: game.i18n.localize(`TYPES.Actor.${actor.type}`) },
    notes,
    wounds: woundsView(reader),
    prompts: promptsView(reader),
    statuses: statusesView(reader),
    body: bodyView(reader, sheet.id),
    numbers: numbersView(reader),
    items: itemsView(reader),
    stock: stockView(reader),
    captives: captivesView(reader),
  };
}
