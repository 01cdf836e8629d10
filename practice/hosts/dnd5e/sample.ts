import type { Data } from "../../objects.ts";
import { ABILITIES } from "./config.ts";

const scores = (values: number[], saves: string[] = []) =>
  Object.fromEntries(
    ABILITIES.map((id, place) => [id, { value: values[place], proficient: Number(saves.includes(id)) }]),
  );

const weapon = (name: string, number: number, type: string) => ({
  name,
  type: "weapon",
  system: { identifier: name.toLowerCase(), damage: { base: { number, denomination: 4, types: [type] } } },
});

function character(name: string, [calling, die]: [string, number], hp: number, system: Data): Data {
  const items = [
    { name: calling, type: "class", system: { levels: 3, hd: { denomination: `d${die}` } } },
    { name: "Human", type: "race", system: { type: { value: "humanoid", subtype: "" }, movement: { walk: 30 } } },
  ];
  return { name, type: "character", items, system: { ...system, attributes: { hp: { value: hp } } } };
}

function npc(name: string, type: string, hp: number, system: Data, item: Data): Data {
  const attributes = { hp: { value: hp, max: hp }, movement: { walk: 30 } };
  return {
    name,
    type: "npc",
    items: [item],
    system: { ...system, attributes, details: { type: { value: type }, cr: 0.5 } },
  };
}

export const party = [
  character("Hedda", ["Fighter", 10], 28, {
    abilities: scores([16, 12, 14, 10, 11, 9], ["str", "con"]),
    traits: { dr: { value: ["poison"] } },
  }),
  character("Corin", ["Wizard", 6], 14, { abilities: scores([8, 14, 10, 16, 12, 11], ["int", "wis"]) }),
  character("Isaude", ["Druid", 8], 21, {
    abilities: scores([10, 12, 13, 11, 16, 10], ["int", "wis"]),
    skills: { med: { value: 1 } },
  }),
];

// Like dnd5e's own undead, this one is not immune to `diseased`.
const unliving = { di: { value: ["poison"] }, ci: { value: ["exhaustion", "poisoned"] } };

export const foes = [
  npc("Ditch Rat", "beast", 7, { abilities: scores([8, 14, 12, 2, 10, 4]) }, weapon("Bite", 2, "piercing")),
  npc(
    "Bog Walker",
    "undead",
    20,
    { abilities: scores([14, 7, 15, 4, 7, 5]), traits: unliving },
    weapon("Slam", 3, "bludgeoning"),
  ),
];
