import type { Data } from "../../objects.ts";
import type { Kind } from "../../protocol.ts";
import type { DocumentCollection } from "../collections.ts";
import {
  EmbeddedCollectionField,
  flag,
  list,
  listed,
  name,
  number,
  object,
  text,
  typed,
} from "../data/document-fields.ts";
import { SchemaField, type DataField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { game } from "../globals.ts";
import { Grid, type GridData, type Point } from "../grid.ts";
import { guarded } from "../hooks.ts";
import { canvas, view } from "../placeable.ts";
import { FoundryDocument } from "./document.ts";
import type { User } from "./simple.ts";
import type { TokenDocument } from "./token.ts";

export class Scene extends FoundryDocument {
  static override documentName: Kind = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<WallDocument>;
  declare regions: DocumentCollection<RegionDocument>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      ...listed(),
      active: flag(),
      navigation: flag(true),
      width: number(4000),
      height: number(3000),
      grid: new SchemaField({ type: number(1), size: number(100), distance: number(1), units: text() }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      regions: new EmbeddedCollectionField("Region"),
    };
  }
  static override _watch(): () => void {
    const before = game.scenes.active;
    return () => {
      const viewedIsGone = canvas.scene && !game.scenes.has(canvas.scene.id);
      if (game.scenes.active !== before || viewedIsGone) view(game.scenes.active ?? null);
    };
  }
  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridData);
  }
  get isView(): boolean {
    return canvas.scene === this;
  }
  /** The stand-in's scenes have no padding. */
  get dimensions(): Data {
    const { width, height, grid } = this;
    return { width, height, size: grid.size, sceneRect: { x: 0, y: 0, width, height } };
  }
  activate(): Promise<unknown> {
    return this.update({ active: true });
  }
  async view(): Promise<void> {
    view(this);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
}

export class WallDocument extends FoundryDocument {
  static override documentName: Kind = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      c: list(number(0)),
      move: number(20),
      sight: number(20),
      door: number(0),
      ds: number(0),
    };
  }
}

export class RegionDocument extends FoundryDocument {
  static override documentName: Kind = "Region";
  declare parent: Scene;
  declare color: string;
  declare shapes: (Point & { width: number; height: number; hole: boolean })[];
  declare behaviors: DocumentCollection<RegionBehavior>;

  static override defineSchema(): Record<string, DataField> {
    const type = Object.assign(text("rectangle"), { choices: ["rectangle"] });
    const shape = new SchemaField({
      type,
      x: number(0),
      y: number(0),
      width: number(0),
      height: number(0),
      hole: flag(),
    });
    const behaviors = new EmbeddedCollectionField("RegionBehavior");
    const looks = { color: text("#8866cc"), visibility: number(0), elevation: object({ bottom: null, top: null }) };
    return { ...super.defineSchema(), ...looks, name: name(), shapes: list(shape), behaviors };
  }
  static override _watch(scene: FoundryDocument | null, userId: string): () => void {
    return watchRegions(scene as Scene, userId);
  }
  get tokens(): Set<TokenDocument> {
    return new Set(this.parent.tokens.filter((token) => this.testPoint(token.getCenterPoint())));
  }
  /** Whether core splits a move at this region's border. */
  get _splitsMoves(): boolean {
    const listens = (events = {}) => "tokenMoveIn" in events || "tokenMoveOut" in events;
    return this.behaviors.some((behavior) => behavior.active && listens(eventsOf(behavior)));
  }
  testPoint(point: Point): boolean {
    const top = this.shapes.findLast(
      ({ x, y, width, height }) => point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    );
    return Boolean(top && !top.hole);
  }
}

export class RegionBehavior extends FoundryDocument {
  static override documentName: Kind = "RegionBehavior";
  declare parent: RegionDocument;
  declare disabled: boolean;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), ...typed("RegionBehavior"), name: text(), disabled: flag() };
  }
  static override _watch(region: FoundryDocument | null, userId: string): () => void {
    return watchRegions((region as RegionDocument).parent, userId);
  }
  get region(): RegionDocument {
    return this.parent;
  }
  get scene(): Scene {
    return this.parent.parent;
  }
  get active(): boolean {
    return !this.disabled && this.scene?.regions.get(this.region.id)?.behaviors.get(this.id) === this;
  }
}

export class RegionBehaviorType extends TypeDataModel {
  static events: Record<string, (this: RegionBehaviorType, event: Data) => unknown> = {};
  declare parent: RegionBehavior;

  get behavior(): RegionBehavior {
    return this.parent;
  }
  get region(): RegionDocument {
    return this.parent.region;
  }
  get scene(): Scene {
    return this.parent.scene;
  }
}

const eventsOf = ({ system }: RegionBehavior) => (system!.constructor as Partial<typeof RegionBehaviorType>).events;

/** Notes who stands in each active behaviour; the function that it returns sends the events for what has changed. */
export function watchRegions(scene: Scene, userId: string): () => void {
  const occupants = () =>
    new Map(
      scene.regions.contents.flatMap((region) =>
        region.behaviors.filter(({ active }) => active).map((each) => [each, region.tokens] as const),
      ),
    );
  const send = (behavior: RegionBehavior, name: string, data: Data = {}) => {
    const event = { name, data, region: behavior.region, user: game.users.get(userId) };
    guarded(() => eventsOf(behavior)?.[name]?.call(behavior.system as RegionBehaviorType, event));
  };
  const before = occupants();
  const places = new Map(before.size ? scene.tokens.map((token) => [token, `${token.x} ${token.y}`]) : []);
  const moved = (token: TokenDocument) => places.has(token) && places.get(token) !== `${token.x} ${token.y}`;
  return () => {
    const after = occupants();
    for (const [from, to, ofToken, ofMove, ofBehavior] of [
      [before, after, "tokenExit", "tokenMoveOut", "behaviorDeactivated"],
      [after, before, "tokenEnter", "tokenMoveIn", "behaviorActivated"],
    ] as const) {
      for (const [behavior, tokens] of from) {
        if (!to.has(behavior)) send(behavior, ofBehavior);
        for (const token of [...tokens].filter((each) => !to.get(behavior)?.has(each)))
          for (const name of moved(token) ? [ofToken, ofMove] : [ofToken]) send(behavior, name, { token });
      }
    }
  };
}
