// The canvas without its drawing: which scene is viewed, and which tokens are selected or targeted.
import type { Actor } from "./documents/actor.ts";
import type { ActiveEffect } from "./documents/effect.ts";
import type { Scene } from "./documents/scene.ts";
import type { Bar, TokenDocument } from "./documents/token.ts";
import { announce, game, isV14 } from "./globals.ts";
import type { Point } from "./grid.ts";
import { Hooks } from "./hooks.ts";

const controlled = new Set<Token>();
const side = (a: Point, b: Point, c: Point) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** The effects that this generation draws on a token and in the tracker. */
export function shownEffects(actor: Actor | null): ActiveEffect[] {
  if (!actor) return [];
  return isV14()
    ? actor.appliedEffects.filter(({ showIcon, isTemporary }) => showIcon === 2 || (showIcon === 1 && isTemporary))
    : actor.temporaryEffects;
}

/** Stands for the graphics of a bar: how full it was drawn, from 0 to 1. */
export interface DrawnBar {
  full?: number;
}

export class Token {
  readonly effects = { bg: {}, children: [] as object[] };
  readonly nameplate = { text: "" };
  readonly renderFlags = { set: (_flags: Record<string, boolean>): void => announce("canvas") };

  constructor(readonly document: TokenDocument) {}
  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): Scene | null {
    return this.document.parent;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get center(): Point {
    return this.document.getCenterPoint();
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get isVisible(): boolean {
    return this.visible;
  }
  get controlled(): boolean {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.isOwner || this.controlled) return this.controlled;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    announce("canvas");
    return true;
  }
  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    announce("canvas");
    return true;
  }
  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
    announce("canvas");
  }
  checkCollision(destination: Point, { origin = this.center, type = "move", mode = "any" } = {}): boolean {
    if (type !== "move" || mode !== "any") throw new Error('The stand-in tests only { type: "move", mode: "any" }');
    return this.scene!.walls.some(({ c, move, door, ds }) => {
      const [a, b] = [
        { x: c[0], y: c[1] },
        { x: c[2], y: c[3] },
      ];
      const crosses =
        side(a, b, origin) !== side(a, b, destination) && side(origin, destination, a) !== side(origin, destination, b);
      return move && !(door && ds === 1) && crosses;
    });
  }
  /** Core writes the nameplate afresh, and then lets packages change it. */
  refresh(): this {
    this.nameplate.text = this.name;
    Hooks.callAll("refreshToken", this, { refreshNameplate: true });
    return this;
  }
  async drawEffects(): Promise<void> {
    this.effects.children = [this.effects.bg, ...shownEffects(this.actor).map(({ img }) => ({ img }))];
  }
  /** Core takes a full bar for good health, and draws it green. */
  _drawBar(_number: number, bar: DrawnBar, { value, max = 1 }: Bar): boolean {
    bar.full = Math.min(Math.max(value / max, 0), 1);
    return true;
  }
  _onApplyStatusEffect(statusId: string, active: boolean): void {
    Hooks.callAll("applyTokenStatusEffect", this, statusId, active);
  }
}

export const canvas = {
  ready: false,
  scene: null as Scene | null,
  get grid() {
    return this.scene?.grid ?? null;
  },
  hud: {} as { token: unknown },
  tokens: {
    get hud(): unknown {
      return canvas.hud.token;
    },
    get controlled(): Token[] {
      return [...controlled];
    },
    get placeables(): Token[] {
      return canvas.scene?.tokens.map((token) => token.object!) ?? [];
    },
    get: (id: string): Token | undefined => canvas.scene?.tokens.get(id)?.object ?? undefined,
    releaseAll: (): void => controlled.forEach((token) => token.release()),
  },
};

export function view(scene: Scene | null): void {
  canvas.tokens.releaseAll();
  game.user.targets.clear();
  Object.assign(canvas, { scene, ready: Boolean(scene) });
  if (scene) Hooks.callAll("canvasReady", canvas);
  announce("canvas");
}
