import type { CardLine } from "../foundry/chat/card.ts";
import type { Patient } from "../rules/afflictions/patient.ts";

/** Each patient's uuid, with the step, case or hit that is answered. */
export type On = (readonly [unit: string, ref: string])[];

/** What one kind of button does. Its label and hint are `MALADY.button.<kind>`. A refusal rejects. */
export interface ButtonAction {
  icon: string;
  primary?: boolean;
  run(on: On): Promise<unknown>;
}

export interface Button {
  kind: string;
  label: string;
  hint: string;
  icon: string;
  primary: boolean;
  /** Its kind and whom it is for, as JSON, for the button's `data-payload`. */
  payload: string;
}

export interface Offer {
  kind: string;
  note?: string;
  /** An arrow's turn from north, in degrees. */
  bearing?: string;
  buttons: Button[];
  /** When the clock alone will change it, as when a physician may try again. */
  until?: number;
}

/** What a line of a card asks of its reader. Lines of one slot stand for the same question, and only the newest asks it. */
export interface OfferRule {
  slot: string;
  /** Whether each line's `ref` makes it a question of its own. */
  byRef?: boolean;
  asks(line: CardLine, actor: Actor.Implementation, patient: Patient): Omit<Offer, "kind"> | false | undefined;
}
