import { expect, test } from "vitest";
import { DAY, HOUR, playerOf } from "../harness.ts";
import { afflict, ague, onAgue, pause, refusal, showsAgue, trauma } from "./samples.ts";
import { aWorld } from "./toy.ts";

const treat = (physician = "b") => onAgue("treat", { physician });

function ward(physician: number, patient = {}) {
  const world = aWorld({ a: {}, b: { physician }, c: { physician } });
  world.run("a", afflict(ague, patient));
  return world;
}

test.each([
  [79, 80, 1],
  [79, 81, 2],
  [79, 79, 3],
  [79, 75, 4],
  [39, 5, 0],
  [120, 5, 5],
])("5.10 skill %i and a roll of %i propose a bonus of %i", (skill, face, proposedBonus) => {
  const world = ward(skill);
  world.run("a", treat(), `d100=${face}`);
  showsAgue(world, { proposedBonus, courseBonus: 0, treatedAt: null });
});

test("5.10 fatigue and effects move the target, and not the Success Value", () => {
  const world = ward(70);
  world.run(
    "b",
    trauma([
      { stat: "fatigue", change: 7 },
      { stat: "physician", change: -10 },
    ]),
  );
  expect(world.run("a", treat(), "d100=54")[0]).toMatchObject({
    roll: { target: 53, level: "MF" },
    numbers: { value: 6 },
  });
});

test("5.10 acceptance uses the proposal up; a bonus replaces the standing one, and 0 only sets the date", () => {
  const world = ward(50);
  world.run("a", onAgue("adjust", { courseBonus: 4 }));
  world.run("a", treat(), "d100=99");
  world.advance(HOUR);
  world.run("a", onAgue("accept"));
  showsAgue(world, { courseBonus: 4, treatedAt: HOUR, proposedBonus: null });
  expect(refusal(() => world.run("a", onAgue("accept")))).toBe("noProposal");
  world.run("a", treat("c"), "d100=1");
  world.run("a", onAgue("accept"));
  showsAgue(world, { courseBonus: 1 });
});

test("5.10 a declined proposal changes nothing", () => {
  const world = ward(90);
  world.run("a", treat(), "d100=1");
  world.run("a", onAgue("decline"));
  showsAgue(world, { courseBonus: 0, treatedAt: null, proposedBonus: null });
});

test("5.10 a physician tries a case once a course period", () => {
  const world = ward(50, { period: "3 hours" });
  world.run("a", treat(), "d100=1");
  world.advance(3 * HOUR - 1);
  expect(refusal(() => world.run("a", treat()))).toBe("treatedAlready");
  world.advance(1);
  world.run("a", treat(), "d100=1");
});

test.each([
  [31, false],
  [29, true],
])("5.10 with skill 30, a roll of %i names the affliction: %s", (face, diagnosed) => {
  const world = ward(30);
  world.run("a", treat(), `d100=${face}`);
  showsAgue(world, { diagnosed });
});

test("5.10 the patient asks, the physician's owner answers, and only the patient's side accepts", () => {
  const world = ward(70);
  const { id } = world.report("a").cases.ague;
  const send = (type, player, rest = {}, dice = "") =>
    refusal(() => world.run("a", { type, case: id, ...rest }, dice, playerOf(player)));
  expect(send("request", "a")).toBeUndefined();
  expect(send("request", "a")).toBe("requestedAlready");
  expect(send("treat", "a", { physician: "b" })).toBe("notYours");
  expect(send("treat", "b", { physician: "b" }, "d100=1")).toBeUndefined();
  expect(send("treat", "c", { physician: "c" })).toBe("proposalStands");
  expect(send("accept", "b")).toBe("notYours");
  expect(send("accept", "a")).toBeUndefined();
  showsAgue(world, { courseBonus: 3, requested: false });
});

test("6.7 a pause does not count towards a physician's wait", () => {
  const world = ward(50);
  world.run("a", treat(), "d100=1");
  world.run("a", pause(true));
  world.advance(DAY);
  world.run("a", pause(false));
  expect(refusal(() => world.run("a", treat()))).toBe("treatedAlready");
});
