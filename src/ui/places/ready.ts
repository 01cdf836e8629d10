type Hazard = [affliction: string, interval: string, chance: number];

/** Places to travel through, with the usual days of the journey. Each hazard is a key of the compendium. */
export const READY_PLACES = {
  swamp: {
    icon: "mosquito",
    days: 7,
    hazards: [
      ["marsh-fever", "1 day", 10],
      ["bloody-flux", "1 day", 4],
      ["trench-foot", "2 days", 8],
      ["snake-venom", "1 day", 2],
    ],
  },
  voyage: {
    icon: "sailboat",
    days: 60,
    hazards: [
      ["seasickness", "1 week", 10],
      ["scurvy", "30 days", 15],
      ["gaol-fever", "1 week", 2],
      ["spoiled-meat", "1 week", 4],
    ],
  },
  siege: {
    icon: "chess-rook",
    days: 30,
    hazards: [
      ["bloody-flux", "3 days", 5],
      ["gaol-fever", "1 week", 5],
      ["beggars-itch", "1 week", 12],
      ["battle-horrors", "10 days", 5],
    ],
  },
  sewer: {
    icon: "water",
    days: 1,
    hazards: [
      ["sewer-shakes", "4 hours", 6],
      ["travellers-gripes", "4 hours", 8],
      ["chokedamp", "4 hours", 2],
    ],
  },
  desert: {
    icon: "sun",
    days: 10,
    hazards: [
      ["sunstroke", "1 day", 2],
      ["sand-eye", "1 day", 4],
      ["scorpion-sting", "1 day", 2],
    ],
  },
  winter: {
    icon: "snowflake",
    days: 10,
    hazards: [
      ["freezing", "1 day", 2],
      ["snow-blindness", "1 day", 4],
      ["grippe", "2 days", 8],
      ["common-cold", "2 days", 20],
    ],
  },
} satisfies Record<string, { icon: string; days: number; hazards: Hazard[] }>;

export type ReadyPlace = keyof typeof READY_PLACES;
