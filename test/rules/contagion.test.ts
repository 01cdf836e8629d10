import { describe, expect, test } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { given, hemlock, NPC, shows } from "./samples.ts";
import { HOUR } from "./world.ts";

describe("a hazard", () => {
  const region = (affliction, interval = "") => ({
    hazards: [{ id: "bog", item: "", interval, affliction: readAffliction(affliction) }],
  });

  test("it doses a poisoned unit again, and says nothing more of a curse that it has given", () => {
    const [poisoned, cursed] = [given(NPC), given(NPC)];
    poisoned.edit("a", region(hemlock, "5 rounds"), "d20=1");
    poisoned.advance(30, "d20=1");
    shows(poisoned, { wounds: 2 });
    cursed.edit("a", region({ name: "Hex", subtype: "maladiction" }, "5 rounds"));
    expect(cursed.advance(HOUR)).toEqual([]);
  });

  test("the Charm that it brings has no charmer to lose", () => {
    const world = given(NPC);
    world.edit("a", region({ name: "Song", onset: [{ status: "charm", counters: 3 }] }));
    world.advance(6);
    shows(world, { counters: { charm: 2 } });
  });
});
