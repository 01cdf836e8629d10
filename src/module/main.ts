import { id } from "../../module.json";
import { PAGE_MODELS } from "./pages.ts";

Hooks.once("init", () => {
  // Our own system does all that the add-on does.
  if (game.system.id === "malady") return;
  // Not before `init`: dnd5e replaces the whole table in its own.
  for (const [type, model] of Object.entries(PAGE_MODELS))
    Object.assign(CONFIG.JournalEntryPage.dataModels, { [`${id}.${type}`]: model });
});
