import { now } from "../../../core/clock.ts";
import { createItem, updateDocument } from "../../../core/platform/casts.ts";
import { changeable, modelOf, storedNumber } from "../../../core/platform/lookup.ts";
import { notify } from "../../../core/platform/notify.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import { QUANTITY } from "../../../core/rules/changes.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import type { FeatureModel } from "../../savage/models/feature.ts";
import { ANIMAL_PRICES } from "../rules/creation/shop.ts";
import { LIVESTOCK } from "../rules/market.ts";
import { countOf, payEggs } from "../rules/supplies.ts";
import type { ZhitaActorModel } from "./actor.ts";
import { supplyData } from "./catalogue.ts";
import { CreatureModel } from "./creature.ts";

async function addEggs({ parent }: ZhitaActorModel, quantity: number): Promise<void> {
  if (quantity > 0) await createItem(parent, supplyData("egg", { since: now(), quantity }));
}

async function takeEggs(hero: ZhitaActorModel, count: number): Promise<void> {
  const have = countOf(hero.stacks, ["egg"]);
  for (const { uuid, delta } of payEggs(hero.stacks, Math.min(count, have)) ?? []) {
    const stack = changeable(uuid);
    if (stack) await updateDocument(stack, { [QUANTITY]: storedNumber(stack, QUANTITY) + delta });
  }
  if (have < count) notify("warn", say("growth.eggsOwed", { name: hero.parent.name, number: count - have }));
}

/** A hen or rooster stays as livestock. Any other is let go, and refunded if the bond was made at creation. */
async function endBond(hero: ZhitaActorModel, starting: boolean): Promise<void> {
  const animals = game.actors.contents.flatMap((actor) => modelOf(actor, CreatureModel) ?? []);
  for (const { key, parent } of animals.filter(({ pet, keeper }) => pet && keeper === hero.parent.uuid)) {
    if (!parent.isOwner) throw new Refusal("notYours", { name: parent.name });
    const stays = LIVESTOCK.includes(key);
    await updateDocument(parent, { system: { pet: false, ...(!stays && { keeper: "" }) } });
    if (stays) continue;
    await addEggs(hero, starting ? (ANIMAL_PRICES[key] ?? 0) : 0);
    notify("info", say("growth.petLeaves", { name: parent.name }));
  }
}

/** A starting edge's eggs and a Beast Bond's pet go when the edge is taken back. */
export async function settleGifts(
  hero: ZhitaActorModel,
  edge: FeatureModel,
  starting: boolean,
  taken: boolean,
): Promise<void> {
  const share = 1 + hero.bonusTo("startingEggsPercent") / 100;
  const eggs = starting ? Math.floor(totalOf(standing(edge.bonuses, "startingEggs")) * share) : 0;
  if (taken) return addEggs(hero, eggs);
  if (edge.key === "beast-bond") await endBond(hero, starting);
  if (eggs > 0) await takeEggs(hero, eggs);
}
