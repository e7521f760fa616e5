/** Things made to order for a new hero. Each is known in the basket by an id that says how to make it. */
import { copyForNewOwner } from "../../../core/actions/handover.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Pick } from "../../../core/rules/picks.ts";
import { iconPath } from "../../../core/system.ts";
import { priceIn } from "../actions/purchase.ts";
import { type Order, inMaterial, wareFrom, weaponMaterial } from "../forge/orders.ts";
import { type Deal, ForgeWindow } from "../forge/window.ts";
import { catalogue } from "../models/catalogue.ts";
import { CraftedModel } from "../models/items.ts";
import { type Draft, MAX_COUNT } from "../rules/creation/draft.ts";
import { itemData } from "../rules/forge/blueprint.ts";
import { isPairing } from "../rules/forge/lexicon.ts";
import { attemptName, without, writeName } from "../rules/forge/true-name.ts";

/** `sword+copperArms` is an entry in a material, and `+sharp pole` a true name. */
const JOINT = "+";

export function isMade(id: string): boolean {
  return id.includes(JOINT);
}

function idFor({ name, pattern }: Order): string {
  if (!pattern) return JOINT + writeName(without(name, isPairing));
  const material = name.words.find(({ key }) => weaponMaterial(key));
  return material ? pattern.key + JOINT + material.key : pattern.key;
}

function wareFor(id: string, entries: readonly CraftedModel[]): CraftedModel | null {
  const [key, rest = ""] = id.split(JOINT);
  if (key) {
    const [entry, material] = [entries.find((each) => each.key === key), weaponMaterial(rest)];
    return entry && material ? inMaterial(entry, material) : null;
  }
  const name = attemptName(rest);
  // The basket sells pairs by itself, and a Paired name on top of that would be four for one price.
  return name.fault || name.words.some(isPairing) ? null : wareFrom(itemData(name));
}

/** The items that a basket's ids describe, each with its id for a key. */
export function madeItems({ basket }: Draft, gear: readonly Item[]): Item[] {
  const entries = gear.flatMap((item) => modelOf(item, CraftedModel) ?? []);
  return Object.keys(basket)
    .filter(isMade)
    .flatMap((key) => {
      const ware = wareFor(key, entries);
      return ware ? [wareFrom(foundry.utils.mergeObject(copyForNewOwner(ware, 1), { system: { key } })).parent] : [];
    });
}

/** Resolves to one id for each item wanted, on a line of its own. */
async function askForWare(terrain: Draft["terrain"], left: number): Promise<string | null> {
  let reply: string | null = null;
  const eggs = (count: number): Phrase => say("provisions.eggs", { count });
  const add: Deal = {
    key: "basket",
    label: () => say("forge.toBasket"),
    check(order) {
      const price = priceIn(order, terrain);
      if (price > left) throw new Refusal("beyondBudget", { price, left: Math.max(0, left) });
    },
    run: (order) => (reply = Array.from({ length: order.copies }, () => idFor(order)).join("\n")),
    closes: true,
  };
  await new ForgeWindow({
    title: say("forge.titleFor", { name: say(`zhita.terrain.${terrain}`) }),
    status: () => say("provisions.shop.purse", { eggs: eggs(Math.max(0, left)) }),
    terrain,
    patterns: () => catalogue().filter((gear) => gear instanceof CraftedModel),
    deals: [add],
  }).visit();
  return reply;
}

export function forgePick(draft: Draft, left: number): Pick<Draft> {
  return {
    id: "forge",
    label: say("forge.open"),
    img: iconPath("anvil-impact"),
    ask: () => askForWare(draft.terrain, left),
    next(reply = "") {
      const basket = { ...draft.basket };
      for (const id of reply.split("\n").filter(Boolean)) basket[id] = Math.min((basket[id] ?? 0) + 1, MAX_COUNT);
      return { ...draft, basket };
    },
  };
}
