import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { dieText } from "./traits.ts";

export const FEATURE_KINDS = [
  "edge",
  "hindrance",
  "race",
  "class",
  "movement",
  "origin",
  "heritage",
  "imprint",
  "injury",
] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

export const SEVERITIES = ["minor", "major"] as const;
export const RANKS = ["novice", "seasoned", "veteran", "heroic", "legendary"] as const;
export type Rank = (typeof RANKS)[number];

/** In a declared modifier's stat, stands for what was picked on taking the feature: `step.chosen` or `trait.chosen`. */
export const CHOSEN = "chosen";

/** What must be picked on taking a feature: a trait's key, a weapon's item id, any text, or the keys of one or two features. */
export const PICKS = ["", "trait", "weapon", "text", "features"] as const;

/** Starts the key of a power that is a skill of its own. The rest is its name. */
export const POWER_SKILL = "power:";

export const REQUIREMENT_TYPES = [
  "trait",
  "feature",
  "without",
  "wildCard",
  "knowledges",
  "powers",
  "anyTrait",
  "leave",
] as const;

/**
 * `trait`: one of the traits `keys` is at `rating` or better. `anyTrait`: some trait is.
 * `knowledges`: two fields of Knowledge are, and `powers`: two powers.
 * `feature`: the character has one of the features `keys`; `without`: none.
 * `leave`: only the GM gives it.
 */
export interface Requirement {
  type: (typeof REQUIREMENT_TYPES)[number];
  keys: readonly string[];
  rating: number;
}

/** What decides whether a feature may be taken. */
export interface Gate {
  key: string;
  rank: Rank;
  requirements: readonly Requirement[];
  creationOnly: boolean;
  repeatable: boolean;
}

/** Whoever would take it. */
export interface Candidate {
  rank: Rank;
  wildCard: boolean;
  creating: boolean;
  /** The GM has allowed it, as is so of anything already on a sheet. */
  allowed?: boolean;
  /** Attributes and skills, by key. */
  ratings: Readonly<Record<string, number>>;
  /** The ratings of their fields of Knowledge. */
  knowledges: readonly number[];
  /** The keys of their features. */
  features: readonly string[];
}

/** Gives the name to show for a feature's key. */
export type FeatureName = (key: string) => Phrase;

function either([first = "", ...rest]: Phrase[]): Phrase {
  return rest.length === 0 ? first : say("savage.requirement.or", { first, rest: either(rest) });
}

export function requirementText({ type, keys, rating }: Requirement, nameOf: FeatureName): Phrase {
  const names = either(keys.map((key) => (type === "trait" ? say(`savage.trait.${key}`) : nameOf(key))));
  return say(`savage.requirement.${type}`, { names, die: dieText(rating) });
}

export function takesKeys(type: Requirement["type"]): boolean {
  return type === "trait" || type === "feature" || type === "without";
}

export function takesRating(type: Requirement["type"]): boolean {
  return type === "trait" || type === "anyTrait" || type === "knowledges" || type === "powers";
}

/** A row that a GM has added, and not yet filled in, asks for nothing. */
function isComplete({ type, keys }: Requirement): boolean {
  return keys.length > 0 || !takesKeys(type);
}

function isMet(
  { type, keys, rating }: Requirement,
  { ratings, features, knowledges, wildCard, allowed = false }: Candidate,
): boolean {
  const hasOne = keys.some((key) => features.includes(key));
  return {
    trait: keys.some((key) => (ratings[key] ?? 0) >= rating),
    anyTrait: [...Object.values(ratings), ...knowledges].some((each) => each >= rating),
    knowledges: knowledges.filter((each) => each >= rating).length >= 2,
    powers: Object.entries(ratings).filter(([key, each]) => key.startsWith(POWER_SKILL) && each >= rating).length >= 2,
    feature: hasOne,
    without: !hasOne,
    wildCard,
    leave: allowed,
  }[type];
}

/** Each reason why the feature is out of the candidate's reach; none if they may take it. */
export function obstacles(gate: Gate, candidate: Candidate, nameOf: FeatureName): Phrase[] {
  const had = !gate.repeatable && gate.key !== "" && candidate.features.includes(gate.key);
  const tooGreen = RANKS.indexOf(candidate.rank) < RANKS.indexOf(gate.rank);
  return [
    ...(had ? [say("savage.requirement.once")] : []),
    ...(tooGreen ? [say(`savage.rank.${gate.rank}`)] : []),
    ...(gate.creationOnly && !candidate.creating ? [say("savage.requirement.creation")] : []),
    ...gate.requirements
      .filter((each) => isComplete(each) && !isMet(each, candidate))
      .map((each) => requirementText(each, nameOf)),
  ];
}

/** All that the feature asks for, met or not. Every character is at least a Novice, so that goes unsaid. */
export function demands(gate: Gate, nameOf: FeatureName): Phrase[] {
  return [
    ...(gate.rank === "novice" ? [] : [say(`savage.rank.${gate.rank}`)]),
    ...(gate.creationOnly ? [say("savage.requirement.creation")] : []),
    ...gate.requirements.filter(isComplete).map((each) => requirementText(each, nameOf)),
  ];
}
