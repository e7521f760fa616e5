/** The numbers that follow from a true name. */
import { BODY_PARTS, type BodyPart } from "../body.ts";
import { type ARMOR_CATEGORIES, ARMOR_WORDS, ARMS_WORDS, type Arms, type Property } from "../gear.ts";
import type { Terrain } from "../market.ts";
import type { Word } from "./lexicon.ts";
import { type TrueName, has } from "./true-name.ts";

export const BASE_WEIGHT = 1;
export const USUAL_THROW = 3;
const SMALLEST_DIE = 4;
const DIE_STEP = 2;
const PIERCING = 2;
const HEAVIEST_ONE_HANDED = 2;
const LIGHTEST_UNSTABLE = 2;

export function costIn({ source }: Word, terrain: Terrain): number {
  return source === "common" || source === terrain ? 1 : 2;
}

function sum(words: readonly Word[], value: (word: Word) => number | undefined): number {
  return words.reduce((total, word) => total + (value(word) ?? 0), 0);
}

export function complexityOf(words: readonly Word[]): Record<Terrain, number> {
  const at = (terrain: Terrain): number => sum(words, (word) => costIn(word, terrain));
  return { forest: at("forest"), mountains: at("mountains"), coast: at("coast") };
}

export function weightOf({ words }: TrueName): number {
  if (words.some(({ light }) => light)) return BASE_WEIGHT;
  const added = BASE_WEIGHT + sum(words, ({ weight }) => weight);
  return Math.max(
    BASE_WEIGHT,
    words.reduce((weight, { times = 1 }) => weight * times, added),
  );
}

/** The words that make the damage die. With none to give a d4, Heavy and Long have nothing to step up. */
export function dieWords({ words }: TrueName): Word[] {
  const giver = words.findLast(({ die }) => die);
  if (giver) return [giver, ...words.filter(({ steps }) => steps)];
  return words.filter(({ key }) => key === "bomber");
}

function armsCategory(name: TrueName, die: number): Arms["category"] {
  if (has(name, "shooter")) return "ranged";
  if (has(name, "projectile")) return "ammunition";
  if (has(name, "bomber")) return "explosive";
  return die === 0 && ["coverer", "sturdy", "thick"].some((key) => has(name, key)) ? "shield" : "melee";
}

function dieOf(name: TrueName): number {
  const dice = dieWords(name);
  return dice.length > 0 ? SMALLEST_DIE + DIE_STEP * sum(dice, ({ steps }) => steps) : 0;
}

/** The weapon properties that one word brings to this name. */
export function propertiesFrom({ key, property }: Word, name: TrueName): Property[] {
  const weight = weightOf(name);
  if (key === "bomber") {
    const blast = dieOf(name) > SMALLEST_DIE ? "mediumBlast" : "smallBlast";
    return weight >= LIGHTEST_UNSTABLE ? [blast, "unstable"] : [blast];
  }
  if (property || !has(name, "shooter")) return property ? [property] : [];
  if (key === "firearm") return ["eggPerShot", "noStrengthCap"];
  return key === "mechanical" && weight <= HEAVIEST_ONE_HANDED ? ["oneHanded"] : [];
}

export function armsOf(name: TrueName): Omit<Arms, "unloaded"> & { words: string[] } {
  const shoots = has(name, "shooter");
  const [mechanical, firearm] = [shoots && has(name, "mechanical"), shoots && has(name, "firearm")];
  const die = dieOf(name);
  return {
    category: armsCategory(name, die),
    die: firearm ? die + DIE_STEP : die,
    ammunition: shoots ? die : SMALLEST_DIE,
    reach: has(name, "pole") ? 2 : 1,
    range: shoots ? sum(name.words, ({ shot }) => shot) : USUAL_THROW * (has(name, "throwing") ? 2 : 1),
    ap: mechanical || has(name, "reinforced") ? PIERCING : 0,
    reload: Number(mechanical),
    properties: name.words.flatMap((word) => propertiesFrom(word, name)),
    // On anything but a shooter, Sharp is all in the die.
    words: ARMS_WORDS.filter((key) => has(name, key) && (key !== "sharp" || shoots)),
  };
}

export function coveredBy({ key, covers = [], forPart }: Word, { parts }: TrueName): BodyPart[] {
  const part = forPart && parts[key];
  return part ? [...covers, part] : covers;
}

export interface Garment {
  category: (typeof ARMOR_CATEGORIES)[number];
  armor: number;
  covers: BodyPart[];
  fits: number;
  words: string[];
}

/** A net is carried to be thrown, and nobody puts one on for choice. */
function garmentCategory(name: TrueName, armor: number): Garment["category"] {
  if (has(name, "bag") || has(name, "rope") || (has(name, "slipOn") && has(name, "awkward"))) return "tool";
  if (has(name, "hat")) return "helmet";
  return armor > 0 && !has(name, "clothing") ? "armor" : "clothing";
}

export function garmentOf(name: TrueName): Garment {
  const material = sum(name.words, ({ armor }) => armor);
  const armor = has(name, "clothing") ? Math.floor(material / 2) : material;
  const covered = name.words.flatMap((word) => coveredBy(word, name));
  return {
    category: garmentCategory(name, armor),
    armor,
    covers: BODY_PARTS.filter((part) => covered.includes(part)),
    fits: sum(name.words, ({ fits }) => fits),
    words: ARMOR_WORDS.filter((key) => has(name, key)),
  };
}
