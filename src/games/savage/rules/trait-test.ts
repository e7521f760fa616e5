import type { Throw } from "../../../core/rules/dice.ts";
import { type Modifier, adjusted, netModifier } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Section, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Target, hasChosen } from "../../../core/rules/record.ts";
import { RAISE, TARGET_NUMBER, opposedChance } from "./odds.ts";
import { type Judgement, chancesOf, judge, oddsInput, traitRoll, verdictOf } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface TestCheck {
  roll: TraitCheck;
  difficulty: number;
}

/** A test with targets is opposed: each of them resists with a roll of their own. */
type TestRecord = ActionRecord<TestCheck, TraitCheck>;

function modifiersOf(record: TestRecord): Modifier[] {
  return adjusted(record.check.roll.modifiers, record.intent.adjustments, "roll");
}

function resistId({ party }: Target<TraitCheck>): string {
  return `resist:${party.uuid}`;
}

function resistance(record: TestRecord, target: Target<TraitCheck>, own: Judgement): Section & { needs: Throw[] } {
  const { party, defence } = target;
  if (!hasChosen(record, resistId(target))) {
    const offer = { id: resistId(target), label: say("savage.resist", { trait: defence.label }), by: party.uuid };
    return { party, rows: [], offers: [offer], wait: { name: party.name, skip: offer.id }, needs: [] };
  }
  const roll = traitRoll(record, { name: resistId(target), check: defence, by: party.uuid });
  const total = roll.natural + netModifier(defence.modifiers);
  const won = own.success && (roll.critical || own.total > total);
  const raises = Math.max(0, Math.floor((own.total - total) / RAISE));
  const winner = { name: record.actor.name, count: raises };
  const result = won
    ? verdict(say(raises > 0 ? "savage.opposed.raises" : "savage.opposed.won", winner), raises > 0 ? "great" : "good")
    : verdict(say("savage.opposed.held", { name: party.name }), "bad");
  return { party, rows: [roll.row(defence.modifiers), result], offers: [roll.reroll], needs: roll.needs };
}

export const traitTestRules: ActionRules<TestCheck, TraitCheck> = {
  resolve(record) {
    const { check, targets, actor } = record;
    const modifiers = modifiersOf(record);
    const roll = traitRoll(record, { name: "trait", check: check.roll, by: actor.uuid });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };

    const opposed = targets.length > 0;
    const result = judge(roll, modifiers, opposed ? TARGET_NUMBER : check.difficulty);
    // A roll under 4 has lost already, so nobody is asked to resist it.
    const resisted = result.success ? targets.map((target) => resistance(record, target, result)) : [];
    const reason = say("savage.against.difficulty", { number: opposed ? TARGET_NUMBER : check.difficulty });
    const own: Section = {
      party: null,
      rows: [roll.row(modifiers), ...(resisted.length > 0 ? [] : [verdictOf(result, reason)])],
      // The actor finishes rerolling before the other side rolls.
      offers: targets.some((target) => hasChosen(record, resistId(target))) ? [] : [roll.reroll],
    };
    return { needs: resisted.flatMap((each) => each.needs), changes: [], sections: [own, ...resisted] };
  },

  odds(record) {
    const { roll, difficulty } = record.check;
    const modifiers = modifiersOf(record);
    if (record.targets.length === 0) {
      return [{ party: null, chances: chancesOf(roll, modifiers, difficulty, say("savage.odds.success")) }];
    }
    return record.targets.map(({ party, defence }) => {
      const chance = opposedChance(oddsInput(roll, modifiers), oddsInput(defence, defence.modifiers));
      return { party, chances: [{ label: say("savage.odds.win"), chance }] };
    });
  },

  modifiers: (record) => record.check.roll.modifiers,
};
