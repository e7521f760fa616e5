/** What the players know of the bestiary. One hero's knowledge is the whole party's. */
import { modelOf, storedNumber } from "../../../core/platform/lookup.ts";
import { COMMON_LORE, entryOf, loreAllowance } from "../rules/bestiary/lore.ts";
import { LORE, LORE_GIVEN } from "../rules/bestiary/marks.ts";
import { HeroModel } from "./hero.ts";

export function partyHeroes(): HeroModel[] {
  return game.actors.contents.flatMap((actor) => (actor.hasPlayerOwner && modelOf(actor, HeroModel)) || []);
}

/** By the die as it was bought, so that a power's boost unlocks nothing. */
export function picksLeft(hero: HeroModel): number {
  return loreAllowance(storedNumber(hero.parent, "system.skills.husbandry")) - hero.holdingsOf(LORE).length;
}

export function unlockedLore(): Set<string> {
  const held = partyHeroes().flatMap((hero) => [...hero.holdingsOf(LORE), ...hero.holdingsOf(LORE_GIVEN)]);
  return new Set([...COMMON_LORE, ...held.map(({ detail = "" }) => detail)]);
}

/** For a creature's key. Those that everybody knows say so themselves, so that a GM can make one a stranger. */
export function isUnlocked(creature: string): boolean {
  const entry = entryOf(creature);
  return entry !== undefined && !COMMON_LORE.includes(entry.key) && unlockedLore().has(entry.key);
}
