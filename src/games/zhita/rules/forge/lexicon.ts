/** The words that true names are made of, with the numbers that each brings. */
import type { Language } from "../../../../core/system.ts";
import type { BodyPart } from "../body.ts";
import type { Property, TERRAINS } from "../gear.ts";

export const LISTS = ["arms", "armor"] as const;
export type List = (typeof LISTS)[number];

export const WORD_KINDS = ["noun", "material", "size", "adjective"] as const;

/** Where a word is at home. */
export type Source = "common" | (typeof TERRAINS)[number] | "palace";

interface Effects {
  /** Added to the weight, before any `times`. */
  weight?: number;
  times?: number;
  /** Sets the weight to 1, whatever else is said. */
  light?: true;
  /** Gives a d4. */
  die?: true;
  /** Moves the die up. */
  steps?: number;
  /** Added to a shooter's short range. */
  shot?: number;
  property?: Property;
  armor?: number;
  /** The Size of the creature it is made for. */
  fits?: number;
  covers?: BodyPart[];
  /** It covers a part that the name must say. */
  forPart?: true;
}

export interface Word extends Effects, Record<Language, string> {
  key: string;
  list: List;
  kind: (typeof WORD_KINDS)[number];
  source: Source;
  /** The highest roll that gives it in the random generator: of a d20 for a noun, otherwise of 3d10. */
  roll: number;
}

type Row = [key: string, en: string, ru: string, source: Source, roll: number, effects?: Effects];

function rows(list: List, kind: Word["kind"], table: Row[]): Word[] {
  return table.map(([key, en, ru, source, roll, effects]) => ({ key, list, kind, en, ru, source, roll, ...effects }));
}

/** In the order in which a name is written. A word in both lists is two words, and the weapon's key ends in `Arms`. */
// prettier-ignore
export const WORDS: readonly Word[] = [
  ...rows("arms", "adjective", [
    ["pairedArms", "paired",     "парный",           "coast",     11],
    ["splendid",   "splendid",   "замечательный",    "common",    24],
    ["sturdy",     "sturdy",     "прочный",          "common",    16],
    ["accurate",   "accurate",   "точный",           "common",    25, { shot: 4 }],
    ["balanced",   "balanced",   "сбалансированный", "forest",    12],
    ["sharp",      "sharp",      "острый",           "common",    13, { die: true }],
    ["taut",       "taut",       "тугой",            "forest",    23, { weight: 1, shot: 8 }],
    ["long",       "long",       "длинный",          "mountains", 18, { weight: 1, steps: 2 }],
    ["thick",      "thick",      "толстый",          "mountains", 20, { weight: 2 }],
    ["heavy",      "heavy",      "тяжёлый",          "common",    17, { steps: 1 }],
    ["wavy",       "wavy",       "волнистый",        "palace",     6],
    ["reinforced", "reinforced", "укреплённый",      "mountains", 15],
    ["grasping",   "grasping",   "цепкий",           "coast",     19, { property: "grasping" }],
    ["folding",    "folding",    "складной",         "coast",      7, { light: true }],
    ["returning",  "returning",  "возвращающийся",   "coast",     26, { property: "returning" }],
    ["throwing",   "throwing",   "метательный",      "coast",     10],
    ["musical",    "musical",    "музыкальный",      "common",    28, { property: "musical" }],
    ["mechanical", "mechanical", "механический",     "mountains",  8],
    ["incendiary", "incendiary", "зажигательный",    "palace",     5],
    ["shock",      "shock",      "шоковый",          "palace",     4],
    ["firearm",    "firearm",    "огнестрельный",    "palace",    30, { weight: 1, shot: 4 }],
  ]),
  ...rows("arms", "material", [
    ["woodenArms", "wooden",     "деревянный",       "common",    14],
    ["copperArms", "copper",     "медный",           "mountains", 21],
    ["boneArms",   "bone",       "костяной",         "forest",    22],
    ["coral",      "coral",      "коралловый",       "palace",     9],
  ]),
  ...rows("arms", "noun", [
    ["tool",       "tool",       "инструмент",       "common",    15, { property: "sheath" }],
    ["pole",       "pole",       "дрын",             "common",     6, { weight: 1 }],
    ["pacifier",   "pacifier",   "успокоитель",      "common",    11, { die: true, property: "nonlethal" }],
    ["projectile", "projectile", "снаряд",           "common",     4, { die: true }],
    ["coverer",    "coverer",    "укрыватель",       "common",     8, { weight: 2 }],
    ["shooter",    "shooter",    "стрелятель",       "forest",    17, { die: true, shot: 4 }],
    ["wristlet",   "wristlet",   "наручник",         "forest",    19],
    ["bomber",     "bomber",     "бомбитель",        "mountains", 20],
    ["crusher",    "crusher",    "крушитель",        "mountains", 18],
    ["thrower",    "thrower",    "метатель",         "coast",      2, { property: "thrower" }],
    ["rarity",     "rarity",     "раритет",          "coast",     13],
    ["ward",       "ward",       "оберег",           "palace",     1],
  ]),
  ...rows("armor", "adjective", [
    ["paired",     "paired",     "парная",           "coast",     28],
    ["fancy",      "fancy",      "нарядная",         "common",    11],
    ["fearsome",   "fearsome",   "устрашающая",      "forest",    23],
    ["awkward",    "awkward",    "неудобная",        "common",     4],
    ["roomy",      "roomy",      "просторная",       "common",    14],
    ["spiked",     "spiked",     "шипастая",         "forest",     3],
    ["slipOn",     "slip-on",    "накидываемая",     "common",    20],
    ["composite",  "composite",  "составная",        "palace",     5, { weight: -1 }],
    ["cargo",      "cargo",      "грузовая",         "common",    21, { weight: 1 }],
    ["healers",    "healer's",   "знахарская",       "forest",    25, { weight: 1 }],
    ["pchits",     "pchits's",   "пчичья",           "coast",     27, { weight: 1 }],
    ["safe",       "safe",       "безопасная",       "common",    18, { weight: 1, forPart: true }],
  ]),
  ...rows("armor", "size", [
    ["small",       "small",       "маленькая",      "common",    26, { fits: -1, weight: -1 }],
    ["large",       "large",       "большая",        "common",    10, { fits: 1, weight: 1 }],
    ["huge",        "huge",        "огромная",       "common",     6, { fits: 2, weight: 1, times: 2 }],
    ["giant",       "giant",       "гигантская",     "palace",    24, { fits: 3, weight: 1, times: 3 }],
    ["elephantine", "elephantine", "слоновья",       "palace",    30, { fits: 4, weight: 2, times: 3 }],
  ]),
  ...rows("armor", "material", [
    ["cloth",      "cloth",      "тряпичная",        "common",    16, { armor: 0 }],
    ["leather",    "leather",    "кожаная",          "coast",     13, { armor: 1 }],
    ["wooden",     "wooden",     "деревянная",       "common",     9, { armor: 2, weight: 1 }],
    ["bone",       "bone",       "костяная",         "forest",    22, { armor: 2 }],
    ["copper",     "copper",     "медная",           "mountains", 29, { armor: 3, weight: 1, times: 2 }],
    ["stone",      "stone",      "каменная",         "mountains",  7, { armor: 4, weight: 2, times: 2 }],
  ]),
  ...rows("armor", "noun", [
    ["armor",      "armour",     "броня",            "common",    16, { covers: ["torso"], forPart: true, times: 2 }],
    ["guard",      "guard",      "защита",           "common",     7, { forPart: true }],
    ["clothing",   "clothing",   "одежда",           "common",    12, { covers: ["torso", "arms", "legs"] }],
    ["hat",        "hat",        "шапка",            "common",     3, { covers: ["head"], weight: -2 }],
    ["bag",        "bag",        "сумка",            "common",    19, { light: true }],
    ["rope",       "rope",       "верёвка",          "common",    20],
  ]),
];

export const PARTS = ["arms", "legs", "head", "eyes"] as const;
export type Part = (typeof PARTS)[number];

const RUSSIAN_PARTS: Record<Part, string> = { arms: "рук", legs: "ног", head: "головы", eyes: "глаз" };

export function partWord(part: Part, language: Language): string {
  return language === "ru" ? RUSSIAN_PARTS[part] : part;
}

export function forPart(part: Part, language: Language): string {
  return `${language === "ru" ? "для" : "for the"} ${partWord(part, language)}`;
}

export function wordOf(key: string): Word | undefined {
  return WORDS.find((word) => word.key === key);
}

export function wordsOf(list: List, kind?: Word["kind"]): Word[] {
  return WORDS.filter((word) => word.list === list && (!kind || word.kind === kind));
}

export function isPairing({ en }: Word): boolean {
  return en === "paired";
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
