import type { ActorModel } from "../../../core/models/actor.ts";
import { isHomebrew } from "../../../core/rules/keys.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Part } from "../../../core/rules/sum.ts";
import { SACK, SLING, type Trifles, unpacked } from "../rules/containers.ts";
import { ArmsModel, ZhitaGearModel } from "./items.ts";
import { SupplyModel } from "./supply.ts";

/** These hang on their owner by themselves. */
const NEEDS_NO_CONTAINER = [SACK, SLING, "spectacles"];

type Heap = Trifles & { name: string };

function kindOf(gear: ZhitaGearModel): Trifles["kind"] {
  if (gear instanceof ArmsModel && gear.category === "ammunition") return "ammunition";
  return gear instanceof SupplyModel && gear.supply === "driedHead" ? "driedHead" : "other";
}

/** The weightless things that it has nothing to carry in. */
export function looseThings(owner: ActorModel): Heap[] {
  const gear = owner.owned(ZhitaGearModel);
  const heaps = new Map<string, Heap>();
  for (const each of gear) {
    if (each.weight > 0 || each.carry !== "carried" || NEEDS_NO_CONTAINER.includes(each.key)) continue;
    const { name } = each.identity;
    const id = each instanceof SupplyModel ? each.supply : isHomebrew(each.key) ? name : each.key;
    const heap = heaps.get(id) ?? { name, kind: kindOf(each), quantity: 0 };
    heaps.set(id, { ...heap, quantity: heap.quantity + each.quantity });
  }
  const count = (key: string): number => gear.reduce((sum, each) => sum + (each.key === key ? each.quantity : 0), 0);
  const sacks = gear.reduce((sum, each) => sum + (each.possession.words.includes("cargo") ? each.quantity : 0), 0);
  return unpacked([...heaps.values()], sacks, count(SLING));
}

export function looseLoad(owner: ActorModel): Part[] {
  return looseThings(owner).map(({ name, quantity }) => ({
    label: say("provisions.loose.part", { name }),
    value: quantity,
  }));
}
