// What a system or a macro can reach. Names that either generation has deprecated are left out.
import Handlebars from "handlebars";
import { TokenHUD } from "../page/hud.ts";
import type { Kind } from "../protocol.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { FormDataExtended } from "./apps/forms.ts";
import { HandlebarsApplicationMixin, getTemplate, loadTemplates, renderTemplate } from "./apps/handlebars.ts";
import { JournalEntryPageHandlebarsSheet, JournalEntryPageSheet } from "./apps/page-sheets.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { Collection } from "./collections.ts";
import { CONST } from "./config.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Die, Roll } from "./dice.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { ChatMessage } from "./documents/chat.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { modifyBatch } from "./documents/database.ts";
import { FoundryDocument } from "./documents/document.ts";
import { RegionBehavior, RegionBehaviorType, RegionDocument, Scene, WallDocument } from "./documents/scene.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting, User } from "./documents/simple.ts";
import { TokenDocument } from "./documents/token.ts";
import { CONFIG, game, isV14, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Token, canvas } from "./placeable.ts";
import { ForcedDeletion, ForcedReplacement, utils } from "./utils.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RegionBehavior,
  RegionDocument,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument,
};

export function exposeGlobals(): void {
  for (const documentClass of Object.values(DOCUMENTS)) {
    const config = { documentClass, dataModels: {}, typeIcons: {}, typeLabels: {}, compendiumIndexFields: [] };
    Object.assign(CONFIG, { [documentClass.documentName]: config });
  }
  Object.assign(CONFIG.Token, { objectClass: Token, hudClass: TokenHUD });
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.Combat.initiative = { formula: null };
  Object.assign(CONFIG.Actor, { trackableAttributes: {} });
  const foundry = {
    CONST,
    utils: { ...utils, Collection, fromUuid, fromUuidSync },
    abstract: { DataModel, TypeDataModel, Document: FoundryDocument },
    data: {
      fields,
      regionBehaviors: { RegionBehaviorType },
      ...(isV14() && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    documents: { ...DOCUMENTS, ...(isV14() && { modifyBatch }) },
    dice: { Roll, terms: { Die } },
    canvas: { placeables: { Token } },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      hud: { TokenHUD },
      sheets: { ActorSheetV2, ItemSheetV2, journal: { JournalEntryPageSheet, JournalEntryPageHandlebarsSheet } },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      ux: { FormDataExtended, TextEditor },
    },
  };
  const getDocumentClass = (kind: Kind) => CONFIG[kind].documentClass;
  Object.assign(globalThis, DOCUMENTS, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
}
