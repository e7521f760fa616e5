import { audienceOf } from "../platform/audience.ts";
import { updateDocument } from "../platform/casts.ts";
import { assertWriter } from "../platform/writer.ts";
import { derivedId } from "../rules/ids.ts";
import type { FollowUp } from "../rules/outcome.ts";
import type { Status } from "../rules/record.ts";
import { act } from "./act.ts";
import { cardOf, settleCard, storeRecord } from "./card-store.ts";
import { intentOf, kindOf } from "./read.ts";
import { findSubject } from "./subjects.ts";

/** The cards that a card now calls for, by the ids they get. */
function followUpsOf(id: string): Map<string, FollowUp> {
  const { record } = cardOf(id);
  const sections = record.status === "live" ? kindOf(record.intent.kind).resolve(record).sections : [];
  const followUps = sections.flatMap((section) => section.followUps ?? []);
  return new Map(followUps.map((each) => [derivedId(id, each.kind, each.actor, each.subject ?? ""), each]));
}

async function setStatus(id: string, status: Status): Promise<void> {
  if (!game.messages.has(id) || cardOf(id).refusal) return;
  assertWriter();
  await storeRecord({ ...cardOf(id).record, status }, {});
  await settleWithFollowUps(id);
}

/** Settles a card, then posts the cards that follow from it and undoes those that no longer do. */
export async function settleWithFollowUps(id: string): Promise<void> {
  const wanted = followUpsOf(id);
  const before = cardOf(id).followed;
  for (const dropped of before.filter((each) => !wanted.has(each))) await setStatus(dropped, "undone");
  await settleCard(id, assertWriter);

  for (const [next, { kind, actor, ...rest }] of wanted) {
    if (before.includes(next) || !findSubject(actor) || !game.messages.has(id)) continue;
    assertWriter();
    if (!game.messages.has(next)) {
      await act(intentOf(kind, actor, rest), { id: next, audience: audienceOf(cardOf(id).parent), interactive: false });
    } else if (cardOf(next).record.status === "undone") await setStatus(next, "live");
  }
  const followed = [...wanted.keys()];
  if (followed.join() === before.join() || !game.messages.has(id)) return;
  await updateDocument(cardOf(id).parent, { "system.followed": followed });
}
