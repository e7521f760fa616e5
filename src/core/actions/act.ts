import { announce, announceResult, publicAction, undoing } from "../api/hooks.ts";
import { CARD_TYPE } from "../models/card.ts";
import { type Audience, EVERYONE, audienceOf, chosenAudience, gamemasters } from "../platform/audience.ts";
import { createMessage } from "../platform/casts.ts";
import { diceHaveLanded, showDice } from "../platform/dice-animation.ts";
import { changeable } from "../platform/lookup.ts";
import { notify } from "../platform/notify.ts";
import { ask, askedAbout } from "../platform/requests.ts";
import { text } from "../platform/text.ts";
import { writerIsOnline } from "../platform/writer.ts";
import { say } from "../rules/phrase.ts";
import type { ActionRecord, Intent } from "../rules/record.ts";
import type { Answer } from "../rules/untrusted.ts";
import { ANSWER_OPERATION, answered } from "./answers.ts";
import { cardOf, isPosted, pricesOf, storeRecord, wantedOf } from "./card-store.ts";
import { kindOf, readAction } from "./read.ts";
import { type Rolled, rollNeeded } from "./roll-dice.ts";
import { settle } from "./settle.ts";
import { subjectOf } from "./subjects.ts";

interface Posting {
  /** A derived id makes posting the same card twice do nothing. */
  id?: string;
  /** By default, the visibility picked under the chat log. */
  audience?: Audience;
  interactive?: boolean;
}

/** All that exports and other modules see of a card. It names no result, so it can leak none. */
function summaryOf({ title, item }: ActionRecord): string {
  const escape = foundry.utils.escapeHTML;
  return `<div${item ? ` data-item-id="${escape(item)}"` : ""}>${escape(text(title))}</div>`;
}

/** With no GM online, a player makes the changes to what they own, and a card that reaches further stays a draft. */
async function serveOwnCard(record: ActionRecord): Promise<void> {
  const waits =
    record.targets.length > 0 ||
    "area" in record.intent.options ||
    kindOf(record.intent.kind)
      .resolve(record)
      .sections.some((each) => each.followUps?.length) ||
    !wantedOf(record).every((change) => changeable(change.uuid)?.isOwner);
  await storeRecord(record, { stage: waits ? "draft" : "settled" });
  // Half of a handover would make an item vanish until the GM came, so with others involved only prices are paid.
  await settle(record.id, cardOf(record.id).touched, waits ? pricesOf(record) : wantedOf(record), () => undefined);
  if (waits) notify("info", say("notice.waitsForGm"));
}

/** With the rolls that may be shown. */
async function rolledFor(draft: ActionRecord, interactive: boolean): Promise<Rolled> {
  const { secretDice } = kindOf(draft.intent.kind);
  const rolled = await rollNeeded(draft, { interactive: interactive && !secretDice });
  return secretDice ? { ...rolled, rolls: [] } : rolled;
}

/** An action with no dice is told to all, unless that would give away a token that the GM has hidden. */
function witnessesOf({ kind, actor }: Intent): Audience {
  const concealed = game.user.isGM && !kindOf(kind).gmOnly && subjectOf(actor).token?.hidden;
  return concealed ? gamemasters() : EVERYONE;
}

/** Rolls an action and posts its card. The writer then checks it and applies it. Null if no card came of it. */
export async function post(intent: Intent, posting: Posting = {}): Promise<ChatMessage | null> {
  const { id = foundry.utils.randomID(), interactive = true } = posting;
  if (game.messages.has(id) && (await isPosted(id))) return null;
  const reading = readAction(id, intent, game.user);
  const action = publicAction(reading);
  if (!announce(action, posting.id === undefined)) return null;
  const rollsDice = kindOf(intent.kind).resolve(reading).needs.length > 0;
  const audience = posting.audience ?? (rollsDice ? chosenAudience() : witnessesOf(intent));
  const draft: ActionRecord = audience.whisper.length > 0 ? { ...reading, status: "held" } : reading;
  const { record, rolls } = await rolledFor(draft, interactive && !audience.blind);

  const { actor, token, party } = subjectOf(intent.actor);
  const speaker = { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: party.name };
  const message = await createMessage({
    _id: id,
    type: CARD_TYPE,
    speaker: kindOf(intent.kind).gmOnly ? { alias: game.user.name } : speaker,
    content: summaryOf(record),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    sound: rolls.length > 0 ? CONFIG.sounds.dice : null,
    system: { json: JSON.stringify(record) },
    ...audience,
  });
  if (!message) return null;
  if (!writerIsOnline()) {
    await diceHaveLanded(message);
    await serveOwnCard(record);
  }
  announceResult(action, message);
  return message;
}

export async function act(intent: Intent, posting: Posting = {}): Promise<void> {
  await post(intent, posting);
}

/** Cards that this tab is answering, so that a double click rolls once. */
const answering = new Set<string>();

/** Rolls what an answer needs and asks the writer for it. Nothing is paid until the dice have been rolled. */
export async function answerCard(id: string, answer: Answer): Promise<void> {
  if (answering.has(id) || askedAbout().has(id)) return;
  answering.add(id);
  try {
    const before = cardOf(id).record;
    const edited = answered(before, answer, game.user);
    const action = answer.type === "undo" ? undoing(cardOf(id).parent) : null;
    if (!announce(action)) return;
    const { record, rolls } = await rolledFor(edited, true);
    await showDice(rolls, audienceOf(cardOf(id).parent));
    const card = cardOf(id);
    const ownCard = card.parent.isAuthor && card.lastWrittenByPlayer && answer.type !== "reveal";
    if (ownCard && !writerIsOnline()) await serveOwnCard(record);
    else await ask(ANSWER_OPERATION, id, { card: id, answer, dice: record.dice.slice(before.dice.length) });
    announceResult(action, card.parent);
  } finally {
    answering.delete(id);
  }
}
