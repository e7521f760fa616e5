import type { Bonus } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Attribute } from "./traits.ts";

/** What a monster is made of. A creature has one by owning any item with that key. */
export const NATURES = [
  "undead",
  "construct",
  "otherworldly",
  "ethereal",
  "hardy",
  "fearless",
  "mindless",
  "flammable",
] as const;
export type Nature = (typeof NATURES)[number];

/** More than any creature feels. */
const EVERY_WOUND = 20;
const LIFELESS = { "for.recovery": 2, woundsIgnored: EVERY_WOUND };
const BONUSES: Partial<Record<Nature, Record<string, number>>> = {
  undead: { ...LIFELESS, toughness: 2 },
  construct: LIFELESS,
  otherworldly: { woundsIgnored: EVERY_WOUND },
};

export function natureBonuses(natures: readonly Nature[]): Bonus[] {
  const nature = natures.includes("undead") ? "undead" : natures.find((each) => each in BONUSES);
  return Object.entries((nature && BONUSES[nature]) ?? {}).map(([stat, value]) => ({
    key: "nature",
    label: say(`savage.nature.${nature}`),
    stat,
    value,
    situational: false,
  }));
}

/** Poison and disease pass it by, and a called shot finds nothing softer than the rest of it. */
export function isLifeless(natures: readonly Nature[]): boolean {
  return natures.some((nature) => nature in BONUSES);
}

/** Whether it passes a roll of this attribute without dice. */
export function cannotFail(natures: readonly Nature[], trait: string): boolean {
  const ofTheMind: readonly string[] = ["smarts", "spirit"] satisfies Attribute[];
  return natures.includes("mindless") && ofTheMind.includes(trait);
}
