import { adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Outcome, type Section, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { BENNY, SHAKEN } from "./conditions.ts";
import { TARGET_NUMBER } from "./odds.ts";
import { chancesOf, judge, traitRoll } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface RecoveryCheck {
  roll: TraitCheck;
  /** The card asks its owner first: to roll, or to pay and skip the roll. */
  asks: boolean;
  /** A benny was spent on it from the start, so there is nothing to roll. */
  paid: boolean;
  /** What kept the actor Shaken when the card was read. */
  sources: string[];
}

type RecoveryRecord = ActionRecord<RecoveryCheck, never>;

function outcomeOf({ actor, check }: RecoveryRecord, recovered: boolean, section: Omit<Section, "party">): Outcome {
  const changes: Outcome["changes"] = [{ type: "lift", uuid: actor.uuid, condition: SHAKEN, sources: check.sources }];
  return { needs: [], changes: recovered ? changes : [], sections: [{ party: null, ...section }] };
}

/** Shaking off Shaken: a Spirit success ends it and leaves the turn free, and so does a benny at any time. */
export const recoveryRules: ActionRules<RecoveryCheck, never> = {
  resolve(record) {
    const { actor, check } = record;
    const paid = check.paid || hasChosen(record, "pay");
    const pay = { id: "pay", label: say("savage.recovery.pay"), by: actor.uuid, cost: BENNY };
    const recovered = verdict(say(paid ? "savage.recovery.bought" : "savage.recovery.recovered"), "good");

    if (check.paid || (check.asks && !hasChosen(record, "roll"))) {
      if (paid) return outcomeOf(record, true, { rows: [recovered], offers: [] });
      return outcomeOf(record, false, {
        rows: [note(say("savage.recovery.prompt"))],
        offers: [{ id: "roll", label: say("savage.recovery.roll"), by: actor.uuid }, pay],
        wait: { name: actor.name, skip: "roll" },
      });
    }

    const roll = traitRoll(record, { name: "trait", check: check.roll, by: actor.uuid });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
    const modifiers = adjusted(check.roll.modifiers, record.intent.adjustments, "roll");
    const free = paid || judge(roll, modifiers, TARGET_NUMBER).success;
    const rows = [roll.row(modifiers), free ? recovered : verdict(say("savage.recovery.still"), "bad")];
    // A reroll costs as much as recovering outright, so only the sure thing is offered.
    return outcomeOf(record, free, { rows, offers: free ? [] : [pay] });
  },

  odds({ check, intent }) {
    const modifiers = adjusted(check.roll.modifiers, intent.adjustments, "roll");
    return [{ party: null, chances: chancesOf(check.roll, modifiers, TARGET_NUMBER, say("savage.odds.success")) }];
  },

  modifiers: (record) => record.check.roll.modifiers,
};
