import { describe, expect, it } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import {
  boutsOf,
  chainsOf,
  epidemicCurve,
  isSuggested,
  sparedBy,
  STAGES,
} from "../../src/rules/afflictions/reach.ts";
import { grouped } from "../../src/rules/engine/grouped.ts";
import { afflict, ague, expose, given, NPC, onAgue, set } from "./samples.ts";
import { aWorld, DAY, HOUR } from "./world.ts";

const bout = (unit, source, day, rest = {}) => ({
  until: Infinity,
  id: `${unit}${day}`,
  unit,
  source,
  stage: "sick" as const,
  contractedAt: day * DAY,
  onsetAt: day * DAY,
  endedAt: Infinity,
  ...rest,
});
const outline = (chains) =>
  chains.map(({ bout: { id }, passedTo }) => id + (passedTo.length ? `(${outline(passedTo)})` : "")).join(" ");

it("groups in order, and leaves out what has no key", () => {
  expect([...grouped(["ab", "", "c", "ad"], (word) => word[0])]).toEqual([
    ["a", ["ab", "ad"]],
    ["c", ["c"]],
  ]);
});

describe("a suggested exposure", () => {
  const disease = readAffliction(ague);
  const immune = { type: "immunity", key: "ague", active: true };

  it.each([
    [{}, [], undefined, true],
    [NPC, [], undefined, true],
    [NPC, [immune], "immune", false],
    [NPC, [afflict(ague)], "carries", false],
    // Leaving a character out would tell the table why.
    [{}, [immune], "immune", true],
    [{}, [afflict(ague, { dormant: true })], "carries", true],
    [{}, [expose(ague)], "exposed", false],
  ])("of %j after %j is spared by %s, and made: %s", (spec, commands, spared, suggested) => {
    const unit = given(spec, ...commands).unit("a")!;
    expect([sparedBy(unit, disease), isSuggested(unit, disease)]).toEqual([spared, suggested]);
  });
});

describe("a bout", () => {
  const of = (world) => boutsOf(world.unit("a"), "ague");

  it("follows its case from incubation to recovery, and no other disease", () => {
    const world = given({}, afflict({ name: "Ague", incubation: "2 days" }), afflict({ name: "Pox" }));
    expect(of(world)).toMatchObject([{ stage: "incubating", contractedAt: 0, onsetAt: Infinity, endedAt: Infinity }]);
    world.advance(3 * DAY);
    expect(of(world)).toMatchObject([{ stage: "sick", onsetAt: 2 * DAY, endedAt: Infinity }]);
    world.run("a", onAgue("remedy", { strength: "magic" }));
    world.run("a", set("dead"));
    expect(of(world)).toMatchObject([{ stage: "recovered", endedAt: 3 * DAY }]);
  });

  it("ends in death when its host dies of anything", () => {
    const world = given({}, afflict(ague));
    world.advance(HOUR);
    world.run("a", set("dead"));
    expect(of(world)).toMatchObject([{ stage: "dead", endedAt: HOUR }]);
  });
});

describe("the curve", () => {
  it("counts each stage day by day", () => {
    const bouts = [
      bout("a", "", 0, { stage: "dead", onsetAt: DAY, endedAt: 3 * DAY }),
      bout("b", "a", 2, { stage: "recovered", endedAt: 4 * DAY }),
      bout("c", "a", 3, { stage: "incubating", onsetAt: Infinity }),
    ];
    expect(epidemicCurve(bouts, 4 * DAY, DAY)).toEqual({
      times: [0, 1, 2, 3, 4].map((day) => day * DAY),
      counts: { incubating: [1, 0, 0, 1, 1], sick: [0, 1, 2, 1, 0], recovered: [0, 0, 0, 0, 1], dead: [0, 0, 0, 1, 1] },
    });
  });

  it("goes by hours when short, stays small when long, and ends as things stand when the clock is set back", () => {
    const one = [bout("a", "", 0)];
    expect(epidemicCurve(one, 2 * HOUR, DAY).times).toEqual([0, HOUR, 2 * HOUR]);
    expect(epidemicCurve(one, 36_500 * DAY, DAY).times.length).toBeLessThanOrEqual(121);
    expect(epidemicCurve(one, -DAY, DAY)).toMatchObject({ times: [-DAY], counts: { sick: [1] } });
  });
});

describe("who gave it to whom", () => {
  it("hangs each case from its giver's latest before it, and counts what followed", () => {
    const chains = chainsOf([
      bout("d", "a", 9),
      bout("c", "b", 2),
      bout("a", "", 0),
      bout("b", "a", 1),
      bout("a", "c", 5),
      bout("e", "region", 3),
    ]);
    expect(outline(chains)).toBe("a0(b1(c2(a5(d9)))) e3");
    expect(chains.map(({ descendants }) => descendants)).toEqual([4, 0]);
  });

  it("cuts a ring, and loses nobody", () => {
    expect(outline(chainsOf([bout("a", "b", 0), bout("b", "a", 0), bout("c", "c", 1)]))).toBe("c1 a0(b0)");
  });

  it("follows a line of any length", () => {
    const line = Array.from({ length: 20_000 }, (_, index) => bout(`u${index}`, `u${index - 1}`, index));
    expect(chainsOf(line)[0]!.descendants).toBe(19_999);
  });
});

it("traces a seeded epidemic as it was counted day by day", () => {
  const members = Array.from({ length: 60 }, (_, index) => `v${index}`);
  const world = aWorld(Object.fromEntries(members.map((id) => [id, NPC])), 7);
  world.outbreaks.set("ague", { members, contacts: 3, endsAt: 40 * DAY });
  world.run("v0", afflict(ague, { incubation: "1d3 days", duration: "2d4 days", immunizes: true }));
  const bouts = () => [...world.units.values()].flatMap((unit) => boutsOf(unit, "ague"));
  const counted = Object.fromEntries(STAGES.map((stage) => [stage, [] as number[]]));
  for (let day = 0; day <= 40; day++) {
    world.advance(day ? DAY : 0);
    for (const stage of STAGES) counted[stage]!.push(bouts().filter((one) => one.stage === stage).length);
  }
  expect(bouts().length).toBeGreaterThan(40);
  expect(epidemicCurve(bouts(), world.now, DAY).counts).toEqual(counted);
  expect(chainsOf(bouts())).toMatchObject([{ bout: { unit: "v0" }, descendants: bouts().length - 1 }]);
});

it("counts a unit that catches it twice once, by its latest case", () => {
  const world = given({}, afflict(ague), onAgue("remedy", { strength: "magic" }));
  world.advance(5 * DAY);
  world.run("a", afflict(ague));
  const { counts } = epidemicCurve(boutsOf(world.unit("a"), "ague"), 6 * DAY, DAY);
  expect([counts.recovered, counts.sick]).toEqual([
    [1, 1, 1, 1, 1, 0, 0],
    [0, 0, 0, 0, 0, 1, 1],
  ]);
});
