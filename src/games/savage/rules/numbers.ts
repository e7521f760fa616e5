import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, reduced, sumOf, totalOf } from "../../../core/rules/sum.ts";
import { halfOf } from "./traits.ts";

const RUN = 6;

export const basePart = (value: number): Part => ({ label: say("part.base"), value });

export const halfPart = (trait: string, rating: number): Part => ({
  label: say("savage.half", { trait: say(`savage.trait.${trait}`) }),
  value: halfOf(rating),
});

export interface Garment {
  name: string;
  worn: boolean;
  quantity: number;
  armor?: { value: number; covers: readonly string[] };
}

export function bestWorn(items: readonly Garment[], part: string): Part | null {
  const layers = items.filter((item) => item.worn && item.quantity > 0 && item.armor?.covers.includes(part));
  const parts = layers.map((item) => ({ label: item.name, value: item.armor?.value ?? 0 }));
  return parts.toSorted((a, b) => b.value - a.value)[0] ?? null;
}

/** In cells, or the sides of the running die. Whatever slows a run sets it to a figure, so only the worst counts. */
export function runOf(pace: number, bonuses: readonly Bonus[]): Sum {
  const all = standing(bonuses, "run");
  const usual = basePart(pace > 0 ? RUN : 0);
  const [worst] = all.toSorted((a, b) => a.value - b.value);
  return worst && worst.value < 0 ? reduced(sumOf(usual), worst, 0) : sumOf(usual, ...all);
}

/** An acrobat keeps their bonus only without an overload, and a full defence stands in for Parry where it is higher. */
export function parryOf(
  { parts: [first = basePart(0), ...rest] }: Sum,
  bonuses: readonly Bonus[],
  unburdened: boolean,
): Sum {
  const parry = sumOf(first, ...rest, ...(unburdened ? standing(bonuses, "parryUnburdened") : []));
  const [best] = standing(bonuses, "parryAtLeast").toSorted((a, b) => b.value - a.value);
  return best && best.value > parry.total ? sumOf(best) : parry;
}

/** Layers never add: the better of hide and worn armour counts, and only bonuses go on top. */
export function armorOn<Place extends string>(
  derived: { worn: Record<Place, Part | null>; bonuses: readonly Bonus[] },
  part: Place | null,
  hide: number,
  ranged = false,
): Sum {
  const worn = part && derived.worn[part];
  const own = { label: say(hide > 0 ? "savage.number.hide" : "savage.noArmor"), value: hide };
  const bonuses = [...standing(derived.bonuses, "armor"), ...(ranged ? standing(derived.bonuses, "rangedArmor") : [])];
  const sum = sumOf(worn && worn.value >= hide ? worn : own, ...bonuses);
  return { ...sum, total: Math.max(0, sum.total) };
}

export function parryParts({ fighting }: { fighting: number }): [Part, ...Part[]] {
  return [basePart(2), halfPart("fighting", fighting)];
}

export function toughnessParts({ vigor, size }: { vigor: number; size: number }): [Part, ...Part[]] {
  return [basePart(2), halfPart("vigor", vigor), { label: say("savage.number.size"), value: size }];
}

/** A GM's corrections to the computed numbers. */
export function adjustmentBonuses(adjust: Readonly<Record<string, number>>): Bonus[] {
  const label = say("part.adjustment");
  return Object.entries(adjust).map(([stat, value]) => ({ key: "adjust", label, stat, value, situational: false }));
}

/** A number moved by the bonuses that are given in percent of it. */
export function scaledBy(
  { total, parts }: Sum,
  percents: readonly Bonus[],
  round = (value: number): number => value,
): Sum {
  const shares = percents.map(({ label, value }) => ({ label, value: round((total * value) / 100) }));
  return { total: Math.max(0, total + totalOf(shares)), parts: [...parts, ...shares] };
}
