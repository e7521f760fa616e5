import { GearModel } from "../models/item.ts";
import type { Data } from "../platform/casts.ts";
import { newItem } from "../rules/changes.ts";
import { type HandoverCheck, handoverRules } from "../rules/handover.ts";
import { Refusal, say } from "../rules/phrase.ts";
import type { ActionKind } from "./kind.ts";

/** An item's data for a new owner, who has it in their pack and none of its history. */
export function copyForNewOwner(gear: GearModel, quantity: number): Data {
  const system = { quantity, carry: "carried", ledger: [], madeBy: "" };
  const {
    _id,
    folder: _folder,
    sort: _sort,
    ownership: _ownership,
    ...data
  } = foundry.utils.mergeObject(gear.parent.toObject(), { system });
  return data;
}

/** The actor gives the target an item or, with the option `take`, loots one from a target who is down. */
export const handover: ActionKind<HandoverCheck, never> = {
  ...handoverRules,
  key: "handover",

  read({ id, intent, actor, targets: [other] }) {
    if (!other || other.party.uuid === actor.party.uuid) throw new Refusal("noReceiver");
    const takes = intent.options.direction === "take";
    if (takes && !other.model.helpless) throw new Refusal("notHelpless", { name: other.party.name });
    const [giver, receiver] = takes ? [other, actor] : [actor, other];

    const gear = giver.model.owned(GearModel).find((each) => each.parent.id === intent.subject);
    if (!gear) throw new Refusal("itemGone");
    const { name, img, uuid } = gear.parent;
    if (giver.model.binds(gear.madeBy)) throw new Refusal("boundItem", { name });
    const count = Number(intent.options.count);
    if (!Number.isInteger(count) || count < 1 || count > gear.quantity) throw new Refusal("notEnough", { name });

    const stack = receiver.model.owned(GearModel).find((each) => each.stacksWith(gear));
    const made = newItem(id, receiver.party.uuid, "handed", copyForNewOwner(gear, 0));
    const to = stack ? { item: stack.parent.uuid, creates: null } : { item: made.uuid, creates: made.creates };
    const check = {
      name,
      count,
      from: { name: giver.party.name, item: uuid },
      to: { name: receiver.party.name, ...to },
    };
    return { title: say(takes ? "handover.loot" : "handover.give"), img, item: null, check, prices: [], warnings: [] };
  },
};
