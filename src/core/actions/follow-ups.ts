import { CardModel } from "../models/card.ts";
import { audienceOf, gamemasters } from "../platform/audience.ts";
import { assertWriter } from "../platform/writer.ts";
import { derivedId } from "../rules/ids.ts";
import type { Holding } from "../rules/ledger.ts";
import type { FollowUp } from "../rules/outcome.ts";
import { Refusal } from "../rules/phrase.ts";
import type { Intent, Status } from "../rules/record.ts";
import { act } from "./act.ts";
import { settleAreas } from "./card-areas.ts";
import { cardOf, isPosted, settleCard, storeRecord, vouchedCard, wantedOf, writeCard } from "./card-store.ts";
import { intentOf, kindOf } from "./read.ts";
import { findSubject } from "./subjects.ts";
import { usersOfUnmade } from "./unmade.ts";

/** The cards that a card now calls for, by the ids they get. */
function followUpsOf(id: string): Map<string, FollowUp> {
  const { record } = vouchedCard(id);
  const sections = record.status === "live" ? kindOf(record.intent.kind).resolve(record).sections : [];
  const followUps = sections.flatMap((section) => section.followUps ?? []);
  return new Map(followUps.map((each) => [derivedId(id, each.kind, each.actor, each.subject ?? ""), each]));
}

async function settleAs(id: string, status: Status): Promise<void> {
  assertWriter();
  await storeRecord({ ...cardOf(id).record, status });
  await settleWithFollowUps(id);
}

async function setStatus(id: string, status: Status): Promise<void> {
  // A player can post a card under the id that a follow-up is going to get, and its record is not to be believed.
  if (game.messages.get(id)?.author?.isGM && !cardOf(id).refusal) await settleAs(id, status);
}

/** Ties a later card to the source of the condition that calls for it, as a round's bleeding is to the wound. */
export function becauseOf({ source, condition }: Holding, intent: Intent): Intent {
  return { ...intent, options: { ...intent.options, causeCard: source, causeCondition: condition } };
}

/** The GM's cards that are tied to a condition which this card no longer gives, the latest first. */
function orphansOf(id: string): string[] {
  const held = wantedOf(cardOf(id).record).flatMap((change) => (change.type === "hold" ? change.condition : []));
  const isOrphan = ({ system, author }: ChatMessage): boolean => {
    if (!(system instanceof CardModel) || !author?.isGM || !system.json.includes(`"causeCard":"${id}"`)) return false;
    return system.record.status !== "undone" && !held.includes(system.record.intent.options.causeCondition ?? "");
  };
  return game.messages
    .filter(isOrphan)
    .map((message) => message.id)
    .toReversed();
}

async function post(id: string, { kind, actor, ...rest }: FollowUp, cause: CardModel): Promise<void> {
  const hidden = kindOf(kind).secret || findSubject(actor)?.token?.hidden;
  const audience = hidden ? gamemasters() : audienceOf(cause.parent);
  try {
    await act(intentOf(kind, actor, rest), { id, audience, interactive: false });
  } catch (error) {
    // One that its own rules refuse, such as a roll to survive for the dead, must not hold up its cause.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Settles a card, then posts the cards that follow from it and undoes those that no longer do. */
export async function settleWithFollowUps(id: string): Promise<void> {
  const wanted = followUpsOf(id);
  const before = cardOf(id).followed;
  const dropped = [...orphansOf(id), ...before.filter((each) => !wanted.has(each))];
  for (const each of dropped) await setStatus(each, "undone");
  for (const each of usersOfUnmade(cardOf(id).record)) if (game.messages.has(each)) await settleAs(each, "undone");
  await settleCard(id, assertWriter);
  if (game.messages.has(id)) await settleAreas(id);

  for (const [next, followUp] of wanted) {
    if (before.includes(next) || !findSubject(followUp.actor) || !game.messages.has(id)) continue;
    assertWriter();
    if (!(await isPosted(next))) await post(next, followUp, cardOf(id));
    else if (cardOf(next).record.status === "undone")
      await setStatus(next, kindOf(followUp.kind).secret ? "held" : "live");
  }
  const followed = [...wanted.keys()];
  if (followed.join() === before.join() || !game.messages.has(id)) return;
  await writeCard(id, { followed });
}
