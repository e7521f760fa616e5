import type { Option, Situation } from "../../core/actions/kind.ts";
import type { Subject } from "../../core/actions/subjects.ts";
import type { Choice } from "../../core/apps/field-view.ts";
import type { Amount, Change } from "../../core/rules/changes.ts";
import { type Phrase, Refusal } from "../../core/rules/phrase.ts";
import type { Intent } from "../../core/rules/record.ts";
import type { Fighter } from "./actions/neighbours.ts";
import type { SavageActorModel } from "./models/actor.ts";
import type { PowerModel } from "./models/power.ts";
import type { Rank } from "./rules/feature.ts";
import type { Special, Terms } from "./rules/powers/cast-record.ts";
import type { Form } from "./rules/powers/power.ts";
import type { Allowance } from "./rules/powers/learning.ts";

/** A power about to be cast. */
export interface Casting {
  situation: Situation;
  caster: Fighter;
  power: PowerModel;
  form: Form;
  /** How many targets, or whatever else is counted, and what they cost together. */
  count: number;
  cost: number;
}

/** Works out a special effect on one creature; null where it does nothing to them. */
export type SpecialEffect = (subject: Fighter, casting: Pick<Casting, "situation" | "caster">) => Special | null;

/** How one game's casters work and pay. */
export interface Gifts {
  /** The game's item subtype for powers. */
  type: string;
  /** The trait that it casts with; null if it has no gift. */
  traitOf(model: SavageActorModel, power?: PowerModel): string | null;
  rankOf(model: SavageActorModel): Rank;
  /** Throws a `Refusal` if the caster cannot pay. */
  terms(casting: Casting): Terms & { prices: Amount[]; warnings: Phrase[]; uses?: Change[] };
  /** The form as this caster, with these options, casts it. It must not throw. */
  adapt?(form: Form, casting: Pick<Casting, "situation" | "caster" | "power">): Form;
  /** The payment for one upkeep; null if they cannot make it. */
  upkeepPrice?(model: SavageActorModel, cost: number): Amount | null;
  /** The trait with which it resists a power that calls for `trait`. */
  resistsWith?(model: SavageActorModel, trait: string): string;
  /** The marks, upkeeps, effects and fields that the game has no use for. The power builder leaves them out. */
  lacks: readonly string[];
  options(casting: Casting): Option[];
  /** As it falls on this caster, where one is known. */
  priceText(cost: number, model?: SavageActorModel): Phrase;
  /** A running power's change to a stat, in words. */
  statText(stat: string, value: number): Phrase;
  /** Those in hand first. */
  weaponsOf(model: SavageActorModel): Choice[];
  /** Creatures who take the caster's own powers and deliver their touch. */
  familiarsOf(caster: Subject): Fighter[];
  flies(model: SavageActorModel): boolean;
  /** For the undead whom the game marks in some way of its own. */
  isUndead(model: SavageActorModel): boolean;
  specials: Readonly<Record<string, SpecialEffect>>;
  /** What its features let it know; null for a creature, whose powers are the GM's business. */
  allowanceOf(model: SavageActorModel): Allowance | null;
  /** Asks the user for whatever else the cast needs. Null backs out. */
  prepare(intent: Intent, form: Form, actor: Actor): Promise<Intent | null>;
}

let played: Gifts | undefined;

/** Called from a chapter's `start`. */
export function setGifts(rules: Gifts): void {
  played = rules;
}

/** False in a world of another game, where an old hero's sheet can still be opened. */
export function hasGifts(): boolean {
  return played !== undefined;
}

export function gifts(): Gifts {
  if (!played) throw new Refusal("malformed");
  return played;
}
