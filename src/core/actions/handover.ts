import { GearModel } from "../models/item.ts";
import { StashModel } from "../models/stash.ts";
import type { Data } from "../platform/casts.ts";
import { newItem } from "../rules/changes.ts";
import { type HandoverCheck, handoverRules } from "../rules/handover.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import type { ActionKind } from "./kind.ts";
import type { Subject } from "./subjects.ts";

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

/** The item that more of `gear` is added to: a stack that the receiver has, or one that the card makes. */
export function arrivalOf(card: string, { model, party }: Subject, gear: GearModel): Omit<HandoverCheck["to"], "name"> {
  const stack = model.owned(GearModel).find((each) => each.stacksWith(gear));
  const made = newItem(card, party.uuid, "handed", copyForNewOwner(gear, 0));
  return stack ? { item: stack.parent.uuid, creates: null } : { item: made.uuid, creates: made.creates };
}

function nameOf({ model, party }: Subject): Phrase {
  return model instanceof StashModel ? say("stash") : party.name;
}

/** The actor gives the target an item or, with the option `take`, takes one from the fallen or the shared gear. */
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
    if (gear.stuck) throw new Refusal("stuckItem", { name });
    const count = Number(intent.options.count);
    if (!Number.isInteger(count) || count < 1 || count > gear.quantity) throw new Refusal("notEnough", { name });

    const check = {
      name,
      count,
      from: { name: nameOf(giver), item: uuid },
      to: { name: nameOf(receiver), ...arrivalOf(id, receiver, gear) },
    };
    const shared = [giver, receiver].some(({ model }) => model instanceof StashModel);
    const title = shared ? say("stash") : say(takes ? "handover.loot" : "handover.give");
    return { title, img, item: null, check, prices: [], warnings: [] };
  },
};
