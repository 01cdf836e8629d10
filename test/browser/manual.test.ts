import { expect, test } from "vitest";
import { blocksIn, codeIn, pageOf, rowsIn, sectionIn } from "../manual.ts";
import { button, dropOn, expectText, icons, lastCard, pressInChat, pressOnTable, token } from "./board.ts";
import { openTable } from "./table.ts";

const MACROS = pageOf("docs/macros.md");

test("every example of the macro page does what it says", async () => {
  const { gm } = await openTable({ world: "sample" });
  const examples = blocksIn(MACROS, "js");
  const runNext = () =>
    gm.evaluate(
      async (command) => (await Macro.create({ name: "Example", type: "script", command })).execute(),
      examples.shift(),
    );
  const said = () => JSON.parse(/; \/\/ (.*)/.exec(examples[0])[1]);

  await gm.locator("#board .token", { hasText: "Ysolde" }).click();
  await runNext();
  const burnt = await gm.evaluate(() => game.system.api.inspect(game.system.api.selected()[0]));
  expect(burnt).toMatchObject({ wounds: 2, counters: { slow: 2 } });

  const fever = await runNext();
  expect(fever.phase).toBe("symptomatic");
  expect(fever.healingRate).not.toBe(3);

  while (examples.length) {
    const promised = said();
    expect(await runNext()).toBe(promised);
  }
  const calls = rowsIn(sectionIn(MACROS, "Calls")).map(([first]) => codeIn(first)[0].split("(")[0]);
  expect(calls.sort()).toEqual(await gm.evaluate(() => Object.keys(game.system.api).sort()));
});

test("the README's first five minutes go as it says", async () => {
  const { gm } = await openTable({ world: "sample" });
  const steps = sectionIn(pageOf("README.md"), "The first five minutes");
  const named = [...steps.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name);
  const next = () => named.shift();
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.42));

  await pressOnTable(gm, next());
  await expect.poll(() => icons(gm, "Bram")).toEqual(["Slow 2"]);
  await button(lastCard(gm), next()).click();
  await expect.poll(() => icons(gm, "Bram")).toEqual(["Slow 3"]);
  await pressOnTable(gm, next());
  await pressInChat(gm, next());
  await expectText(lastCard(gm), "Loses ground to Grippe");
  await button(gm, next()).click();
  await dropOn(gm, next(), "Bram");
  await token(gm, "Bram").dblclick();
  await expectText(gm.locator(".m-case"), /Marsh Fever Incubating.*chance of death.*Onset/);
  await gm.locator(".m-unit [data-action=close]").click();

  await button(gm, "Actors").click();
  await button(gm, next()).click();
  const before = await gm.evaluate(() => game.time.worldTime);
  await button(gm, next()).click();
  await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBeGreaterThan(before);
  expect(named).toEqual([]);
});
