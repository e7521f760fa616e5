import * as z from "zod/mini";
import type { DeclaredModifier } from "../../../core/rules/bonuses.ts";
import type { Hold } from "../../../core/rules/changes.ts";
import { adjusted, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, ruled, step } from "../../../core/rules/steps.ts";
import type { Formula } from "../../../core/rules/typed.ts";
import type { Ability } from "./abilities.ts";
import { BLEEDING, ENCHANTED } from "./conditions.ts";
import { type Rolled, type Roller, rolled, together } from "./d20.ts";
import { type Victim, drained, healed, hurt } from "./harm.ts";
import type { DamageType } from "./stats.ts";

/** What a spell, stunt, trap or surge does to those it takes hold of. */
export interface Effect {
  name: string;
  damage: Formula;
  damageType: DamageType;
  /** The ability that the damage drains in place of hit points. */
  drains: Ability | "";
  healing: Formula;
  /** See `healed`. */
  once: string;
  condition: string;
  /** How many whole rounds the condition lasts after this one; 0 is until something ends it. */
  rounds: number;
  /** They apply while the condition lasts. */
  modifiers: DeclaredModifier[];
  /** The latest round to have been revealed; 0 outside a fight. */
  now: number;
  /** The UUID of the actor behind it. */
  source: string;
}

export const NOTHING: Formula = { dice: [], bonus: 0 };

export function effectOf(parts: Partial<Effect>): Effect {
  const none = { name: "", damage: NOTHING, healing: NOTHING, once: "", condition: "", source: "" };
  return { ...none, damageType: "physical", drains: "", rounds: 0, modifiers: [], now: 0, ...parts };
}

export function isBlank({ dice, bonus }: Formula): boolean {
  return dice.length === 0 && bonus === 0;
}

const lasting = z.object({
  /** The round at whose end it stops; 0 is none. */
  ends: z._default(z.int(), 0),
  name: z._default(z.string(), ""),
  modifiers: z._default(z.array(z.object({ stat: z.string(), value: z.int(), when: z.string() })), []),
  /** The id of the item that it is about: the weapon knocked away, or the spell under way. */
  item: z._default(z.string(), ""),
  /** The rounds of casting done. */
  done: z._default(z.int(), 0),
});
export type Lasting = z.infer<typeof lasting>;

/** What one source of a condition keeps in its `detail`. One set by hand keeps nothing. */
export function lastingIn({ detail }: { detail?: string }): Lasting {
  try {
    return z.parse(lasting, JSON.parse(detail ?? ""));
  } catch {
    return z.parse(lasting, {});
  }
}

export function lastingHold(uuid: string, condition: string, terms: Partial<Lasting>, other = ""): Hold {
  return { type: "hold", uuid, condition, other, until: terms.ends ? "fightEnd" : "", detail: JSON.stringify(terms) };
}

export interface EffectRoll extends Step {
  /** Null until the dice are rolled. */
  totals: { damage: number; healing: number } | null;
}

/** An effect's dice are rolled once, however many it touches. */
export function effectRoll(record: ActionRecord, { damage, healing }: Effect, by: Roller): EffectRoll {
  const roll = (slot: string, label: Phrase, formula: Formula): Rolled => {
    if (isBlank(formula)) return { ...step(), result: { face: 0, total: 0 }, reroll: [] };
    const flat = formula.bonus === 0 ? [] : [modifier("oldschool.flat", formula.bonus, { scope: "damage" })];
    const modifiers = slot === "damage" ? adjusted(flat, record.intent.adjustments, "damage") : flat;
    const made = rolled(record, { slot, label, sides: formula.dice, modifiers }, by);
    return { ...made, offers: made.reroll };
  };
  const harms = roll("damage", say("oldschool.damage"), damage);
  const heals = roll("healing", say("oldschool.harm.healing"), healing);
  const totals = harms.result &&
    heals.result && { damage: Math.max(0, harms.result.total), healing: heals.result.total };
  return { ...together(harms, heals), totals };
}

export function inflicted(effect: Effect, victim: Victim): Step {
  const { name, rounds, modifiers, now, source } = effect;
  const condition = effect.condition || (modifiers.length > 0 ? ENCHANTED : "");
  if (condition === "" || victim.dead || (condition === BLEEDING && victim.staunched)) return step();
  const label = condition === ENCHANTED && name ? name : say(`condition.${condition}`);
  const text = rounds > 0 ? say("oldschool.forRounds", { condition: label, count: rounds }) : label;
  const hold = lastingHold(victim.uuid, condition, { ends: rounds > 0 ? now + rounds : 0, name, modifiers }, source);
  return ruled(text, condition === ENCHANTED ? "plain" : "harm", hold);
}

export function effectOn(record: ActionRecord, effect: Effect, { totals }: EffectRoll, victim: Victim): Step {
  if (!totals) return step();
  const harmless = isBlank(effect.damage);
  const wound = harmless || effect.drains ? null : hurt(record, victim, totals.damage, effect.damageType);
  const after = wound?.after ?? victim;
  return together(
    wound ?? step(),
    !harmless && effect.drains ? drained(record, victim, effect.drains, totals.damage) : step(),
    isBlank(effect.healing) ? step() : healed(record, after, totals.healing, effect.once),
    inflicted(effect, after),
  );
}
