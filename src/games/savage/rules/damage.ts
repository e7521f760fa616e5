import { Arguments } from "../../../core/rules/arguments.ts";
import { RAISE } from "./odds.ts";

export interface DamageInput {
  damage: number;
  /** Without armour. */
  toughness: number;
  /** 0 if left out. */
  armor?: number;
  /** Armour piercing; 0 if left out. */
  ap?: number;
  /** Whether the victim is Shaken already; false if left out. */
  shaken?: boolean;
}

export interface DamageResult {
  /** Whether the victim is Shaken afterwards. */
  shaken: boolean;
  /** Wounds dealt, however many the victim can bear. */
  wounds: number;
  /** Damage less Toughness and the armour that was not pierced. Below 0, the blow did nothing. */
  margin: number;
}

/** What a damage total does to its victim. */
export function resolveDamage(input: DamageInput): DamageResult {
  const check = new Arguments("savage.resolveDamage", input);
  const { damage, toughness, armor = 0, ap = 0, shaken = false } = input;
  check.number("damage", damage);
  check.number("toughness", toughness);
  check.number("armor", armor, { min: 0 });
  check.number("ap", ap, { min: 0 });
  check.boolean("shaken", shaken);

  const margin = damage - toughness - Math.max(0, armor - ap);
  if (margin < 0) return { shaken, wounds: 0, margin };
  return { shaken: true, wounds: Math.max(Math.floor(margin / RAISE), shaken ? 1 : 0), margin };
}
