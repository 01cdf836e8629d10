import { expect, test } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { AVERAGE_SCORES, oddsIfCaught, prognosisOf, severityOf } from "../../src/rules/afflictions/prognosis/index.ts";
import { freshCase } from "../../src/rules/afflictions/prognosis/bout.ts";
import { ailmentsOf, riskOf } from "../../src/rules/afflictions/triage.ts";
import { aWorld } from "./world.ts";

const ALL = [
  { name: "Itch", duration: "2 days", becomes: "fever" },
  { name: "Fever", healingRate: 3, duration: "3 days", becomes: "doom" },
  { name: "Doom", duration: "1 day", outcome: "death" },
  { name: "Ebb", healingRate: 3, duration: "3 days", becomes: "flow" },
  { name: "Flow", duration: "1 day", becomes: "ebb" },
  { name: "Wax", duration: "1 day", becomes: "wane" },
  { name: "Wane", duration: "1 day", becomes: "wax" },
].map((written) => readAffliction(written));
const find = (key: string) => ALL.find((one) => one.key === key);
const { settings } = aWorld();
const oddsOf = (key: string, next?) => prognosisOf(find(key), AVERAGE_SCORES, { ...settings, next });

test("the chance of death counts all that an affliction turns into", () => {
  const fever = oddsOf("fever");
  const death = fever.death + fever.becomes;
  expect(fever.becomes).toBeGreaterThan(0.1);
  expect([oddsOf("itch").death, severityOf(oddsOf("itch"))]).toEqual([0, "serious"]);
  const whole = { death: expect.closeTo(death), danger: expect.closeTo(death), laterDeath: expect.closeTo(death) };
  expect(oddsOf("itch", find)).toMatchObject({ ...whole, becomes: 1, uncounted: 0 });
  const patient = settings.specimen(AVERAGE_SCORES);
  expect(oddsIfCaught(patient, find("itch"), 0, { ...settings, next: find })).toMatchObject(whole);
});

test("a loop is gone round until it ends, and one with no way out kills nobody", () => {
  const { death, becomes } = oddsOf("ebb");
  expect(oddsOf("ebb", find).death).toBeCloseTo(death / (1 - becomes));
  expect(oddsOf("wax", find)).toMatchObject({ death: 0, uncounted: 0 });
});

test("odds that stop short of a definition say so", () => {
  const next = (key: string) => (key === "doom" ? undefined : find(key));
  const { death, becomes } = oddsOf("fever");
  expect(oddsOf("itch", next)).toMatchObject({ death: expect.closeTo(death), uncounted: expect.closeTo(becomes) });
  const well = settings.specimen(AVERAGE_SCORES);
  const patient = { ...well, state: { ...well.state, cases: [freshCase(find("itch"), {})] } };
  const atLeast = (given) => riskOf(ailmentsOf(patient, 0, { ...settings, next: given })).atLeast;
  expect([atLeast(next), atLeast(find)]).toEqual([true, false]);
});
