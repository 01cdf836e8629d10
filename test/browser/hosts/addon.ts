import type { Page } from "playwright-core";
import { openSharedTable, openTable } from "../table.ts";

export const ID = "malady-afflictions";

/** Short names for use inside `evaluate`: `api`, `named` (an actor, by its token's name first) and `numbers`. */
export function addShorthand(page: Page): Promise<void> {
  return page.evaluate(async (id) => {
    const { api } = game.modules.get(id);
    const named = (name) => canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
    function numbers(actor) {
      const { attributes, abilities } = actor.system;
      return {
        hp: attributes.hp.value,
        max: attributes.hp.effectiveMax,
        exhaustion: attributes.exhaustion,
        save: abilities.con.save.value,
        speed: attributes.movement.speed,
        effects: actor.effects.filter(({ flags }) => flags[id]).map(({ name }) => name),
        statuses: [...actor.statuses].filter((status) => status !== id).sort((a, b) => a.localeCompare(b)),
      };
    }
    Object.assign(globalThis, { api, named, numbers });
    if (game.user.isGM) await api.idle();
  }, ID);
}

/** The add-on in a host's sample world. With `shared`, the caller closes it. */
export async function openAddon(options: Parameters<typeof openTable>[0], { shared = false } = {}) {
  const table = await (shared ? openSharedTable : openTable)({ world: "sample", ...options });
  await addShorthand(table.gm);
  async function join(user: string): Promise<Page> {
    const page = await table.join(user);
    await addShorthand(page);
    return page;
  }
  return { ...table, join };
}

export const DND5E_VERSIONS = [
  { host: "dnd5e", generation: 13, hostVersion: "5.3.3" },
  { host: "dnd5e", generation: 14, hostVersion: "6.0.6" },
] as const;

/** A staged affliction that begins at once, and that nobody can save against. */
export const staged = (name: string, stages: object[], more = {}) => ({ name, kind: "staged", stages, ...more });

export const numbersOf = (page: Page, name: string) => page.evaluate((name) => numbers(named(name)), name);
export const runOn = (page: Page, name: string, command: object) =>
  page.evaluate(([name, command]) => api.run(named(name), command).then(() => api.idle()), [name, command]);
export const give = (page: Page, name: string, affliction: object | string) =>
  runOn(page, name, { type: "afflict", affliction });
export const undo = (page: Page) => page.evaluate(() => api.undo().then(() => api.idle()));
export const advance = (page: Page, amount: string) => page.evaluate((amount) => api.advance(amount), amount);
