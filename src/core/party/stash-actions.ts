/** The GM adds to the shared gear, and strikes things off it. Heroes put in and take out by the common handover. */
import { arrivalOf } from "../actions/handover.ts";
import type { ActionKind } from "../actions/kind.ts";
import { narrowed } from "../actions/subjects.ts";
import { KeptEntries } from "../kept-entries.ts";
import { GearModel, MAX_QUANTITY } from "../models/item.ts";
import { StashModel } from "../models/stash.ts";
import { modelOf } from "../platform/lookup.ts";
import { type Change, QUANTITY, gain } from "../rules/changes.ts";
import { type Deed, deedRules } from "../rules/deed.ts";
import { verdict } from "../rules/outcome.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import type { Reading } from "../rules/record.ts";
import { readNumber } from "../rules/typed.ts";

export const COUNT_LIMITS = { min: 1, max: MAX_QUANTITY, integer: true };

/** The writer's tab may not be the one that loaded the dropped entry. */
export const keptGear = new KeptEntries("gear");

function deed({ parent }: GearModel, told: Phrase, change: Change): Reading<Deed> {
  const check = { rows: [verdict(told, "plain")], changes: [change] };
  return { title: say("stash"), img: parent.img, item: null, check, prices: [], warnings: [] };
}

function entryAt(uuid: string, key = ""): GearModel | null {
  const loaded = fromUuidSync(uuid, { strict: false });
  if (loaded instanceof Item) return modelOf(loaded, GearModel);
  return keptGear.of(GearModel).find((each) => key !== "" && each.key === key) ?? null;
}

/** Its subject is the UUID of an entry, and its options are that entry's `key` and the `count`. */
export const stock: ActionKind<Deed, never> = {
  ...deedRules,
  key: "stash.stock",
  gmOnly: true,

  read({ id, actor, intent: { subject, options } }) {
    const gear = entryAt(subject, options.key);
    if (!gear) throw new Refusal("itemGone");
    const number = readNumber(options.count ?? "", COUNT_LIMITS);
    const { item, creates } = arrivalOf(id, narrowed(actor, StashModel), gear);
    const arrival = { ...gain(item, QUANTITY, number, MAX_QUANTITY), ...(creates && { creates }) };
    return deed(gear, say("party.stocked", { item: gear.parent.name, number }), arrival);
  },
};

/** Its subject is the id of an item, and its option the `count`. */
export const discard: ActionKind<Deed, never> = {
  ...deedRules,
  key: "stash.discard",
  gmOnly: true,

  read({ actor, intent: { subject, options } }) {
    const gear = modelOf(narrowed(actor, StashModel).actor.items.get(subject), GearModel);
    if (!gear) throw new Refusal("itemGone");
    const { name, uuid } = gear.parent;
    const number = readNumber(options.count ?? "", COUNT_LIMITS);
    if (number > gear.quantity) throw new Refusal("notEnough", { name });
    return deed(gear, say("party.discarded", { item: name, number }), gain(uuid, QUANTITY, -number));
  },
};
