import { CardModel } from "../models/card.ts";
import { EVERYONE, mayRead } from "../platform/audience.ts";
import { updateDocument } from "../platform/casts.ts";
import { diceHaveLanded } from "../platform/dice-animation.ts";
import { modelOf } from "../platform/lookup.ts";
import { reasonFor } from "../platform/notify.ts";
import type { Operation } from "../platform/requests.ts";
import { RoleLost, assertWriter } from "../platform/writer.ts";
import { Refusal } from "../rules/phrase.ts";
import type { ActionRecord } from "../rules/record.ts";
import { answerRequest, claimedRecord, parsed } from "../rules/untrusted.ts";
import { ANSWER_OPERATION, answered, chosen } from "./answers.ts";
import { cardOf, pricesOf, storeRecord, wantedOf } from "./card-store.ts";
import { settleWithFollowUps } from "./follow-ups.ts";
import { kindOf, readAction } from "./read.ts";
import { rollNeeded } from "./roll-dice.ts";
import { assertAffordable, settle } from "./settle.ts";

function claimOf(card: CardModel): ReturnType<typeof parsed<typeof claimedRecord>> {
  try {
    return parsed(claimedRecord, card.record);
  } catch {
    throw new Refusal("malformed");
  }
}

/** Builds the record again from the actors, believing only the author's intent, faces and choices. */
async function reread(id: string): Promise<ActionRecord> {
  const card = cardOf(id);
  const { author, whisper } = card.parent;
  const claim = claimOf(card);
  if (!author) throw new Refusal("malformed");
  // Whatever it did while no GM was online is taken back first, or it would read its own work.
  await settle(id, card.touched, [], assertWriter);

  const dice = { supplied: claim.dice, interactive: false };
  let { record } = await rollNeeded(readAction(id, claim.intent, author, whisper.length > 0), dice);
  for (const { offer } of claim.choices) {
    ({ record } = await rollNeeded(chosen(record, offer, author, pricesOf(record)), dice));
  }
  return claim.status === "undone" ? { ...record, status: "undone" } : record;
}

async function readCard(id: string): Promise<void> {
  try {
    const record = await reread(id);
    assertWriter();
    const { sections, areas } = kindOf(record.intent.kind).resolve(record);
    const hasWork =
      wantedOf(record).length > 0 ||
      areas?.length ||
      cardOf(id).drawn.length > 0 ||
      sections.some((section) => section.followUps?.length);
    await storeRecord(record, {
      "system.stage": hasWork ? "read" : "settled",
      "system.refusal": "",
      // Left standing, a player's list could name any card for the writer to undo.
      "system.followed": [],
    });
  } catch (error) {
    if (error instanceof RoleLost) throw error;
    assertWriter();
    const message = game.messages.get(id);
    if (message)
      await updateDocument(message, { system: { stage: "settled", refusal: JSON.stringify(reasonFor(error)) } });
  }
}

/** Brings a card to where the writer has read it and all that it wants is done. */
async function finishCard(id: string): Promise<void> {
  if (cardOf(id).stage === "draft" || cardOf(id).lastWrittenByPlayer) await readCard(id);
  if (!game.messages.has(id) || cardOf(id).stage !== "read") return;
  const { json } = cardOf(id);
  await settleWithFollowUps(id);
  assertWriter();
  const message = game.messages.get(id);
  if (message) await updateDocument(message, { "system.stage": cardOf(id).json === json ? "settled" : "draft" });
}

/** Any write by a GM would hide that a player wrote last, so such a card goes back to be read. */
export function keepEditedCardsUnread(): void {
  Hooks.on("preUpdateChatMessage", (message, changed) => {
    if (!game.user.isGM || "system" in changed || !modelOf(message, CardModel)?.lastWrittenByPlayer) return;
    foundry.utils.mergeObject(changed, { system: { stage: "draft" } });
  });
}

/** A new card is its own request. */
export function workOnCard({ stage, parent }: CardModel): (() => Promise<void>) | null {
  if (stage === "settled") return null;
  return async () => {
    if (stage === "draft") await diceHaveLanded(parent);
    if (parent.id && game.messages.has(parent.id)) await finishCard(parent.id);
  };
}

export const answerOperation: Operation = {
  name: ANSWER_OPERATION,

  async serve(payload, asker, requestId) {
    const { card: id, answer, dice } = parsed(answerRequest, payload);
    if (!asker.isGM && !mayRead(cardOf(id).parent, asker)) throw new Refusal("notAllowed");
    await finishCard(id);

    const card = cardOf(id);
    if (card.refusal || card.stage === "draft") throw new Refusal("offerGone");
    if (!card.served.includes(requestId)) {
      const { record } = await rollNeeded(answered(card.record, answer, asker), { supplied: dice, interactive: false });
      assertAffordable(wantedOf(card.record), wantedOf(record));
      assertWriter();
      await storeRecord(record, {
        "system.served": [...card.served, requestId],
        ...(answer.type === "reveal" && EVERYONE),
      });
    }
    await settleWithFollowUps(id);
  },
};
