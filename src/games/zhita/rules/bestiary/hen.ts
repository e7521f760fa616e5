import type { Change } from "../../../../core/rules/changes.ts";
import type { ActionRules } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type Step, joined, outcomeOf, ruled, summedRoll } from "../../../../core/rules/steps.ts";
import { noRoll } from "../../../savage/rules/asked-roll.ts";
import { INCAPACITATED } from "../../../savage/rules/conditions.ts";
import { DEAD, holding } from "../../../savage/rules/health.ts";
import { BURST_RADIUS } from "../../../savage/rules/weapon.ts";
import { type AbilityEffect, abilityEffect } from "./ability.ts";
import { ABILITY_ACTION, BLAZING_HEN, ENRAGED_HEN } from "./marks.ts";

/** What a hen does after its death, by the subject of the card that does it. */
export const HEN_EFFECTS: Readonly<Record<string, AbilityEffect>> = {
  henBlast: abilityEffect({ trigger: "felled", area: "around", reach: BURST_RADIUS.small, damage: "2d4" }),
  henBlaze: abilityEffect({ area: "self", damage: "d10", fire: true }),
};

export interface HenCheck {
  /** Puts it back on its feet. */
  rising: Change[];
  /** Ends what an earlier death made of it. */
  calm: Change[];
}

function fate(uuid: string, { rising, calm }: HenCheck, face: number): Step {
  const dead = [...calm, holding(uuid, DEAD), holding(uuid, INCAPACITATED)];
  const risen = [...calm, ...rising, holding(uuid, ENRAGED_HEN)];
  if (face === 1) return ruled(say("bestiary.hen.dead"), "plain", ...dead);
  if (face <= 3) return ruled(say("bestiary.hen.enraged"), "harm", ...risen);
  if (face <= 5) return ruled(say("bestiary.hen.blazing"), "harm", ...risen, holding(uuid, BLAZING_HEN));
  const followUps = [{ kind: ABILITY_ACTION, actor: uuid, subject: "henBlast" }];
  return { ...ruled(say("bestiary.hen.explodes"), "harm", ...dead), followUps };
}

export const henRules: ActionRules<HenCheck, never> = {
  ...noRoll,
  resolve(record) {
    const roll = summedRoll(record, { slot: "fate", label: say("bestiary.hen.die"), sides: [6] });
    return outcomeOf([
      null,
      roll.total === null ? roll : joined(roll, fate(record.actor.uuid, record.check, roll.total)),
    ]);
  },
};
