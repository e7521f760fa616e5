import { standing } from "../../../../core/rules/bonuses.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { reasonIf } from "../../../../core/rules/picks.ts";
import { totalOf } from "../../../../core/rules/sum.ts";
import type { Character, FeatureEntry, Terms } from "../../../savage/rules/advances.ts";
import {
  ATTRIBUTE_POINTS,
  type Budget,
  LOWEST_DIE,
  SKILL_POINTS,
  budget,
  entryBonuses,
  skillCost,
} from "../../../savage/rules/creation.ts";
import { ATTRIBUTES, type Attribute, UNTRAINED } from "../../../savage/rules/traits.ts";
import { type Derived, HUMAN_PACE, derive } from "../derive.ts";
import { learningFactor, skillsWith, specialisedSkill } from "../skills.ts";
import type { Catalogue, Draft, Ware } from "./draft.ts";
import { fortuneSkills } from "../gifts/creation.ts";
import { takenThisRank } from "../gifts/gifts.ts";

/** In hindrance points. */
export const DEAR = 2;
const FREE_EDGES = 1;

/** All that follows from a draft, legal or not. */
export interface Hero {
  /** Before the edges that they picked. */
  base: Character;
  character: Character;
  /** Those that come with their Movement and Origin, and their hindrances. */
  innate: FeatureEntry[];
  features: FeatureEntry[];
  /** The dice that their Origin gives. */
  given: Record<string, number>;
  /** What is spent past one of the next three comes out of `points`. */
  attributes: Budget;
  skills: Budget;
  edges: Budget;
  points: Budget;
  money: Budget;
  /** How many specialisations of Technical Education a Trade gives. */
  trades: number;
}

export function skillsOf({ movement }: Draft): Record<string, Attribute> {
  return skillsWith((gift) => gift.movement === movement);
}

/** An imprint counts as Major. */
export function severityOf({ kind, severity }: FeatureEntry): FeatureEntry["severity"] {
  return kind === "imprint" ? "major" : severity;
}

/** Wealth adds whole helpings of the usual funds, and Poverty then halves whatever there is. */
export function fundsOf(usual: number, wealth: number, percent: number): number {
  return Math.floor(usual * (1 + wealth) * (1 + percent / 100));
}

export function heroOf(draft: Draft, catalogue: Catalogue): Hero {
  const entriesOf = (ids: readonly string[]): FeatureEntry[] =>
    ids.flatMap((id) => catalogue.features.find((each) => each.id === id) ?? []);
  const roots = entriesOf([draft.movement, draft.origin]);
  const hindrances = entriesOf(draft.hindrances);
  const innate = [
    ...roots,
    ...entriesOf(roots.flatMap(({ grants = [] }) => grants)),
    ...hindrances,
    ...entriesOf(draft.imprints),
  ];
  const features = [...innate, ...entriesOf(draft.edges.flatMap(({ keys }) => keys))];
  const ids = features.map(({ id }) => id);
  const bonuses = entryBonuses(features);
  const extra = (stat: string): number => totalOf(standing(bonuses, stat));
  const startOf = (key: string, least: number): number =>
    Math.max(least, ...standing(bonuses, `start.${key}`).map(({ value }) => value));

  const attributes = ATTRIBUTES.map((key) => {
    const given = startOf(key, LOWEST_DIE);
    const rating = Math.max(given, draft.attributes[key]);
    return { key, given, rating, value: (rating - given) / 2 };
  });
  const skills = Object.entries(skillsOf(draft)).map(([key, linked]) => {
    const given = startOf(key, UNTRAINED);
    const rating = Math.max(given, draft.skills[key] ?? UNTRAINED);
    const attribute = attributes.find((each) => each.key === linked)?.rating ?? LOWEST_DIE;
    return { key, given, rating, value: skillCost(given, rating, attribute) * learningFactor(key, ids) };
  });
  // A power costs as if below its attribute, and comes at d4.
  const powers = fortuneSkills(draft, catalogue, ids).map((key) => {
    const rating = Math.max(LOWEST_DIE, draft.skills[key] ?? UNTRAINED);
    return { key, given: LOWEST_DIE, rating, value: skillCost(LOWEST_DIE, rating, rating) };
  });
  const traits = [...attributes, ...skills, ...powers];
  const trades = extra("freeSpecialisations");
  const free = draft.specialisations.filter(({ skill }) => skill === "technical").slice(0, trades);
  const fields = draft.specialisations
    .filter((each) => !free.includes(each))
    .map(({ skill }) => ({ value: catalogue.specialisationCost * learningFactor(skill, ids) }));

  const budgets = {
    attributes: budget(ATTRIBUTE_POINTS + extra("attributePoints"), totalOf(attributes)),
    skills: budget(SKILL_POINTS + extra("skillPoints"), totalOf([...skills, ...powers, ...fields])),
    edges: budget(FREE_EDGES + extra("freeEdges"), draft.edges.length),
  };
  const over = ({ left }: Budget): number => Math.max(0, -left);
  const earned =
    totalOf(hindrances.map((each) => ({ value: severityOf(each) === "major" ? 2 : 1 }))) + extra("hindrancePoints");
  const bought = catalogue.wares.map(({ id, price }) => ({ value: price * (draft.basket[id] ?? 0) }));
  const ratings = Object.fromEntries(traits.map(({ key, rating }) => [key, rating]));
  return {
    ...budgets,
    base: { ratings, features: innate.map(({ id }) => id) },
    character: { ratings, features: ids },
    innate,
    features,
    trades,
    given: Object.fromEntries(traits.map(({ key, given }) => [key, given])),
    points: budget(
      earned,
      DEAR * (over(budgets.attributes) + over(budgets.edges)) + over(budgets.skills) + draft.helpings,
    ),
    money: budget(
      fundsOf(catalogue.funds, extra("wealth"), extra("fundsPercent")) + catalogue.funds * draft.helpings,
      totalOf(bought),
    ),
  };
}

/** The purchases as they are first carried, with clothes on. What does not stack is an item to each piece. */
export function gearOf({ basket }: Draft, { wares }: Catalogue): Ware[] {
  return wares.flatMap((ware) => {
    const count = basket[ware.id] ?? 0;
    const apart = ware.shelf === "firearm" || ware.shelf === "melee" || Boolean(ware.armor?.covers.length);
    if (apart) return Array.from({ length: count }, (_, index) => ({ ...ware, worn: index === 0 && !ware.arms }));
    return count > 0 ? [{ ...ware, quantity: ware.quantity * count }] : [];
  });
}

/** The numbers that the hero's sheet will show. */
export function numbersOf({ character: { ratings }, features }: Hero, items: readonly Ware[]): Derived {
  const { strength = LOWEST_DIE, vigor = LOWEST_DIE, fighting = UNTRAINED } = ratings;
  return derive({
    size: 0,
    strength,
    vigor,
    fighting,
    pace: HUMAN_PACE,
    hull: null,
    wounds: 0,
    items,
    bonuses: entryBonuses(features),
  });
}

/** Specialisations are bought with skill points here, and not as edges. */
export function startingTerms({ features }: Catalogue): Terms {
  const entries = features.filter(({ id }) => !specialisedSkill(id));
  return {
    rank: "novice",
    creating: true,
    entries,
    noFields: true,
    skillsFor: () => ({}),
    tooDear: (key, character) => takenThisRank(key, character.features, "novice"),
    closed: (kind) => reasonIf(kind !== "edge", say("growth.reason.unknown")),
  };
}
