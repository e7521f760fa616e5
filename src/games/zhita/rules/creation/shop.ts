import { type Possession, priceOf } from "../gear.ts";
import { LIVESTOCK, LIVESTOCK_PRICE } from "../market.ts";
import { pairPrice } from "../prices.ts";
import type { Catalogue, Draft, Ware } from "./draft.ts";

export const ANIMAL_PRICES: Readonly<Record<string, number>> = {
  hen: LIVESTOCK_PRICE,
  rooster: LIVESTOCK_PRICE,
  owl: 8,
  boar: 12,
  mammoth: 20,
  kestral: 20,
};

/** In eggs, or null for what is not sold there. */
export function costOf({ complexity }: Ware, count: number, terrain: Draft["terrain"]): number | null {
  const single = priceOf(complexity[terrain]);
  if (single === null) return null;
  const pair = (terrain === "coast" && pairPrice(complexity[terrain])) || single * 2;
  return Math.floor(count / 2) * pair + (count % 2) * single;
}

/** One key for each thing counted. */
export function spelledOut(counts: Readonly<Record<string, number>>): string[] {
  return Object.entries(counts).flatMap(([key, count]) => Array.from({ length: count }, () => key));
}

export function petsOf({ animals, petFowl }: Draft): string[] {
  const fowl = LIVESTOCK.filter((key) => key === petFowl && animals[key]);
  return [...spelledOut(animals).filter((key) => !LIVESTOCK.includes(key)), ...fowl];
}

export function eggsSpent({ basket, animals, terrain }: Draft, { wares }: Catalogue): number {
  const gear = wares.map((ware) => costOf(ware, basket[ware.id] ?? 0, terrain) ?? 0);
  const kept = Object.entries(ANIMAL_PRICES).map(([key, price]) => price * (animals[key] ?? 0));
  return [...gear, ...kept].reduce((sum, cost) => sum + cost, 0);
}

export function canShoot({ arms }: Possession, items: readonly Possession[]): boolean {
  return items.some((each) => each.arms?.category === "ammunition" && each.arms.die <= (arms?.ammunition ?? 0));
}

/** The purchases as they are first carried: armour on, the best weapon in hand, and a shield if a hand is free. */
export function equipped({ basket }: Draft, { wares }: Catalogue, prefersShooting: boolean): Ware[] {
  const bought = wares.flatMap((ware) => {
    const count = basket[ware.id] ?? 0;
    if (ware.category === "explosive" && count > 0) return [{ ...ware, quantity: count }];
    return Array.from({ length: count }, () => ({ ...ware, quantity: 1 }));
  });
  const best = (category: string): Ware | undefined =>
    bought
      .filter((ware) => ware.category === category && (category !== "ranged" || canShoot(ware, bought)))
      .toSorted((a, b) => (b.arms?.die ?? 0) - (a.arms?.die ?? 0))[0];
  const weapon = prefersShooting ? (best("ranged") ?? best("melee")) : (best("melee") ?? best("ranged"));
  const grip = weapon?.category === "ranged" && !weapon.arms?.properties.includes("oneHanded") ? 2 : 1;
  const shield = grip === 1 ? best("shield") : undefined;
  return bought.map((ware) => ({
    ...ware,
    hands: ware === weapon ? grip : Number(ware === shield),
    worn: ware.armor !== undefined && ware.category !== "tool" && bought.find(({ id }) => id === ware.id) === ware,
  }));
}
