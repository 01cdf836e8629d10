import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Fails on anything that axe finds inside the elements named. */
export async function expectAccessible(page: Page, selector: string): Promise<void> {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async (within) => {
    const found = await globalThis.axe.run(within, { resultTypes: ["violations"] });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, selector);
  expect(violations).toEqual([]);
}

/** Waits until the queue is empty and each page has heard all that it saved. */
export async function idle(...pages: Page[]): Promise<void> {
  for (const page of pages)
    await page.evaluate(() => (game.system.api ?? game.modules.get("malady-afflictions").api).idle());
}

/** Makes a world actor, owned by the player named, and resolves to its uuid. */
export const createActor = (
  gm: Page,
  name: string,
  { owner = "", type = "character", ...data } = {},
): Promise<string> =>
  gm.evaluate(
    async ({ player, ...rest }) => {
      const ownership = player ? { [game.users.getName(player).id]: 3 } : {};
      return (await Actor.create({ ownership, ...rest })).uuid;
    },
    { name, type, player: owner, ...data },
  );

export const run = (page: Page, units: string | string[], command: object) =>
  page.evaluate(([targets, given]) => game.system.api.run(targets, given), [units, command]);

export const inspect = (page: Page, unit: string) => page.evaluate((id) => game.system.api.inspect(id), unit);

export const advance = (gm: Page, amount: number | string): Promise<void> =>
  gm.evaluate((given) => game.system.api.advance(given), amount);
