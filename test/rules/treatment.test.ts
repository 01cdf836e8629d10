import { expect, test } from "vitest";
import { afflict, ague, counters, onAgue, refusal, set } from "./samples.ts";
import { aWorld } from "./world.ts";

const treat = (physician = "b") => onAgue("treat", { physician });

function ward(physician: number, patient = {}) {
  const world = aWorld({ a: {}, b: { physician }, c: { physician } });
  world.run("a", afflict(ague, patient));
  return world;
}

test("5.8 stunned shock lowers a Physician test one level", () => {
  const world = ward(70);
  world.run("b", set("shock"));
  expect(world.run("a", treat(), "d100=5")[0].roll?.level).toBe("MS");
});

test("5.10 treatment needs symptoms, and a physician who can act", () => {
  expect(refusal(() => ward(50, { incubation: "1 day" }).run("a", treat()))).toBe("notSymptomatic");
  expect(refusal(() => ward(0).run("a", treat()))).toBe("notPhysician");
  const world = ward(50);
  world.run("b", counters("sleep", 1));
  expect(refusal(() => world.run("a", treat()))).toBe("forbidden");
});

test("5.8 stunned shock leaves a critical failure as it is", () => {
  const world = ward(70);
  world.run("b", set("shock"));
  expect(world.run("a", treat(), "d100=100")[0].roll?.level).toBe("CF");
});
