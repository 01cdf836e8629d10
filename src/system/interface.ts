import { registerDrops } from "../ui/canvas/drop.ts";
import { registerHud } from "./hud/register.ts";
import { registerDiceColours } from "../ui/cards/dice-so-nice.ts";
import { MaladyMessage } from "../ui/cards/message.ts";
import { registerInfirmary } from "../ui/infirmary/register.ts";
import { registerEnrichers } from "../ui/items/enrichers.ts";
import { registerKeys } from "../ui/keys.ts";
import { registerSelfCheck } from "../ui/self-check/button.ts";
import { registerSheets } from "./sheets.ts";
import { registerTransferButtons } from "../ui/transfer/directory.ts";

export function registerInterface(): void {
  CONFIG.ChatMessage.documentClass = MaladyMessage;
  registerDiceColours();
  registerKeys();
  registerHud();
  registerDrops();
  registerSheets();
  registerEnrichers();
  registerSelfCheck();
  registerTransferButtons();
  registerInfirmary();
}
