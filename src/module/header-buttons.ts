import { withFeedback } from "../foundry/commands.ts";

interface HeaderButton {
  action: string;
  /** A key of the language file. */
  label: string;
  icon: string;
  /** What a press does on this document's sheet; nothing if it gets no such button. */
  pressFor: (document: unknown) => (() => Promise<unknown>) | false | undefined;
}

type Listener = (app: { document?: unknown }, buttons: object[]) => void;

/** Adds a button to the header of any game's sheets, in either of Foundry's two frameworks. */
export function addHeaderButton(kind: "Actor" | "Item", { action, label, icon, pressFor }: HeaderButton): void {
  const on = (hook: string, fields: (press: () => void) => object): void => {
    const listener: Listener = (app, buttons) => {
      const { document } = app;
      // A game's dialogs for one part of an actor have that actor as their document too.
      const isSheet = document instanceof getDocumentClass(kind) && (document as { sheet: unknown }).sheet === app;
      const press = isSheet && pressFor(document);
      if (press) buttons.unshift({ label, icon: `fa-solid fa-${icon}`, ...fields(() => void withFeedback(press())) });
    };
    Hooks.on(hook as never, listener as never);
  };
  on(`get${kind}SheetHeaderButtons`, (onclick) => ({ class: action, onclick }));
  on("getHeaderControlsApplicationV2", (onClick) => ({ action, onClick }));
}
