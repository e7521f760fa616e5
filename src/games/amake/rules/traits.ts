import { type Phrase, say } from "../../../core/rules/phrase.ts";

/** Ratings move by half-dots. */
export const STEP = 5;
export const DOT = 10;
export const AVERAGE = 20;
export const HUMAN_LIMIT = 50;
export const MAX_RATING = 100;

export const REALMS = ["mental", "physical", "social"] as const;
export type Realm = (typeof REALMS)[number];

/** Each in the order power, finesse, resistance. */
export const ATTRIBUTES_BY_REALM = {
  mental: ["intelligence", "wits", "resolve"],
  physical: ["strength", "dexterity", "stamina"],
  social: ["charisma", "manipulation", "conviction"],
} as const;
export type Attribute = (typeof ATTRIBUTES_BY_REALM)[Realm][number];
export const ATTRIBUTES: readonly Attribute[] = REALMS.flatMap((realm) => ATTRIBUTES_BY_REALM[realm]);

export const GROUPS = ["talent", "skill", "knowledge"] as const;
export type Group = (typeof GROUPS)[number];

/** Each Ability with the Attribute that one click pairs it with. */
const USUAL_PAIRS = {
  talent: [
    ["empathy", "wits"],
    ["intimidation", "charisma"],
    ["persuasion", "charisma"],
    ["streetwise", "wits"],
    ["subterfuge", "manipulation"],
    ["dodge", "dexterity"],
    ["brawl", "strength"],
    ["athletics", "dexterity"],
    ["alertness", "wits"],
    ["awareness", "wits"],
  ],
  skill: [
    ["animalKen", "charisma"],
    ["crafts", "dexterity"],
    ["drive", "dexterity"],
    ["firearms", "dexterity"],
    ["larceny", "dexterity"],
    ["stealth", "dexterity"],
    ["survival", "stamina"],
    ["weaponry", "strength"],
    ["performance", "charisma"],
    ["socialize", "charisma"],
  ],
  knowledge: [
    ["academics", "intelligence"],
    ["computer", "intelligence"],
    ["investigation", "intelligence"],
    ["medicine", "intelligence"],
    ["occult", "intelligence"],
    ["politics", "manipulation"],
    ["science", "intelligence"],
    ["law", "intelligence"],
    ["linguistics", "intelligence"],
    ["hearthWisdom", "intelligence"],
  ],
} as const;
export type Ability = (typeof USUAL_PAIRS)[Group][number][0];

export const STANDARD_ABILITIES: readonly { key: Ability; group: Group; usual: Attribute }[] = GROUPS.flatMap((group) =>
  USUAL_PAIRS[group].map(([key, usual]) => ({ key, group, usual })),
);
export const ABILITIES = STANDARD_ABILITIES.map(({ key }) => key);

export const POWER = "power";

/** Anything with a rating that can be rolled. */
export interface Trait {
  /** A standard trait's key, or an item's id. */
  key: string;
  label: Phrase;
  rating: number;
  kind: Group | "attribute" | "power" | "art" | "background";
  /** The key of the trait that is added to it unless another is picked. A Background has none. */
  usual: string | null;
  /** An Ability under a name of the player's own. */
  personal?: boolean;
  penumbra?: string;
}

export function abilitiesIn(group: Group): Ability[] {
  return USUAL_PAIRS[group].map(([key]) => key);
}

export function realmOf(key: string): Realm | undefined {
  return REALMS.find((realm) => ATTRIBUTES_BY_REALM[realm].some((each) => each === key));
}

export function traitName(key: string): Phrase {
  return say(`amake.trait.${key}`);
}

/** Where a rating is stored: on the trait's own item if it has one, and otherwise on the character. */
export function ratingPath({ key, kind }: Trait, onItem: boolean): string {
  if (onItem) return kind === "background" ? "system.points" : "system.rating";
  return kind === "power" ? "system.power" : `system.${kind === "attribute" ? "attributes" : "abilities"}.${key}`;
}

/** The penalties under 10 and under 20. Null cannot be rolled. */
const UNTRAINED = { talent: [-10, 0], skill: [-20, -10], knowledge: [null, -20] } as const;

export function untrainedShift({ kind, rating }: Pick<Trait, "kind" | "rating">): number | null {
  const group = GROUPS.find((each) => each === kind);
  return group && rating < 2 * DOT ? UNTRAINED[group][rating < DOT ? 0 : 1] : 0;
}

export function giftsAt(rating: number): number {
  return Math.floor(rating / DOT);
}
