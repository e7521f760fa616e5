import { act } from "../actions/act.ts";
import { copyForNewOwner, handover } from "../actions/handover.ts";
import { intentOf } from "../actions/read.ts";
import { type Subject, findSubject, pickableSubjects, referenceTo } from "../actions/subjects.ts";
import type { ActorModel } from "../models/actor.ts";
import { GearModel, MAX_QUANTITY } from "../models/item.ts";
import { openedStash, stashUuid } from "../party/stash.ts";
import { createItem, updateDocument } from "../platform/casts.ts";
import { inOrder } from "../platform/in-order.ts";
import { storedNumber } from "../platform/lookup.ts";
import { targetedTokens } from "../platform/map.ts";
import { QUANTITY } from "../rules/changes.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import { readNumber } from "../rules/typed.ts";
import { type Choice, fieldView } from "./field-view.ts";
import { askForm } from "./form-question.ts";

export function handOver(
  actor: Actor,
  other: string,
  gear: GearModel,
  count: number,
  direction: "give" | "take",
): Promise<void> {
  const options = { count: String(count), direction };
  return act(intentOf(handover.key, referenceTo(actor), { subject: gear.identity.id, targets: [other], options }));
}

/** Leaves out what has only one answer, and with that may ask nothing. Null if the user backs out. */
export async function askWhoAndHowMany(
  { quantity }: GearModel,
  title: Phrase,
  confirm: Phrase,
  choices: readonly Choice[],
  asksWho = choices.length > 1,
): Promise<{ who: string; count: number } | null> {
  const fields = [
    ...(asksWho ? [fieldView("select", "to", say("handover.to"), choices[0]?.value, choices)] : []),
    ...(quantity > 1 ? [fieldView("number", "count", say("handover.count", { max: quantity }), 1)] : []),
  ];
  const read = (entered: (path: string) => string[]): { who: string; count: number } => ({
    who: entered("to")[0] ?? choices[0]?.value ?? "",
    count: readNumber(entered("count")[0] ?? "1", { min: 1, max: Math.max(1, quantity), integer: true }),
  });
  return fields.length > 0 ? askForm({ title, fields, confirm, read }) : read(() => []);
}

function receiversFor(giver: Actor): Choice[] {
  const allies = pickableSubjects()
    .filter(({ subject }) => subject.actor !== giver)
    .toSorted((a, b) => Number(b.subject.actor.hasPlayerOwner) - Number(a.subject.actor.hasPlayerOwner))
    .map(({ uuid, subject }) => ({ value: uuid, label: subject.party.name }));
  return [...allies, { value: stashUuid(), label: say("stash") }];
}

export async function give(giver: Actor, gear: GearModel, receiver?: Actor): Promise<void> {
  const choices = receiver ? [{ value: referenceTo(receiver), label: receiver.name }] : receiversFor(giver);
  const title = say("handover.giveItem", gear.identity);
  // With nobody else about, the shared gear is still named before anything goes there.
  const reply = await askWhoAndHowMany(gear, title, say("handover.give"), choices, !receiver);
  if (reply?.who === stashUuid()) await openedStash();
  if (reply) await handOver(giver, reply.who, gear, reply.count, "give");
}

/** The targeted creature, if it is down. */
export function lootable(looter: Actor): (Subject & { reference: string }) | null {
  for (const { uuid } of targetedTokens()) {
    const subject = findSubject(uuid);
    if (subject?.model.helpless && subject.actor !== looter) return { ...subject, reference: uuid };
  }
  return null;
}

export async function loot(looter: Actor): Promise<void> {
  const body = lootable(looter);
  if (!body) throw new Refusal("nothingToLoot");
  const gear = body.model.owned(GearModel).filter((each) => each.quantity > 0);
  if (gear.length === 0) throw new Refusal("carriesNothing", { name: body.party.name });
  const choices = gear.map(({ identity, quantity }) => ({
    value: identity.id,
    label: quantity > 1 ? `${identity.name} ×${quantity}` : identity.name,
  }));
  const taken = await askForm({
    title: say("handover.lootFrom", { name: body.party.name }),
    fields: [fieldView("checks", "items", say("handover.items"), [], choices)],
    confirm: say("handover.take"),
    read(entered) {
      if (entered("items").length === 0) throw new Refusal("nobodyPicked");
      return gear.filter((each) => entered("items").includes(each.identity.id));
    },
  });
  for (const each of taken ?? []) await handOver(looter, body.reference, each, each.quantity, "take");
}

export function changeQuantity(gear: GearModel, by: number): Promise<void> {
  const item = gear.parent;
  return inOrder(() =>
    updateDocument(item, { [QUANTITY]: Math.clamp(storedNumber(item, QUANTITY) + by, 0, MAX_QUANTITY) }),
  );
}

/** Gear from a pack or the sidebar is copied; gear from another creature changes hands. */
export async function receive(owner: ActorModel, gear: GearModel): Promise<void> {
  const source = gear.parent.actor;
  if (source && !source.pack) {
    if (source.isOwner) return give(source, gear, owner.parent);
    return handOver(owner.parent, referenceTo(source), gear, gear.quantity, "take");
  }
  const stack = owner.owned(GearModel).find((each) => each.stacksWith(gear));
  const sort = Math.max(0, ...owner.parent.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
  if (stack) await changeQuantity(stack, gear.quantity);
  else await createItem(owner.parent, { ...copyForNewOwner(gear, gear.quantity), sort });
}
