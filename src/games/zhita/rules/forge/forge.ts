import { shown } from "../../../../core/rules/arguments.ts";
import { TERRAINS, priceOf } from "../gear.ts";
import type { Terrain } from "../market.ts";
import { copiesOf } from "./blueprint.ts";
import { armsOf, complexityOf, garmentOf, weightOf } from "./formula.ts";
import { type Fault, MAX_NAME, attemptName, writeName } from "./true-name.ts";

export interface Forged {
  /** Technical Complexity in the given terrain. */
  complexity: number;
  /** In eggs, or null if it is not sold. */
  price: number | null;
  /** In hens, of one item. */
  weight: number;
  /** How many items the price buys: two if the name is Paired. */
  count: number;
  /** The name in its usual order and gender. */
  name: { en: string; ru: string };
  /** Null for a name from the armour lists. `die` is a number of sides, 0 for none; `range` is the short range. */
  weapon: { die: number; reach: number; range: number; ap: number; reload: number; properties: string[] } | null;
  /** Null for a name from the weapon lists. `fits` is the Size it is made for. */
  armor: { value: number; covers: string[]; fits: number } | null;
}

/** Plain Node has no language files, so these are for programmers, and in English. */
function explained({ reason, word, other }: Fault): string {
  return {
    blank: "the true name is empty",
    tooLong: `the true name is too long: over ${MAX_NAME} characters`,
    unknown: `unknown word "${word}"; did you mean "${other}"?`,
    unknownPart: `unknown body part "${word}"; did you mean "${other}"?`,
    noNoun: "the true name has no noun",
    twoNouns: `a true name has one noun, but got "${other}" and "${word}"`,
    notArms: `"${word}" is from the armour lists, and the noun is from the weapon lists`,
    notArmor: `"${word}" is from the weapon lists, and the noun is from the armour lists`,
    stone: `"${word}" is a material of the armour lists; a weapon is of stone unless it names another`,
    repeated: `the word "${word}" is repeated`,
    twoMaterials: `a true name has at most one material, but got "${other}" and "${word}"`,
    twoSizes: `a true name has at most one size, but got "${other}" and "${word}"`,
    needsPart: `"${word}" needs a body part: for the arms, legs, head or eyes (для рук, ног, головы, глаз)`,
    strayPart: `no word in the name takes the body part "${word}"`,
  }[reason];
}

function fail(message: string): never {
  throw new TypeError(`zhita.forge: ${message}`);
}

/** The item that a true name describes, by the formula. The name may be in Russian or English. */
export function forge(trueName: string, terrain: Terrain): Forged {
  if (typeof trueName !== "string") fail(`trueName must be text, but got ${shown(trueName)}`);
  if (!TERRAINS.includes(terrain)) fail(`terrain must be one of ${TERRAINS.join(", ")}, but got ${shown(terrain)}`);
  const name = attemptName(trueName);
  if (name.fault) fail(explained(name.fault));

  const complexity = complexityOf(name.words)[terrain];
  const { die, reach, range, ap, reload, properties } = armsOf(name);
  const { armor: value, covers, fits } = garmentOf(name);
  return {
    complexity,
    price: priceOf(complexity),
    weight: weightOf(name),
    count: copiesOf(name),
    name: { en: writeName({ ...name, language: "en" }), ru: writeName({ ...name, language: "ru" }) },
    weapon: name.list === "arms" ? { die, reach, range, ap, reload, properties: [...properties] } : null,
    armor: name.list === "armor" ? { value, covers, fits } : null,
  };
}
