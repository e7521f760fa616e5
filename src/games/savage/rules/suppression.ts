import type { Area } from "../../../core/rules/area.ts";
import { noAdjustments } from "../../../core/rules/modifiers.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Party, Target } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { askedRoll, oddsOf } from "./asked-roll.ts";
import type { AttackCheck, AttackDefence } from "./attack-record.ts";
import { strike } from "./blows.ts";
import { SHAKEN } from "./conditions.ts";
import { holding } from "./health.ts";
import { verdictOf } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface SuppressionCheck extends AttackCheck {
  area: Area | null;
  /** The highest face of the Spirit die on which a bullet finds its mark. */
  hitsOn: number;
}

export interface Pinned extends AttackDefence {
  /** With their cover as a bonus. */
  spirit: TraitCheck;
}

type Suppression = ActionRecord<SuppressionCheck, Pinned>;

function pinned(record: Suppression, target: Target<Pinned>, index: number): Step {
  const { party, defence } = target;
  const terms = { name: "spirit", adjustments: noAdjustments() };
  const spirit = askedRoll(record, party, { roll: defence.spirit, asks: false }, terms);
  if (!spirit.result) return spirit;
  const { success, traitFace } = spirit.result;
  const nerve = success
    ? ruled(say("savage.suppress.steady"), "good")
    : ruled(say("savage.suppress.pinned"), "harm", holding(party.uuid, SHAKEN));
  if (traitFace > record.check.hitsOn) return joined(spirit, nerve);
  // Each hit is another bullet, with damage of its own.
  const hit = strike(record, target, true, false, `:${index + 1}`);
  return joined(
    spirit,
    ruled(say("savage.suppress.hit"), "bad"),
    hit,
    hit.taken?.shaken === false && !success ? nerve : step(),
  );
}

/** One Shooting roll covers an area, and everybody in it must keep their nerve. */
export const suppressionRules: ActionRules<SuppressionCheck, Pinned> = {
  resolve(record) {
    const { actor, check, targets } = record;
    const roll = askedRoll(record, actor, { roll: check.roll, asks: false });
    if (!roll.result) return outcomeOf([null, roll]);
    const own = joined(roll, step({ rows: [verdictOf(roll.result)], changes: check.uses ?? [] }));
    const caught = (roll.result.success ? targets : []).map((target, index): [Party, Step] => [
      target.party,
      pinned(record, target, index),
    ]);
    return { ...outcomeOf([null, own], ...caught), areas: check.area ? [check.area] : [] };
  },
  odds: (record) => [oddsOf(record, null, record.check.roll)],
  modifiers: ({ check }) => [
    ...check.roll.modifiers,
    ...check.weapon.modifiers.filter(({ scope }) => scope === "damage"),
  ],
};
