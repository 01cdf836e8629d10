import { numberCopies } from "../foundry/world/copy-numbers.ts";
import { labelCopies } from "../ui/canvas/copy-labels.ts";
import { registerDrops } from "../ui/canvas/drop.ts";
import { registerDiceColours } from "../ui/cards/dice-so-nice.ts";
import { MaladyMessage } from "../ui/cards/message.ts";
import { extend } from "../ui/extensions.ts";
import { registerInfirmary } from "../ui/infirmary/register.ts";
import { registerInput } from "../ui/input.ts";
import { registerEnrichers } from "../ui/items/enrichers.ts";
import { registerWindows } from "../ui/register-windows.ts";
import { registerSelfCheck } from "../ui/self-check/button.ts";
import { registerTransferButtons } from "../ui/transfer/directory.ts";
import { SKIRMISH_INTERFACE } from "./extensions.ts";
import { registerHud } from "./hud/register.ts";
import { registerSheets } from "./sheets.ts";

export function registerInterface(): void {
  extend(SKIRMISH_INTERFACE);
  registerWindows();
  numberCopies();
  labelCopies();
  CONFIG.ChatMessage.documentClass = MaladyMessage;
  registerDiceColours();
  registerInput();
  registerHud();
  registerDrops();
  registerSheets();
  registerEnrichers();
  registerSelfCheck();
  registerTransferButtons();
  registerInfirmary();
}
