import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mentionedIcons, statusIcons, writeIcons } from "../../scripts/build/icons.ts";
import { mergeLanguage, missingLiterals } from "../../scripts/build/language.ts";
import { brokenTemplates } from "../../scripts/build/templates.ts";
import { contents, scratch } from "./scratch.ts";

describe("language", () => {
  const merge = (a, b) => mergeLanguage({ a: JSON.stringify(a), b: JSON.stringify(b) });

  test("area files merge deeply, dotted keys too", () => {
    expect(merge({ M: { A: { x: "1" } } }, { "M.A": { y: "2" } })).toEqual({
      language: { M: { A: { x: "1", y: "2" } } },
      problems: [],
    });
  });

  test.each([
    ["text", "text"],
    ["text", { x: "text" }],
    [{ x: "text" }, "text"],
  ])("a key that is %j in one file and %j in another clashes", (a, b) => {
    expect(merge({ M: { A: a } }, { M: { A: b } }).problems).toEqual(["b: M.A is already defined in a."]);
  });

  test("a file that is not JSON is named", () => {
    expect(mergeLanguage({ "a.json": "{" }).problems).toEqual([expect.stringContaining("a.json: SyntaxError")]);
  });

  test.each([
    ['"MALADY.Card.undo"', 0],
    ['LOCALIZATION_PREFIXES = ["MALADY.Card"]', 0],
    ["`MALADY.Card.${name}`", 0],
    ["`MALADY.Card.un${name}`", 0],
    ['(concat "MALADY.Card." name)', 0],
    ["'MALADY.Card.redo'", 1],
    ['"MALADY.Card.constructor"', 1],
    ['{{localize "MALADY.Card"}}', 1],
    ["`MALADY.Sheet.${name}`", 1],
    ['"MALADY.Card.undo."', 1],
  ])("%s has %i missing keys", (text, count) => {
    expect(missingLiterals({ MALADY: { Card: { undo: "Undo" } } }, { file: text })).toHaveLength(count);
  });
});

test("a template may use only the helpers that both generations have", () => {
  expect(
    brokenTemplates({
      good: '{{#if (eq a 1)}}{{localize "X"}}{{/if}}{{> partial}}',
      removed: "{{#select a}}{{/select}}",
      unclosed: "{{#if a}}",
    }),
  ).toEqual([expect.stringMatching(/^removed: Foundry has no helper select/), expect.stringMatching(/^unclosed: /)]);
});

test("a counted icon has a different image for 1 to 20 and for more; others have one", () => {
  const system = scratch();
  const statuses = {
    slow: { icon: "snail", group: "condition", counters: true },
    dead: { icon: "tombstone", group: "effect" },
  } as const;
  const icons = [...statusIcons(statuses, ["frog"]), ...mentionedIcons({ file: "url(../icons/game/ant.svg)" })];
  expect(writeIcons(icons, system)).toEqual([]);

  const images = contents(join(system, "icons"));
  expect(new Set(Object.values(images)).size).toBe(22 + 1 + 22 + 1);
  expect(Object.keys(images)).toEqual(
    expect.arrayContaining(["status/slow-1.svg", "status/slow-20plus.svg", "condition/frog-20.svg", "game/ant.svg"]),
  );
  for (const image of Object.values(images)) expect(image).not.toMatch(/<text|undefined|currentColor/);
});
