/** Finding gear by the words of its true name. */
import type { Situation } from "../../../core/actions/kind.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { CraftedModel } from "../models/items.ts";

/** A weapon's properties count as words, since each comes from one. */
export function bears({ possession: { words, arms } }: CraftedModel, word: string): boolean {
  return words.includes(word) || Boolean(arms?.properties.some((property) => property === word));
}

export function gearWith(owner: ActorModel, ...words: string[]): CraftedModel[] {
  return owner.owned(CraftedModel).filter((gear) => gear.quantity > 0 && words.some((word) => bears(gear, word)));
}

export function ownedWith(owner: ActorModel, id: string | undefined, ...words: string[]): CraftedModel {
  const gear = gearWith(owner, ...words).find(({ identity }) => identity.id === id);
  if (!gear) throw new Refusal("itemGone");
  return gear;
}

/** The item that an intent names. */
export function usedIn({ actor, intent }: Situation, ...words: string[]): CraftedModel {
  return ownedWith(actor.model, intent.subject, ...words);
}

/** For the words that leave nothing but numbers on an item. */
export function isNamed({ trueName }: CraftedModel, english: string): boolean {
  return trueName.split(" ").includes(english);
}
