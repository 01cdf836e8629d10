import type { Data } from "../../objects.ts";
import { ATTRIBUTES } from "./models.ts";

const modifiers = (values: number[]) => Object.fromEntries(ATTRIBUTES.map((id, place) => [id, { mod: values[place] }]));

function character(
  name: string,
  [calling, perLevel, fortitude]: [string, number, number],
  mods: number[],
  more: Data[] = [],
  skills = {},
): Data {
  const items = [
    { name: "Human", type: "ancestry", system: { hp: 8 } },
    { name: calling, type: "class", system: { hp: perLevel, savingThrows: { fortitude, reflex: 1, will: 2 } } },
    ...more,
  ];
  const attributes = { hp: { value: 8 + 2 * (perLevel + mods[2]!) } };
  return {
    name,
    type: "character",
    items,
    system: { abilities: modifiers(mods), details: { level: { value: 2 } }, attributes, skills },
  };
}

function npc(
  name: string,
  traits: string[],
  hp: number,
  fortitude: number,
  items: Data[],
  immune: string[] = [],
): Data {
  const saves = { fortitude: { value: fortitude }, reflex: { value: 4 }, will: { value: 3 } };
  const attributes = { hp: { value: hp, max: hp }, immunities: immune.map((type) => ({ type })) };
  return {
    name,
    type: "npc",
    items,
    system: { abilities: modifiers([1, 1, 2, -4, 0, -2]), saves, attributes, traits: { value: traits } },
  };
}

const melee = (name: string, damageType: string, effects: string[] = []) => ({
  name,
  type: "melee",
  system: { damageRolls: { first: { damage: "2", damageType } }, attackEffects: { value: effects } },
});

const ironStomach = {
  name: "Iron Stomach",
  type: "feat",
  system: {
    rules: [
      {
        key: "FlatModifier",
        selector: "saving-throw",
        type: "circumstance",
        value: 2,
        predicate: ["item:trait:disease"],
      },
    ],
  },
};

const ditchFever = {
  name: "Ditch Fever",
  type: "action",
  system: {
    slug: "ditch-fever",
    traits: { value: ["disease"] },
    description: {
      value: `<p><strong>Saving Throw</strong> @Check[fortitude|dc:15]</p>
<p><strong>Onset</strong> 1 day</p>
<p><strong>Stage 1</strong> fatigued (1 day)</p>
<p><strong>Stage 2</strong> @Damage[1d4[poison]] damage and enfeebled 1 (2 days)</p>`,
    },
  },
};

export const party = [
  character("Hedda", ["Fighter", 10, 2], [4, 1, 2, 0, 1, 0], [ironStomach]),
  character("Corin", ["Wizard", 6, 1], [0, 2, 0, 4, 1, 1]),
  character("Isaude", ["Druid", 8, 1], [0, 1, 1, 0, 4, 1], [], { medicine: { rank: 1 } }),
];

export const foes = [
  npc("Ditch Rat", ["animal"], 9, 5, [melee("Jaws", "piercing", ["ditch-fever"]), ditchFever]),
  npc("Bog Walker", ["undead"], 30, 7, [melee("Fist", "bludgeoning")], ["disease", "poison"]),
];
