import type { CardModel } from "../models/card.ts";
import { EVERYONE, mayRead } from "../platform/audience.ts";
import { diceHaveLanded } from "../platform/dice-animation.ts";
import { reasonFor } from "../platform/notify.ts";
import type { Operation } from "../platform/requests.ts";
import { RoleLost, assertWriter } from "../platform/writer.ts";
import { Refusal } from "../rules/phrase.ts";
import type { ActionRecord } from "../rules/record.ts";
import { answerRequest, claimedRecord, parsed } from "../rules/untrusted.ts";
import { summonerOf } from "../summons.ts";
import { ANSWER_OPERATION, answered, chosen } from "./answers.ts";
import { loadGameOfCard } from "./card-game.ts";
import { cardOf, pricesOf, storeRecord, wantedOf, writeCard } from "./card-store.ts";
import { settleWithFollowUps } from "./follow-ups.ts";
import { kindOf, readAction } from "./read.ts";
import { rollNeeded } from "./roll-dice.ts";
import { assertAffordable, assertUnmarked, settle } from "./settle.ts";
import { usersOfUnmade } from "./unmade.ts";
import { beforeMeddling, isVouched } from "./vouched.ts";

function claimOf(card: CardModel): ReturnType<typeof parsed<typeof claimedRecord>> {
  try {
    return parsed(claimedRecord, card.record);
  } catch {
    throw new Refusal("malformed");
  }
}

/** Only the writer undoes a card or summons for it, so a player's that shows either was edited while no GM was there. */
function assertNew({ parent, touched }: CardModel, status: string): void {
  if (parent.author?.isGM) return;
  const summoned = game.scenes.some(({ tokens }) => tokens.some((token) => summonerOf(token) === parent.id));
  if (status === "undone" || summoned) throw new Refusal("cardAltered");
  assertUnmarked(parent, touched);
}

/** Builds the record again from the actors, believing only the author's intent, faces and choices. */
async function reread(id: string): Promise<ActionRecord> {
  const card = cardOf(id);
  const { author, whisper } = card.parent;
  const claim = claimOf(card);
  if (!author) throw new Refusal("malformed");
  assertNew(card, claim.status);
  // Whatever it did while no GM was online is taken back first, or it would read its own work.
  await settle(id, card.touched, [], assertWriter);

  const dice = { supplied: claim.dice, interactive: false };
  const fresh = readAction(id, claim.intent, author, whisper.length > 0);
  const kept = author.isGM ? kindOf(claim.intent.kind).readAgain?.(card.record, fresh) : undefined;
  let { record } = await rollNeeded(kept ?? fresh, dice);
  for (const { offer } of claim.choices) {
    ({ record } = await rollNeeded(chosen(record, offer, author, pricesOf(record)), dice));
  }
  // A follow-up can be undone with its cause before it has been read.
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
    // Left standing, a player's lists could name any document to be settled, and any card to be undone.
    const lists = { touched: [], served: [], followed: [] };
    await storeRecord(record, { ...lists, stage: hasWork ? "read" : "settled", refusal: "" });
  } catch (error) {
    if (error instanceof RoleLost) throw error;
    assertWriter();
    if (game.messages.has(id)) await writeCard(id, { stage: "settled", refusal: JSON.stringify(reasonFor(error)) });
  }
}

/** Brings a card to where the writer has read it and all that it wants is done. */
async function finishCard(id: string): Promise<void> {
  await loadGameOfCard(cardOf(id));
  const { parent, stage } = cardOf(id);
  if (stage === "draft" || !isVouched(parent)) await readCard(id);
  if (game.messages.has(id) && cardOf(id).stage === "read") await settleWithFollowUps(id);
  if (!game.messages.has(id) || (cardOf(id).stage === "settled" && !beforeMeddling(parent))) return;
  assertWriter();
  await writeCard(id, { stage: "settled" });
}

/** A new card is its own request, and so is one that its author has edited. */
export function workOnCard({ stage, parent }: CardModel): (() => Promise<void>) | null {
  if (stage === "settled" && !beforeMeddling(parent)) return null;
  return async () => {
    if (stage === "draft") await diceHaveLanded(parent);
    if (parent.id && game.messages.get(parent.id) === parent) await finishCard(parent.id);
  };
}

export const answerOperation: Operation = {
  name: ANSWER_OPERATION,

  async serve(payload, asker, requestId) {
    const { card: id, answer, dice } = parsed(answerRequest, payload);
    if (!asker.isGM && !mayRead(cardOf(id).parent, asker)) throw new Refusal("notAllowed");
    await finishCard(id);

    const card = cardOf(id);
    if (card.refusal || card.stage === "draft" || !isVouched(card.parent)) throw new Refusal("offerGone");
    if (!card.served.includes(requestId)) {
      const { record } = await rollNeeded(answered(card.record, answer, asker), { supplied: dice, interactive: false });
      const goingWithIt = usersOfUnmade(record).map((each) => cardOf(each).record);
      assertAffordable([card.record, ...goingWithIt].flatMap(wantedOf), wantedOf(record));
      assertWriter();
      await storeRecord(
        record,
        { served: [...card.served, requestId] },
        answer.type === "reveal" ? EVERYONE : undefined,
      );
    }
    await settleWithFollowUps(id);
  },
};
