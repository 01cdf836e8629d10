import { expect, it } from "vitest";
import { advance, createActor, expectAccessible, run } from "./helpers.ts";
import { fever, namesIn, openInfirmary, WINDOW } from "./infirmary.ts";
import { openTable } from "./table.ts";

const venom = {
  name: "Rot",
  kind: "staged",
  save: { dc: 11 },
  duration: "12 days",
  cure: { name: "Salve", doses: 3 },
  stages: [
    { length: "1 day", symptoms: "Your arm is numb.", harm: [{ dice: "5" }] },
    { length: "1 day", harm: [{ dice: "10d6" }] },
    { dies: true },
  ],
};
const give = (affliction, type = "afflict") => ({ type, affliction });

it("shows the date, a staged case, and each patient's real danger", async () => {
  const { gm } = await openTable();
  const [ada, bo, cy, di, ed] = await Promise.all(["Ada", "Bo", "Cy", "Di", "Ed"].map((name) => createActor(gm, name)));
  await advance(gm, "33 days");
  await run(gm, ada, give(venom));
  await run(gm, ada, { type: "regimen", regimen: "resting" });
  await run(gm, ada, { type: "dose", medicine: { name: "Salve", duration: "2 days" } });
  for (const name of ["A", "B", "C"]) await run(gm, bo, give({ ...fever, name, healingRate: 5 }));
  await run(gm, cy, give(fever));
  await run(gm, di, give({ name: "Pox", healingRate: 4, dormant: true }));
  const infirmary = await openInfirmary(gm);
  const row = (name: string) => infirmary.getByRole("row", { name: new RegExp(name) }).textContent();

  expect(await infirmary.locator(".m-today").textContent()).toBe("3 February of year 0, 00:00");
  expect(await namesIn(infirmary)).toEqual(["Bo", "Cy", "Ada", "Di"]);
  for (const words of [
    "Stage 1 of 3",
    "Your arm is numb.",
    "Next save in 1d",
    "45%",
    "Dead or felled",
    "Resting · Salve",
  ])
    expect(await row("Ada")).toContain(words);
  expect(await row("Di")).toContain("63%If it wakes");

  await run(gm, ed, give({ ...fever, name: "Grippe" }, "expose"));
  await infirmary.getByRole("button", { name: "Exposed 1" }).waitFor();
  await infirmary.getByRole("button", { name: "Carrier 1" }).waitFor();
  expect(await infirmary.getByLabel("Affliction", { exact: true }).evaluate((select) => select.selectedIndex)).toBe(0);

  const detail = infirmary.locator(".m-detail");
  await infirmary.locator(".m-who", { hasText: "Di" }).click();
  await detail.getByText("63% chance of death, if it wakes").waitFor();
  await infirmary.locator(".m-who", { hasText: "Ada" }).click();
  for (const words of [
    "Regimen: Resting · Salve (2 days left)",
    "Cure: Salve, 1 of 3 doses taken",
    "Next save in 1 day 4 February of year 0, 00:00",
    "45% chance that its harm fells the patient",
    "Worst stage reached: stage 1 (55%)",
    "by regimen: Straining 60%, Active 50%, Resting 45%, Nursed 40%",
  ])
    await detail.getByText(words).first().waitFor();
  await expectAccessible(gm, WINDOW);
});
