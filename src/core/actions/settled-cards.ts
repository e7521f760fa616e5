import { CardModel } from "../models/card.ts";
import { inOrder } from "../platform/in-order.ts";
import { modelOf } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";
import { isWriter } from "../platform/writer.ts";
import type { ActionRecord } from "../rules/record.ts";
import { isVouching } from "./vouched.ts";

/**
 * For what a card cannot do by its changes, such as making an actor. The writer runs `work` whenever a card of this
 * kind has settled, undone or not, so it must double nothing. Called from a chapter's `start`.
 */
export function afterSettling(kind: string, work: (record: ActionRecord) => Promise<void>): void {
  Hooks.on("updateChatMessage", (message, _changed, options, userId) => {
    const card = modelOf(message, CardModel);
    if (!isWriter() || card?.stage !== "settled" || card.refusal) return;
    if (!message.author?.isGM && !isVouching(options, userId)) return;
    const { record } = card;
    if (record.intent.kind === kind) attempt(() => inOrder(() => work(record)));
  });
}
