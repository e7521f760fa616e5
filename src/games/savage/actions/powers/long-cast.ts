import type { ActionKind } from "../../../../core/actions/kind.ts";
import { now } from "../../../../core/clock.ts";
import { type Deed, deedRules } from "../../../../core/rules/deed.ts";
import { verdict } from "../../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../../core/rules/phrase.ts";
import { CASTING_ICON } from "../../conditions.ts";
import { CASTING, LONG_CAST_ACTION } from "../../rules/powers/marks.ts";
import { type Beginning, beginningRules, stillCasting } from "../../rules/powers/upkeep.ts";
import { roundOf } from "../strides.ts";
import { reading } from "../sufferers.ts";
import { cast } from "./cast.ts";
import { castingOf, titleOf } from "./casting.ts";
import { longCastOf } from "./running-powers.ts";

export const GIVE_UP = "giveUp";

/** Starts on a power that takes turns, minutes or hours. It is paid for and rolled when it is finished. */
export const beginCast: ActionKind<Beginning, never> = {
  ...beginningRules,
  key: LONG_CAST_ACTION,
  read(situation) {
    // Read for its refusals: nobody should spend an hour on what they cannot pay for.
    cast.read(situation);
    const { caster, power, form } = castingOf(situation);
    const { subject, options, targets } = situation.intent;
    const { model, party, actor } = caster;
    const check = {
      time: form.time,
      timeDice: form.timeDice,
      now: now(),
      cast: { name: power.parent.name, subject, options, targets, round: roundOf(actor) },
      uses: longCastOf(model) ? [model.lifting(CASTING)] : [],
    };
    return reading(titleOf(power, form), power.parent.img ?? "", check, model.actionWarnings(party.name));
  },
};

/** Spends one more turn on it or, with the subject `giveUp`, drops it. */
export const continueCast: ActionKind<Deed, never> = {
  ...deedRules,
  key: "savage.continueCast",
  read({ actor: { model, party, actor }, intent }) {
    const begun = longCastOf(model);
    if (!begun) throw new Refusal("powerEnded");
    const { holding: _holding, ...long } = begun;
    const lift = model.lifting(CASTING);
    if (intent.subject === GIVE_UP) {
      return reading(long.name, CASTING_ICON, { rows: [verdict(say("power.brokenOff"), "bad")], changes: [lift] });
    }
    const round = roundOf(actor);
    const count = Math.max(0, long.turns - 1);
    const changes = [lift, stillCasting(party.uuid, { ...long, turns: count, round })];
    const rows = [verdict(say("power.turnsLeft", { count }), "plain")];
    const hasty = round > 0 && round === long.round ? [say("power.warning.oncePerTurn")] : [];
    return reading(long.name, CASTING_ICON, { rows, changes }, hasty);
  },
};
