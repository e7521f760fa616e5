/** What the random run needs of each game. Every blow is worked out from the book, and calls none of the rules. */
import { test as amake } from "./amake-world.ts";
import { test as odessa } from "./odessa-world.ts";
import { test as oldschool } from "./oldschool-world.ts";
import type { Placing } from "./world.ts";
import { test as zhita } from "./zhita-world.ts";

export type Dice = { slot: string; dice: { faces: number[] }[] }[];

/** A stored number of a hero's, or of their item with this key. */
export interface Purse {
  item?: string;
  path: string;
  /** What it holds after the attacks and rerolls that stand. */
  after(paid: { attacks: number; rerolls: number }): number;
}

export interface RandomGame {
  key: string;
  test: typeof zhita;
  /** How many actions the suite has time for. */
  actions: number;
  hero: Placing;
  /** How many actions one hero's rerolls last for. A longer run gives each player more heroes. */
  lasts: number;
  weapon: { key: string; mode?: string };
  /** How the id of the offer starts. */
  reroll: string;
  purses: Purse[];
  /** Never falls, and no harm changes what a blow does to it, so the order of blows is no matter. */
  foe: Placing;
  /** Wounds, or points lost. */
  harm: string;
  /** What a blow that `tells` gives. */
  condition?: string;
  blowOf(dice: Dice): { tells: boolean; harm: number };
}

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const totals = (thrown: Dice, slot: RegExp) =>
  thrown.filter((each) => slot.test(each.slot)).flatMap(({ dice }) => dice.map(({ faces }) => sum(faces)));

/** The best die of all tries against a number, then damage with a d6 for a raise, at a Hardy foe. */
const savageBlow = (target: number, toughness: number) => (thrown: Dice) => {
  const best = Math.max(...totals(thrown, /^trait:\d+$/));
  const damage = best < target ? 0 : sum(totals(thrown, best < target + 4 ? /^damage$/ : /^(damage|raise)$/));
  return { tells: damage >= toughness, harm: Math.max(0, Math.floor((damage - toughness) / 4)) };
};

const SAVAGE = { reroll: "reroll", harm: "system.wounds", condition: "shaken" };
const ROUNDS = 999;
const raising = (stat: string, value: number, length = 1) => Array.from({ length }, () => ({ stat, value }));

export const RANDOM_GAMES: RandomGame[] = [
  {
    ...SAVAGE,
    key: "zhita",
    test: zhita,
    actions: 1000,
    hero: { key: "ila-tavi", items: { spear: { carry: "oneHand" }, "dried-head": { quantity: 500 } } },
    lasts: 1000,
    weapon: { key: "spear", mode: "melee" },
    purses: [{ item: "dried-head", path: "system.quantity", after: ({ rerolls }) => 500 - rerolls }],
    // Tough enough that none nears the 20 wounds that a sheet can hold.
    foe: { key: "boar", system: { woundLimit: 19, "adjust.toughness": 8 }, items: { "abilities/hardy": {} } },
    blowOf: savageBlow(5, 14),
  },
  {
    ...SAVAGE,
    key: "odessa",
    test: odessa,
    actions: 150,
    hero: { key: "stepan-koval", system: { chips: 99 }, items: { mosin: { shots: ROUNDS, loaded: ROUNDS } } },
    lasts: 500,
    weapon: { key: "mosin" },
    purses: [
      { path: "system.chips", after: ({ rerolls }) => 99 - rerolls },
      { item: "mosin", path: "system.loaded", after: ({ attacks }) => ROUNDS - attacks },
    ],
    foe: {
      key: "raider",
      system: { "adjust.toughness": 11 },
      items: { "abilities/hardy": { modifiers: raising("woundLimit", 19) } },
    },
    blowOf: savageBlow(4, 16),
  },
  {
    key: "oldschool",
    test: oldschool,
    actions: 150,
    hero: { key: "borislav", items: { "feats/divine-favour": {} } },
    lasts: 100,
    weapon: { key: "longsword", mode: "melee" },
    reroll: "favour",
    // Undo gives the one favour back, so a redo can leave two standing that used it.
    purses: [{ path: "system.favourUsed", after: ({ rerolls }) => Math.min(1, rerolls) }],
    foe: { key: "goblin", system: { "own.hp": 9999 } },
    harm: "system.damage",
    // d20 + 1 against AC 10, then d8 + 2, twice over on a 20. Divine Favour keeps the better throw.
    blowOf(thrown) {
      const face = Math.max(...totals(thrown, /^attack/));
      const harm = face + 1 < 10 ? 0 : (Math.max(...totals(thrown, /^damage/)) + 2) * (face === 20 ? 2 : 1);
      return { tells: harm > 0, harm };
    },
  },
  {
    key: "amake",
    test: amake,
    actions: 150,
    hero: {
      key: "vera-lanskaya",
      items: {
        "merits/lucky": { modifiers: raising("rerolls", 20) },
        "light-pistol": { shots: ROUNDS, loaded: ROUNDS },
      },
    },
    lasts: 200,
    weapon: { key: "light-pistol" },
    reroll: "luck",
    purses: [
      { path: "system.used.luck", after: ({ rerolls }) => rerolls },
      { item: "light-pistol", path: "system.loaded", after: ({ attacks }) => ROUNDS - attacks },
    ],
    foe: { key: "bystander", items: { "merits/huge": { modifiers: raising("maxHealth", 99, 40) } } },
    harm: "system.damage",
    // The last roll stands: from Defence 10 to the target 80 it deals what it shows, up to 40, and a 01 deals 40.
    blowOf(thrown) {
      const whole = totals(thrown, /./).at(-1);
      const harm = whole === 1 ? 40 : whole >= 10 && whole <= 80 ? Math.min(whole, 40) : 0;
      return { tells: harm > 0, harm };
    },
  },
];
