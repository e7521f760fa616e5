import { standing } from "../../../../core/rules/bonuses.ts";
import { totalOf } from "../../../../core/rules/sum.ts";
import { type Character, FIELD, type FeatureEntry, advanced } from "../../../savage/rules/advances.ts";
import {
  ATTRIBUTE_POINTS,
  type Budget,
  SKILL_POINTS,
  attributesCost,
  budget,
  entryBonuses,
  skillCost,
} from "../../../savage/rules/creation.ts";
import { type Attribute, UNTRAINED, stepped } from "../../../savage/rules/traits.ts";
import { HERO_PACE } from "../body.ts";
import { type Derived, derive } from "../derive.ts";
import { type Career, HERO_SKILLS } from "../growth.ts";
import { FIRST_TRANSCENDENCE, rankOf } from "../transcendence.ts";
import type { Catalogue, Draft, Ware } from "./draft.ts";
import { eggsSpent, equipped } from "./shop.ts";
import type { Allowance } from "../../../savage/rules/powers/learning.ts";
import { allowanceFor } from "../powers/gifts.ts";

const STARTING_ADVANCES = 2;
const STARTING_EGGS = 20;
const SERPENT_CLIMBING = 8;
export const STARTING_HEADS = 2;

/** All that follows from a draft, legal or not. */
export interface Hero {
  /** As the points and gifts leave it, before any advance. */
  base: Character;
  character: Character;
  features: FeatureEntry[];
  /** The skills that the race gives, at the dice it gives them. */
  given: Record<string, number>;
  freeSkills: number;
  career: Career;
  attributes: Budget;
  skills: Budget;
  eggs: Budget;
}

/** Each skill that points can buy, with its attribute. */
export function skillsOf({ skills }: Draft): [key: string, attribute: Attribute][] {
  const fields = Object.keys(skills).filter((key) => key.startsWith(FIELD));
  return [...Object.entries(HERO_SKILLS), ...fields.map((key): [string, Attribute] => [key, "smarts"])];
}

export function giftsOf({ calling }: Draft): { edges: string[]; gear: string[] } {
  return {
    edges: calling === "cat" ? ["princess-blood"] : [],
    gear: ["head-sling", ...(calling === "ocelot" ? ["ocelots-die"] : [])],
  };
}

export function heroOf(draft: Draft, catalogue: Catalogue): Hero {
  const entriesOf = (ids: readonly string[]): FeatureEntry[] =>
    ids.flatMap((id) => catalogue.features.find((each) => each.id === id) ?? []);
  const innate = entriesOf([draft.race, draft.calling, ...giftsOf(draft).edges, ...draft.hindrances]);
  const edges = entriesOf(draft.advances.flatMap(({ kind, keys }) => (kind === "edge" ? keys : [])));
  const features = [...innate, ...edges];
  const bonuses = entryBonuses(features);
  const extra = (stat: string): number => totalOf(standing(bonuses, stat));

  const freeSkills = extra("freeSkills");
  const free = draft.freeSkills.slice(0, freeSkills);
  const skills = skillsOf(draft).map(([key, linked]) => {
    const attribute = draft.attributes[linked];
    const climbs = key === "climbing" && draft.race === "serpent";
    const given = climbs ? SERPENT_CLIMBING : free.includes(key) ? attribute : UNTRAINED;
    const rating = Math.max(given, draft.skills[key] ?? UNTRAINED);
    return { key, given, rating, value: skillCost(given, rating, attribute) };
  });
  const ratings = { ...draft.attributes, ...Object.fromEntries(skills.map(({ key, rating }) => [key, rating])) };
  const base = { ratings, features: innate.map(({ id }) => id) };

  const hindrances = entriesOf(draft.hindrances);
  const majors = hindrances.filter(({ severity }) => severity === "major").length;
  const eggs = (STARTING_EGGS + extra("startingEggs")) * (1 + extra("startingEggsPercent") / 100);
  return {
    base,
    character: draft.advances.reduce<Character>(advanced, base),
    features,
    given: Object.fromEntries(skills.map(({ key, given }) => [key, given])),
    freeSkills,
    career: {
      transcendence: FIRST_TRANSCENDENCE + extra("transcendence"),
      advances: STARTING_ADVANCES + majors + Math.floor((hindrances.length - majors) / 2),
      freeEdges: extra("freeEdges"),
      taken: draft.advances,
      creating: true,
    },
    attributes: budget(ATTRIBUTE_POINTS + extra("attributePoints"), attributesCost(draft.attributes)),
    skills: budget(SKILL_POINTS + extra("skillPoints"), totalOf(skills)),
    eggs: budget(Math.floor(eggs), eggsSpent(draft, catalogue)),
  };
}

export function gearOf(draft: Draft, catalogue: Catalogue, { character: { ratings } }: Hero): Ware[] {
  return equipped(draft, catalogue, (ratings.shooting ?? UNTRAINED) > (ratings.fighting ?? UNTRAINED));
}

/** The numbers that the hero's sheet will show. */
export function numbersOf({ character, features }: Hero, items: readonly Ware[]): Derived {
  const bonuses = entryBonuses(features);
  const die = (key: string): number =>
    stepped(character.ratings[key] ?? UNTRAINED, totalOf(standing(bonuses, `step.${key}`)));
  const [strength, vigor, fighting] = [die("strength"), die("vigor"), die("fighting")];
  return derive({
    build: { size: 0, strength, vigor, fighting, swimming: die("swimming"), climbing: die("climbing") },
    printed: null,
    pace: HERO_PACE,
    fly: null,
    hide: 0,
    wounds: 0,
    items,
    bonuses,
    adjust: { parry: 0, toughness: 0, armor: 0, charisma: 0, pace: 0, run: 0, swim: 0, climb: 0, fly: 0, capacity: 0 },
  });
}

export function allowanceOf({ character, career }: Hero): Allowance {
  return allowanceFor(character.features, rankOf(career.transcendence));
}

/** The powers of their gift, and then those chosen. */
export function powersOf({ powers }: Draft, hero: Hero): string[] {
  const { given } = allowanceOf(hero);
  return [...given, ...powers.filter((id) => !given.includes(id))];
}
