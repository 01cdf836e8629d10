import { expect, test } from "vitest";
import { blockInItem, blockText } from "../../src/import/blocks/pf2e.ts";
import { readPf2eItem } from "../../src/import/read.ts";
import { writeStage } from "../../src/import/short-forms.ts";
import { afflictionsIn, mistakesIn, notesOn } from "./reading.ts";

const RUN_IN = `Newt Spit (poison, virulent) Saving Throw DC 18 Fortitude; Onset 1d4 minutes; Maximum Duration 1 hour; \
Stage 1 1d6 poison damage and off-guard (1 round); Stage 2 2d6+1 poison damage, 1d4 acid damage, and enfeebled 2 \
(1d4 rounds); Stage 3 as stage 2; Stage 4 dead`;
const SECOND = {
  length: "1d4 rounds",
  symptoms: "",
  harm: [
    { dice: "2d6+1", type: "poison" },
    { dice: "1d4", type: "acid" },
  ],
  conditions: [{ name: "enfeebled", value: 2 }],
};
const item = (...paragraphs) => ({
  name: "Newt Spit",
  system: {
    description: { value: paragraphs.map((each) => `<p>${each}</p>`).join("\n") },
    traits: { value: ["poison", "virulent"] },
  },
});
const marked = (save, onset, first, second) =>
  JSON.stringify(
    item(
      `<strong>Saving Throw</strong> ${save}`,
      `<strong>Onset</strong>&nbsp;${onset}`,
      "<strong>Maximum Duration</strong> 1 hour;",
      `<strong>Stage 1</strong>${first}(1 round)`,
      `<b>Stage 2:</b> ${second}`,
      "<strong>Stage 3</strong> As Stage 2; <strong>Stage 4</strong> dead.",
    ),
  );
const LINES = RUN_IN.replace(") Saving", ")\nSaving").replaceAll("; ", "\n");
const LABELS = /Saving Throw|Onset|Maximum Duration|Stage \d/g;
const withStages = (stages) => `Newt Spit (poison) Saving Throw DC 18 Fortitude; ${stages}`;

test("a book's run-in text is a staged affliction", () => {
  expect(afflictionsIn(RUN_IN)).toMatchObject([
    {
      name: "Newt Spit",
      kind: "staged",
      subtype: "poison",
      tags: ["poison", "virulent"],
      virulent: true,
      save: { attribute: "vigor", dc: 18, degrees: true },
      incubation: "1d4 minutes",
      duration: "1 hour",
      stages: [
        { length: "1 round", harm: [{ dice: "1d6", type: "poison" }], conditions: [{ name: "off-guard" }] },
        SECOND,
        SECOND,
        { dies: true },
      ],
    },
  ]);
});

test.each(
  Object.entries({
    "a word to a line": RUN_IN.replace(/(?<=\).*) /g, "\r\n"),
    "a column with hyphens": RUN_IN.replace("enfeebled", "enfee-\nbled").replace("off-", "off-\n"),
    "no-break spaces": RUN_IN.replaceAll(" ", "\u00a0"),
    "a label to a line": LINES,
    "blank lines": LINES.replaceAll("\n", "\n\n"),
    colons: LINES.replace(LABELS, "$&:"),
    "colons, and the name as a field": `Name: Newt Spit\nTraits: poison, virulent\n${LINES.replace(/.*\n/, "").replace(LABELS, "$&:")}`,
    tabs: LINES.replace(/(Saving Throw|Onset|Maximum Duration|Stage \d) /g, "$1\t"),
    "no punctuation between parts": RUN_IN.replaceAll(";", ""),
    "lines that have run together": LINES.replaceAll("\n", ""),
    "a Markdown table": LINES.replace(/(Saving Throw|Onset|Maximum Duration|Stage \d) (.*)/g, "| $1 | $2 |"),
    "lower-case labels": RUN_IN.replace(LABELS, (label) => label.toLowerCase()),
    "upper-case labels": RUN_IN.replace(LABELS, (label) => label.toUpperCase()),
    "other labels": RUN_IN.replace("Saving Throw DC 18 Fortitude", "Save Fort DC 18")
      .replace("Maximum", "Max.")
      .replace("Onset", "Incubation")
      .replace("Stage 1", "Stage One —")
      .replace("Stage 2", "Stage II."),
    Markdown: `## ${LINES.replace(LABELS, "- **$&**").replace("off-guard", "[off-guard](https://example.com/a)")}`,
    "a heading and a line of traits": LINES.replace(" (poison, virulent)", " Item 3\nPoison Virulent"),
    "tags in braces": RUN_IN.replace("DC 18", "{@dc 18}").replace("1d6", "{@damage 1d6}"),
    "today's links": marked(
      "@Check[fortitude|dc:18|traits:poison]",
      "[[/gmr 1d4 #Wait]]{1d4 minutes}",
      "@Damage[1d6[poison]] damage and @UUID[Compendium.pf2e.conditionitems.Item.Off-Guard]",
      "@Damage[(2d6+1)[poison],1d4[acid]|options:x] damage and @UUID[Compendium.a.b.Item.x1]{Enfeebled 2} ([[/r 1d4]] rounds)",
    ),
    "typed rolls": marked(
      "@Check[type:fortitude|dc:18]{Fortitude}",
      "[[/br 1d4 #minutes]]",
      "[[/r 1d6[poison]]] damage and off guard",
      "[[/r {2d6+1}[poison]]]{2d6+1 poison damage} plus [[/r (1d4)[acid]]]{1d4} acid damage, enfeebled 2 (1d4 rounds)",
    ),
    "spans and flavoured rolls": marked(
      '<span data-pf2-dc="18" data-pf2-check="fortitude">Fortitude</span>',
      "[[/r 1d4 #minutes]] minutes",
      "[[/r 1d6 # poison damage]] poison damage and @Compendium[pf2e.conditionitems.Off-Guard]{Off-Guard}",
      "[[/r 2d6+1#poison]] damage, 1d4 acid &amp; @Compendium[a.b.Enfeebled]{Enfeebled} 2 (1d4 rounds)",
    ),
  }),
)("%s: the same affliction, with nothing to flag", (_, block) => {
  expect(afflictionsIn(block)).toEqual(afflictionsIn(RUN_IN));
  expect(notesOn(block)).toEqual([]);
});

test.each([
  ["carrier with no ill effect (1 day)", "no effect (1 day)"],
  ["the target takes 7 (2d6) necrotic damage and is poisoned (1 hour)", "2d6 necrotic damage; poisoned (1 hour)"],
  ["two levels of exhaustion (1 day)", "exhaustion 2 (1 day)"],
  ["as stage 1, except clumsy 3", "1d6 poison damage; clumsy 3 (1 round)"],
  ["as stage 1, but 2d6 poison damage (1 day)", "2d6 poison damage; clumsy 1 (1 day)"],
  ["as stage 1 plus 1 poison damage", "1d6 poison damage; 1 poison damage; clumsy 1 (1 round)"],
  ["(1 day) 2d6 poison + slowed 1", "2d6 poison damage; slowed 1 (1 day)"],
  ["dazzled [1 hour]", "dazzled (1 hour)"],
  ["dazzled; 1d4 hours", "dazzled (1d4 hours)"],
  ["the victim dies.", "dead"],
])("the stage %j is understood", (text, read) => {
  const block = withStages(`Stage 1 1d6 poison damage and clumsy 1 (1 round); Stage 2 ${text}`);
  expect(writeStage(afflictionsIn(block)[0].stages[1])).toBe(read);
  expect(notesOn(block)).toEqual([]);
});

test.each([
  ["sickened 1 and smells of eggs, strongly (1 day)", "sickened 1; symptoms: smells of eggs, strongly (1 day)"],
  ["paralyzed for 1d4 hours (1 day)", "paralyzed; symptoms: paralyzed for 1d4 hours (1 day)"],
  ["1d6 persistent fire damage (1 day)", "1d6 fire damage; symptoms: 1d6 persistent fire damage (1 day)"],
  ["confused (see below; 1 day)", "confused; symptoms: confused (see below) (1 day)"],
  ["blinded or deafened (1 day)", "symptoms: blinded or deafened (1 day)"],
  ["if it runs, 1d6 fire damage and prone (1 day)", "symptoms: if it runs, 1d6 fire damage and prone (1 day)"],
  ["dies unless fed (1 day)", "symptoms: dies unless fed (1 day)"],
  ["dead skin flakes off (1 day)", "symptoms: dead skin flakes off (1 day)"],
  ["can't recover from sickened (1 day)", "symptoms: can't recover from sickened (1 day)"],
  ["as stage 5 (1 day)", "symptoms: as stage 5 (1 day)"],
])("the stage %j is kept as text, and flagged", (text, read) => {
  const block = withStages(`Stage 1 ${text}`);
  expect(writeStage(afflictionsIn(block)[0].stages[0])).toBe(read);
  expect(notesOn(block)).toEqual([expect.stringContaining("In stage 1, ")]);
});

test.each([
  [withStages("Stage 1 dazzled"), "Stage 1 has no length"],
  [withStages("Stage 1 dazzled (1 day); Stage 3 dead"), '"Stage 3" is out of order'],
  [withStages("Onset 1 day after the bite; Stage 1 dead"), '"after the bite" is not understood'],
  [withStages("Stage 1 dead\n\nSpecial It rises again."), '"Special It rises again." comes after the last stage'],
  ["Itch\nSaving Throw DC 9 Will; Stage 1 dead", "so it is taken for a disease"],
  ["Itch (disease) Make a DC 9 Wisdom saving throw. Stage 1 dead", '"DC 9 Wisdom", is taken from the text'],
])("%j is read, with a note", (block, note) => {
  expect(mistakesIn(block)).toEqual([]);
  expect(notesOn(block)).toEqual([expect.stringContaining(note)]);
});

test.each([
  ["Bog Itch. Whoever wades must pass a DC 12 Constitution saving throw or itch.", "gives a save (DC 12 Constitution)"],
  ["Bog Itch\nType disease; Save Fortitude DC 14\nFrequency 1/day", "but no numbered stages"],
  ["Itch (curse) Saving Throw Will; Stage 1 dead", 'The save "Will" needs both a DC'],
  ["Itch (curse) Stage 1 dead", "This stat block has no save."],
  [withStages("Onset a few days; Stage 1 dead"), 'Incubation: "a few days" does not say how long.'],
  [`${RUN_IN} ${RUN_IN}`, "more than one Stage 1"],
])("%j is refused with its cause", (block, mistake) => {
  expect(mistakesIn(block)).toEqual([expect.stringContaining(mistake)]);
});

test("blocks with an empty line between them are several afflictions, and one with no name is given one", () => {
  const blocks = `${RUN_IN.replace(/.*?\) /, "")}\n\n${RUN_IN}\n\n${RUN_IN.replace("Newt Spit", "St. Elm's Spit (Greater)")}`;
  const names = afflictionsIn(blocks, { unnamed: "Something" }).map(({ name }) => name);
  expect(names).toEqual(["Something", "Newt Spit", "St. Elm's Spit (Greater)"]);
});

test("an Item's prose is its description, even where it names a stage, or GM notes if any of it was secret", () => {
  const [prose, rules] = ["Stage 1 of it is mild. Few reach Stage 2.", "Saving Throw DC 9 Will; Stage 1 dead"];
  expect(readPf2eItem(item(prose, rules))).toMatchObject({
    definition: { description: prose },
    mistakes: [],
    notes: [],
  });
  const { definition } = readPf2eItem(item(`<span data-visibility="gm">${prose}</span>`, rules));
  expect(definition).toMatchObject({ description: "", gmNotes: prose });
  expect(afflictionsIn(blockText(blockInItem(item(prose, rules))))).toEqual([
    readPf2eItem(item(prose, rules)).definition,
  ]);
});

test.each([item("A sword."), { name: "Sword" }, null])("%j has no definition, and a mistake says so", (data) => {
  expect(readPf2eItem(data)).toMatchObject({ definition: undefined, mistakes: [expect.anything()] });
});

test.each(["(", "[", "@a[", " ", ", ", "Stage 1 ", "DC 1", "<b>", "*", "\n"])(
  "a flood of %j gets an answer",
  (unit) => {
    const block = withStages(`Stage 1 x${unit.repeat(90_000 / unit.length)}x`);
    expect([...mistakesIn(block), ...notesOn(block)]).not.toEqual([]);
  },
);
