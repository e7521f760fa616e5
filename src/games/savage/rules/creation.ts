import { type Bonus, declaredBonuses } from "../../../core/rules/bonuses.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { FeatureEntry } from "./advances.ts";
import { ATTRIBUTES, type Attribute, UNTRAINED } from "./traits.ts";

export const ATTRIBUTE_POINTS = 5;
export const SKILL_POINTS = 15;
export const LOWEST_DIE = 4;
export const HIGHEST_DIE = 12;

const MOST_HINDRANCES = { major: 1, minor: 2 };

export function raised(rating: number): number {
  return rating < LOWEST_DIE ? LOWEST_DIE : rating + (rating < HIGHEST_DIE ? 2 : 1);
}

/** Below d4 a skill is untrained. */
export function lowered(rating: number): number {
  return rating <= LOWEST_DIE ? UNTRAINED : rating - (rating <= HIGHEST_DIE ? 2 : 1);
}

export function attributesCost(ratings: Readonly<Record<string, number>>): number {
  return ATTRIBUTES.reduce((sum, key) => sum + ((ratings[key] ?? LOWEST_DIE) - LOWEST_DIE) / 2, 0);
}

/** A step costs 1 up to the linked attribute, and 2 above it. */
export function skillCost(from: number, to: number, attribute: number): number {
  if (from >= to) return 0;
  const next = raised(from);
  return (next > attribute ? 2 : 1) + skillCost(next, to, attribute);
}

export function tooManyHindrances(severities: readonly ("minor" | "major")[]): Phrase[] {
  return Object.entries(MOST_HINDRANCES).flatMap(([severity, most]) =>
    reasonIf(severities.filter((each) => each === severity).length > most, say(`creation.most.${severity}`)),
  );
}

export interface Budget {
  total: number;
  left: number;
}

export function entryBonuses(features: readonly FeatureEntry[]): Bonus[] {
  return features.flatMap(({ name, modifiers }, index) => declaredBonuses({ id: String(index), name }, modifiers));
}

export function budget(total: number, spent: number): Budget {
  return { total, left: total - spent };
}

export function about(name: Phrase, reasons: readonly Phrase[]): Phrase[] {
  return reasons.map((reason) => say("creation.about", { name, reason }));
}

export function overspent({ left }: Budget): Phrase[] {
  return reasonIf(left < 0, say("creation.overspent", { value: -left }));
}

/** The part of a draft that points are spent on. */
export interface BoughtDice {
  attributes: Record<Attribute, number>;
  skills: Record<string, number>;
}
