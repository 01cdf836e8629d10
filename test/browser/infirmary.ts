import type { Locator, Page } from "playwright-core";
import { idle } from "./helpers.ts";

export const WINDOW = "#malady-infirmary";

/** Symptomatic at once, with a daily Course Test, and over in twelve days. */
export const fever = {
  name: "Marsh Fever",
  alias: "A chill",
  transmission: "airborne",
  contagionIndex: 3,
  healingRate: 4,
  duration: "12 days",
};

export async function openInfirmary(gm: Page, patient?: string): Promise<Locator> {
  await gm.evaluate((id) => game.system.api.open("infirmary", id), patient);
  await gm.waitForSelector(`${WINDOW} .m-infirmary[aria-busy=false]`);
  return gm.locator(WINDOW);
}

export const press = (within: Locator, name: string | RegExp): Promise<void> =>
  within.getByRole("button", { name, exact: true }).first().click();

export const namesIn = (infirmary: Locator): Promise<string[]> => infirmary.locator(".m-who strong").allTextContents();

/** Every world actor's stored state, by name. */
export const statesOf = async (gm: Page) => (
  await idle(gm),
  gm.evaluate(() => Object.fromEntries(game.actors.map(({ name, system }) => [name, system.state])))
);

/** The uuids in each batch that this tab has written since it was last asked. */
export async function takeWrites(gm: Page): Promise<{ actors: string[][]; audiences: string[] }> {
  await idle(gm);
  return gm.evaluate(() => {
    const writes = practice.writes.splice(0);
    const of = (kind) => writes.filter((write) => write.kind === kind).map(({ uuids }) => uuids);
    const audienceOf = (uuid) => fromUuidSync(uuid).system.audience;
    return { actors: of("Actor"), audiences: of("ChatMessage").flat().map(audienceOf).sort() };
  });
}

export const seedDice = (gm: Page, seed: number): Promise<void> =>
  gm.evaluate((start) => {
    let state = start;
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);

/** A folder of NPCs, individuals unless told otherwise. Resolves to their uuids. */
export const createVillage = (gm: Page, size: number, actorLink = true): Promise<string[]> =>
  gm.evaluate(
    async ({ length, prototypeToken }) => {
      const folder = await Folder.create({ name: "<i>Hollowmere</i>", type: "Actor" });
      const villager = (_, index) => ({ name: `Villager ${index}`, type: "npc", folder: folder.id, prototypeToken });
      return (await Actor.createDocuments(Array.from({ length }, villager))).map(({ uuid }) => uuid);
    },
    { length: size, prototypeToken: { actorLink } },
  );

/** Puts actors in a row on a new active scene, each so many squares along. Resolves to the tokens' actors. */
export const placeInRow = (gm: Page, places: [actor: string, square: number, name?: string][]): Promise<string[]> =>
  gm.evaluate(async (row) => {
    const scene = await Scene.create({ name: "Inn", active: true, width: 2000, height: 500 });
    const draft = async ([id, square, name]) =>
      (await fromUuidSync(id).getTokenDocument({ x: square * 100, y: 0, ...(name && { name }) })).toObject();
    const tokens = await scene.createEmbeddedDocuments("Token", await Promise.all(row.map(draft)));
    return tokens.map(({ actor }) => actor.uuid);
  }, places);
