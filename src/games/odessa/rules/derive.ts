import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, reduced, sumOf, totalOf } from "../../../core/rules/sum.ts";
import { type Encumbrance, encumbranceBonuses, encumbranceOf } from "../../savage/rules/encumbrance.ts";
import {
  type Garment,
  basePart,
  bestWorn,
  parryOf,
  parryParts,
  runOf,
  scaledBy,
  toughnessParts,
} from "../../savage/rules/numbers.ts";
import { woundPenalty } from "../../savage/rules/traits.ts";

export const ARMOR_PARTS = ["torso", "arms", "legs", "head"] as const;
export type ArmorPart = (typeof ARMOR_PARTS)[number];
export const HUMAN_PACE = 6;

export interface Body {
  size: number;
  strength: number;
  vigor: number;
  fighting: number;
  pace: number;
  /** A vehicle's own Toughness, without armour. Such a body feels no load. */
  hull: number | null;
  wounds: number;
  items: readonly (Garment & { weight: number })[];
  bonuses: readonly Bonus[];
}

export interface Derived {
  parry: Sum;
  /** Without armour. */
  toughness: Sum;
  /** With any listener. */
  charisma: Sum;
  pace: Sum;
  /** The sides of the running die, or 0. */
  run: Sum;
  worn: Record<ArmorPart, Part | null>;
  load: Encumbrance;
  bonuses: Bonus[];
}

/** Every computed number of a hero, creature or vehicle. */
export function derive(body: Body): Derived {
  const { items, hull } = body;
  const weight = hull === null ? totalOf(items.map(({ weight: each, quantity }) => ({ value: each * quantity }))) : 0;
  const load = encumbranceOf(body.strength, weight, standing(body.bonuses, "capacityPercent"));
  const bonuses = [...body.bonuses, ...encumbranceBonuses(load)];
  const sum = (stat: string, [first, ...rest]: [Part, ...Part[]]): Sum =>
    sumOf(first, ...rest, ...standing(bonuses, stat));
  const wounds = { label: say("modifier.wounds"), value: woundPenalty(body.wounds) };
  const stuck = { label: say("savage.load.penalty"), value: load.immobile ? -Infinity : 0 };
  const pace = reduced(reduced(sum("pace", [basePart(body.pace)]), wounds, 1), stuck, 0);
  const [torso = null, arms = null, legs = null, head = null] = ARMOR_PARTS.map((part) => bestWorn(items, part));
  return {
    parry: parryOf(sum("parry", parryParts(body)), bonuses, load.penalty === 0),
    toughness: sum("toughness", hull === null ? toughnessParts(body) : [basePart(hull)]),
    charisma: sum("charisma", [basePart(0)]),
    pace: scaledBy(pace, standing(bonuses, "pacePercent"), Math.floor),
    run: runOf(pace.total, bonuses),
    worn: { torso, arms, legs, head },
    load,
    bonuses,
  };
}
