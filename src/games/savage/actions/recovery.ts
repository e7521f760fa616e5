import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { SHAKEN_ICON } from "../conditions.ts";
import { SavageActorModel } from "../models/actor.ts";
import { BENNY } from "../rules/conditions.ts";
import { STRICKEN } from "../rules/health.ts";
import { type RecoveryCheck, recoveryRules } from "../rules/recovery.ts";
import type { Moment } from "../turn-events.ts";

/** A recovery's subject. With neither, it rolls at once. */
const ASK_FIRST = "ask";
export const PAY_AT_ONCE = "pay";

export const recovery: ActionKind<RecoveryCheck, never> = {
  ...recoveryRules,
  key: "savage.recovery",

  read({ actor, intent }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const paid = intent.subject === PAY_AT_ONCE;
    const price = paid ? model.price(BENNY, []) : null;
    if (paid && !model.shaken) throw new Refusal("notShaken", { name: party.name });
    if (paid && !price) throw new Refusal("cannotPay", { name: party.name, price: model.priceName(BENNY) });
    return {
      title: say("savage.recovery.title"),
      img: SHAKEN_ICON,
      item: null,
      check: {
        roll: model.check("spirit", "recovery"),
        asks: intent.subject === ASK_FIRST,
        paid,
        sources: model.shakenBy,
      },
      prices: price ? [price] : [],
      warnings: [
        ...(model.shaken ? [] : [say("refusal.notShaken", { name: party.name })]),
        ...(actor.actor.statuses.has(STRICKEN) ? [say("condition.stricken")] : []),
      ],
    };
  },
};

/** A turn starts with shaking off Shaken. A player is asked, since they may rather pay; the GM's creatures just roll. */
export async function recoverAtTurnStart(moment: Moment): Promise<void> {
  const { subject, uuid } = moment;
  if (!(subject.model instanceof SavageActorModel) || !subject.model.shaken || subject.model.helpless) return;
  if (subject.actor.statuses.has(STRICKEN)) return;
  const intent = intentOf(recovery.key, uuid, { subject: subject.actor.hasPlayerOwner ? ASK_FIRST : "" });
  await act(intent, {
    id: moment.cardId("recovery"),
    audience: subject.token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}
