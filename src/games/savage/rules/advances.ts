import type { DeclaredModifier } from "../../../core/rules/bonuses.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { HIGHEST_DIE, LOWEST_DIE, lowered, raised } from "./creation.ts";
import {
  type Candidate,
  type FeatureKind,
  type Gate,
  type PICKS,
  POWER_SKILL,
  type Rank,
  obstacles,
} from "./feature.ts";
import { ATTRIBUTES, type Attribute, UNTRAINED } from "./traits.ts";

export const ADVANCE_KINDS = ["edge", "newSkill", "skill", "twoSkills", "attribute"] as const;
export type AdvanceKind = (typeof ADVANCE_KINDS)[number];

/** Starts the key of a field of Knowledge, whose name is the rest. */
export const FIELD = "field:";
export const MAX_TEXT = 60;

export interface Advance {
  kind: AdvanceKind;
  /** The traits it raises, or the id of its edge. */
  keys: string[];
  /** What the edge asked to pick. */
  chosen: string;
}

/** A feature on offer. Its id is its key, or for homebrew its item's id. */
export interface FeatureEntry extends Gate {
  id: string;
  name: string;
  img: string;
  text: string;
  kind: FeatureKind;
  severity: "minor" | "major";
  pick: (typeof PICKS)[number];
  modifiers: readonly DeclaredModifier[];
  among?: readonly string[];
  grants?: readonly string[];
}

export interface Character {
  ratings: Readonly<Record<string, number>>;
  /** By id. */
  features: readonly string[];
}

/** What a game allows of the next advance. */
export interface Terms {
  rank: Rank;
  creating: boolean;
  entries: readonly FeatureEntry[];
  /** The skills that the character can learn, each with its attribute. */
  skillsFor(character: Character): Readonly<Record<string, Attribute>>;
  /** Why a whole kind of advance is closed. */
  closed(kind: AdvanceKind): Phrase[];
  /** The game has no fields of Knowledge. */
  noFields?: boolean;
  /** Why the character cannot afford an advance for this trait or edge, in a game where some cost more. */
  tooDear?(key: string, character: Character): Phrase[];
}

export function traitName(key: string): Phrase {
  if (key.startsWith(POWER_SKILL)) return key.slice(POWER_SKILL.length);
  return key.startsWith(FIELD) ? say("growth.field", { name: key.slice(FIELD.length) }) : say(`savage.trait.${key}`);
}

export function fieldsOf(ratings: Character["ratings"]): [key: string, rating: number][] {
  return Object.entries(ratings).filter(([key, rating]) => key.startsWith(FIELD) && rating !== UNTRAINED);
}

export function featureObstacles(
  entry: FeatureEntry,
  { ratings, features }: Character,
  { rank, creating, entries, ...terms }: Pick<Terms, "rank" | "creating" | "entries"> & Partial<Terms>,
): Phrase[] {
  const knowledges = fieldsOf(ratings).map(([, rating]) => rating);
  const candidate: Candidate = { rank, creating, wildCard: true, ratings, knowledges, features };
  const nameOf = (key: string): string => entries.find(({ id }) => id === key)?.name ?? key;
  return [
    ...obstacles({ ...entry, key: entry.id }, candidate, nameOf),
    ...(terms.tooDear?.(entry.id, { ratings, features }) ?? []),
  ];
}

/** Why this kind of advance cannot raise the trait. */
export function traitObstacles(kind: AdvanceKind, key: string, character: Character, terms: Terms): Phrase[] {
  const rating = character.ratings[key] ?? UNTRAINED;
  const capped = reasonIf(rating >= HIGHEST_DIE, say("growth.reason.highest"));
  if (kind === "attribute") return ATTRIBUTES.some((each) => each === key) ? capped : [say("growth.reason.unknown")];
  const skills = terms.skillsFor(character);
  const attribute =
    key.startsWith(FIELD) && key !== FIELD && !terms.noFields ? "smarts" : Object.hasOwn(skills, key) && skills[key];
  if (!attribute) return [say("growth.reason.unknown")];
  const dear = terms.tooDear?.(key, character) ?? [];
  if (dear.length > 0) return dear;
  if (kind === "newSkill") return reasonIf(rating !== UNTRAINED, say("growth.reason.trained"));
  if (rating === UNTRAINED) return [say("growth.reason.untrained")];
  // A power has no attribute to pass.
  const passes =
    kind === "twoSkills" &&
    !key.startsWith(POWER_SKILL) &&
    raised(rating) > (character.ratings[attribute] ?? LOWEST_DIE);
  return passes ? [say("growth.reason.passes", { attribute: traitName(attribute) })] : capped;
}

/** Each reason why the character may not take the advance; none if it is legal. */
export function advanceObstacles({ kind, keys, chosen }: Advance, character: Character, terms: Terms): Phrase[] {
  const wanted = kind === "twoSkills" ? 2 : 1;
  if (keys.length !== wanted || new Set(keys).size !== wanted) return [say("growth.reason.unknown")];
  const closed = terms.closed(kind);
  if (kind !== "edge") return [...closed, ...keys.flatMap((key) => traitObstacles(kind, key, character, terms))];
  const entry = terms.entries.find((each) => each.kind === "edge" && each.id === keys[0]);
  if (!entry) return [say("growth.reason.unknown")];
  const unpicked = reasonIf(entry.pick !== "" && chosen.trim() === "", say("growth.reason.unpicked"));
  return [...closed, ...featureObstacles(entry, character, terms), ...unpicked];
}

function moved(character: Character, keys: readonly string[], move: (rating: number) => number): Character {
  const changes = keys.map((key) => [key, move(character.ratings[key] ?? UNTRAINED)] as const);
  return { ...character, ratings: { ...character.ratings, ...Object.fromEntries(changes) } };
}

export function advanced(character: Character, { kind, keys }: Advance): Character {
  if (kind === "edge") return { ...character, features: [...character.features, ...keys] };
  return moved(character, keys, raised);
}

/** The character without an advance. Only a new skill goes back to untrained. */
export function takenBack(character: Character, { kind, keys }: Advance): Character {
  if (kind !== "edge") {
    const floor = kind === "newSkill" ? UNTRAINED : LOWEST_DIE;
    return moved(character, keys, (rating) => Math.min(rating, Math.max(floor, lowered(rating))));
  }
  const index = character.features.lastIndexOf(keys[0] ?? "");
  return { ...character, features: character.features.filter((_, at) => at !== index) };
}

/** The first later advance that would not have been legal without the one at `index`. */
export function dependent<Taken extends Advance>(
  taken: readonly Taken[],
  index: number,
  now: Character,
  terms: Terms,
): Taken | null {
  const [dropped, ...later] = taken.slice(index);
  if (!dropped) return null;
  let without = [dropped, ...later].reduceRight(takenBack, now);
  let having = advanced(without, dropped);
  for (const each of later) {
    if (advanceObstacles(each, without, terms).length > advanceObstacles(each, having, terms).length) return each;
    without = advanced(without, each);
    having = advanced(having, each);
  }
  return null;
}

export function advanceName({ kind, keys }: Advance, entries: readonly FeatureEntry[]): Phrase {
  const [first = "", second] = keys;
  if (kind === "edge") return entries.find(({ id }) => id === first)?.name ?? first;
  return second ? say("growth.both", { first: traitName(first), second: traitName(second) }) : traitName(first);
}
