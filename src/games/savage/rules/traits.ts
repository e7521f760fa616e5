import { type Bonus, rollModifiers } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import type { Part } from "../../../core/rules/sum.ts";
import type { Boost } from "./boosts.ts";

export const ATTRIBUTES = ["agility", "smarts", "spirit", "strength", "vigor"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/**
 * A trait is stored as one number, its rating: the die's sides, carried on past the ends of the scale.
 * So d12+2 is 14, d4−1 is 3, and an untrained skill is 0.
 */
export const UNTRAINED = 0;
export const RATINGS = [3, 4, 6, 8, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20] as const;

const UNSKILLED_PENALTY = -2;
export const ACTION_PENALTY = -2;
const MAX_WOUND_PENALTY = 3;
const MAX_FATIGUE_PENALTY = 2;
export const CHARISMA_SKILLS = ["persuasion", "streetwise"];

export interface Trait {
  key: string;
  label: Phrase;
  rating: number;
  /** An attribute's own key, or the one a skill is linked to. */
  attribute: Attribute;
  /** A skill that works powers. */
  arcane?: boolean;
  /** Takes no penalty for being untrained. */
  comesNaturally?: boolean;
}

/** Whoever rolls, as far as trait rolls care. */
export interface Roller {
  wildCard: boolean;
  wounds: number;
  fatigue?: number;
  charisma: number;
  bonuses: readonly Bonus[];
}

/** A trait roll before its dice. */
export interface TraitCheck {
  label: Phrase;
  sides: number;
  wild: boolean;
  modifiers: Modifier[];
  wildSides?: number;
  /** How many trait dice share the one wild die. */
  dice?: number;
  /** Added to a try that a benny paid for. */
  bennyBonus?: Part;
  /** Has Killer Instinct, which counts in opposed rolls. */
  killer?: boolean;
  rerollsOne?: boolean;
  acesOnOne?: boolean;
  /** It is passed with no dice, and no raise. */
  certain?: boolean;
  /** What else the roller is doing this turn. It counts only if this roll is an action. */
  whenAction?: Modifier[];
  boosts?: Boost[];
}

/** The key of a skill of one's own. One that a macro stored without an id goes by its place in the list. */
export function customKey(id: string, index: number): string {
  return `custom.${id || index}`;
}

export function dieOf(rating: number): { sides: number; bonus: number } {
  const sides = Math.min(Math.max(rating - (rating % 2), 4), 12);
  return { sides, bonus: rating === UNTRAINED ? 0 : rating - sides };
}

export function dieText(rating: number, extra = 0): string {
  const { sides, bonus } = dieOf(rating);
  const shift = (rating === UNTRAINED ? UNSKILLED_PENALTY : bonus) + extra;
  return `d${sides}${shift === 0 ? "" : signed(shift)}`;
}

/** Half a die, as Parry and Toughness count it. */
export function halfOf(rating: number): number {
  return Math.floor(rating / 2);
}

export function woundPenalty(wounds: number): number {
  return 0 - Math.min(wounds, MAX_WOUND_PENALTY);
}

/** The stats of declared modifiers that reach a trait's rolls. */
function statsOf({ key, attribute, arcane }: Trait): string[] {
  const field = key.startsWith("custom.") && attribute === "smarts" ? ["trait.knowledge"] : [];
  const skill = key === attribute ? [] : [`skillsOf.${attribute}`];
  return ["rolls", `trait.${key}`, ...field, ...skill, `linked.${attribute}`, ...(arcane ? ["arcane"] : [])];
}

/** Moves a die up or down the scale, never below d4. The first step up from untrained is d4. */
export function stepped(rating: number, steps: number): number {
  if (rating === UNTRAINED) return steps > 0 ? stepped(4, steps - 1) : rating;
  if (steps === 0) return rating;
  const scale: number[] = RATINGS.filter((each) => each >= Math.min(rating, 4));
  const index = scale.findLastIndex((each) => each <= rating) + steps;
  return scale[Math.min(Math.max(index, 0), scale.length - 1)] ?? rating;
}

/** `purposes` say what the roll is for, such as `soak`; the stat `for.soak` reaches those rolls. */
export function traitCheck(roller: Roller, trait: Trait, purposes: readonly string[] = []): TraitCheck {
  const { sides, bonus } = dieOf(trait.rating);
  const modifiers = [
    modifier("die", bonus, { label: say("modifier.die", { die: dieText(trait.rating) }) }),
    modifier("unskilled", trait.rating === UNTRAINED && !trait.comesNaturally ? UNSKILLED_PENALTY : 0),
    modifier("wounds", woundPenalty(roller.wounds)),
    modifier("fatigue", -Math.min(roller.fatigue ?? 0, MAX_FATIGUE_PENALTY)),
    modifier("charisma", CHARISMA_SKILLS.includes(trait.key) ? roller.charisma : 0),
    ...rollModifiers(roller.bonuses, [...statsOf(trait), ...purposes.map((purpose) => `for.${purpose}`)]),
  ];
  return { label: trait.label, sides, wild: roller.wildCard, modifiers: modifiers.filter((each) => each.value !== 0) };
}

/** The same roll made with another die, as a limb with a skill of its own makes it. */
export function withRating(check: TraitCheck, rating: number): TraitCheck {
  const { sides, bonus } = dieOf(rating);
  const own = bonus === 0 ? [] : [modifier("die", bonus, { label: say("modifier.die", { die: dieText(rating) }) })];
  const others = check.modifiers.filter(({ key }) => key !== "die" && key !== "unskilled");
  return { ...check, sides, modifiers: [...own, ...others] };
}

export function withModifiers(check: TraitCheck, ...modifiers: Modifier[]): TraitCheck {
  return { ...check, modifiers: [...check.modifiers, ...modifiers] };
}

/** A roll made as an action, which running or acting again in the same turn makes harder. */
export function asAction({ whenAction, ...check }: TraitCheck): TraitCheck {
  return withModifiers(check, ...(whenAction ?? [modifier("running", ACTION_PENALTY, { on: false })]));
}
