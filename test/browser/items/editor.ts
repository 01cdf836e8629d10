import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

// Item sheets, as an author meets them.

export const createItem = (gm: Page, type: string, name: string, system = {}, more = {}): Promise<string> =>
  gm.evaluate(async (data) => (await Item.create(data)).uuid, { type, name, system, ...more });

export const packed = (page: Page, pack: string, name: string): Promise<string> =>
  page.evaluate(
    ([id, wanted]) => game.packs.get(`malady.${id}`).index.find((entry) => entry.name === wanted).uuid,
    [pack, name],
  );

export const closeSheets = (page: Page): Promise<unknown> =>
  page.evaluate(async () => {
    for (const app of foundry.applications.instances.values()) if (app.document) await app.close();
    document.querySelector("#notifications").replaceChildren();
  });

/** Opens a document's sheet, and no other. */
export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  await page.bringToFront();
  await closeSheets(page);
  await page.waitForFunction((id) => fromUuidSync(id), uuid);
  const id = await page.evaluate(
    async (given) => (await (await fromUuid(given)).sheet.render({ force: true })).id,
    uuid,
  );
  return page.locator(`[id="${id}"]`);
}

export const showAllFields = (sheet: Locator): Promise<void> =>
  sheet.getByRole("button", { name: /^Show \d+ more field/ }).click();

export const field = (within: Locator, label: string): Locator => within.getByLabel(label, { exact: true });

export const group = (within: Locator, name: string): Locator => within.getByRole("group", { name, exact: true });

export async function write(within: Locator, label: string, text: string): Promise<void> {
  await field(within, label).fill(text);
  await field(within, label).press("Enter");
}

export async function pick(list: Locator, name: string): Promise<void> {
  await list.locator(":scope > .m-row > select").selectOption({ label: name });
  await list.locator(".m-entry", { hasText: name }).waitFor();
}

export async function drop(target: Locator, uuid: string): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle((id) => {
    const data = new DataTransfer();
    data.setData("text/plain", JSON.stringify({ type: id.split(".").at(-2), uuid: id }));
    return data;
  }, uuid);
  await target.dispatchEvent("drop", { dataTransfer });
}

export const stored = (page: Page, uuid: string) =>
  page.evaluate((id) => ({ ...fromUuidSync(id).toObject(), ...fromUuidSync(id).toObject().system }), uuid);

export const expectStored = (page: Page, uuid: string, fields: object) =>
  expect.poll(() => stored(page, uuid)).toMatchObject(fields);

export const notices = (page: Page): Locator => page.locator("#notifications .notification");

/** Puts these actors on the active scene, which is made if need be. */
export const place = (gm: Page, ...units: string[]): Promise<void> =>
  gm.evaluate(async (ids) => {
    const scene = canvas.scene ?? (await Scene.create({ name: "Road", active: true, width: 1600, height: 900 }));
    for (const id of ids) {
      const draft = await fromUuidSync(id).getTokenDocument({ x: scene.tokens.size * 100, y: 0 });
      await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    }
  }, units);

/** Selects tokens that a window may be covering. */
export async function control(page: Page, ...names: string[]): Promise<void> {
  await page.waitForFunction((all) => all.every((name) => canvas.scene?.tokens.getName(name)?.object), names);
  await page.evaluate((all) => {
    canvas.tokens.releaseAll();
    for (const name of all) canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
  }, names);
}
