import { ruleSettings } from "../../foundry/settings.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import type { DefinitionSet } from "../../foundry/world/definitions.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import type { Patient } from "../../rules/afflictions/patient.ts";
import type { Place, PlacesState } from "../../rules/afflictions/places/state.ts";
import type { Facts } from "../../rules/engine/labels.ts";
import { text } from "../text.ts";

/** What the Places window is showing. */
export interface Shown {
  /** With today's counts. */
  state: PlacesState;
  place: Place;
  /** The place, with all that are linked to it. */
  city: Place[];
  /** The key of the disease that the GM is looking at. */
  disease: string;
  afflictions: readonly DefinitionSet[];
}

/** What a pane may ask of its window. */
export interface Frame {
  /** `days` are those of a journey that is to be planned. */
  show(place: string, tab: string, days?: number): void;
  redraw(): void;
}

/** One tab of the window. It keeps what the GM has typed, by each control's `name`. */
export abstract class Pane<Given = Shown> {
  protected readonly frame: Frame;
  protected abstract readonly typed: object;
  /** Each resolves to what the status line then says, if anything. `submit` answers the form. */
  abstract readonly presses: Record<string, (shown: Given, value: string) => unknown>;

  constructor(frame: Frame) {
    this.frame = frame;
  }

  abstract context(shown: Given): object;

  type(_shown: Given, name: string, value: string | boolean): void {
    foundry.utils.setProperty(this.typed, name, value);
  }
}

export const words = (key: string, facts: Facts = {}): string => text(`MALADY.places.${key}`, facts);

export function patientWithId(id: string): Patient | undefined {
  const actor = actorOf(id);
  return actor && unitOf(actor);
}

/** This world, for rules that only read it. */
export const worldToRead = () => ({ now: rulesTime(), settings: ruleSettings(), unit: patientWithId });

export const optionsOf = (all: readonly { id: string; name: string }[], chosen: string) =>
  all.map(({ id, name }) => ({ id, name, selected: id === chosen }));

export const setOptions = (definitionSets: readonly DefinitionSet[], chosen: string) =>
  definitionSets.map(({ label, entries }) => ({
    label,
    options: entries.map(({ uuid, name }) => ({ id: uuid, name, selected: uuid === chosen })),
  }));
