import { adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Section, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Target, hasChosen } from "../../../core/rules/record.ts";
import { TARGET_NUMBER } from "./odds.ts";
import { ATTACK_ACTION } from "./stances.ts";
import { chancesOf, judge, traitRoll } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface WithdrawalCheck {
  /** The Agility roll of one who has Extraction. */
  roll: TraitCheck | null;
  /** With the improved edge, a raise denies every foe. */
  improved: boolean;
}

/** Each target is a foe at arm's length, and its reading the weapon it would use. */
function partingBlow(record: ActionRecord, { party, defence: subject }: Target<string>, denied: boolean): Section {
  const [strike, pass] = [`strike:${party.uuid}`, `pass:${party.uuid}`];
  if (denied || hasChosen(record, pass))
    return { party, rows: [verdict(say("savage.withdraw.spared"), "plain")], offers: [] };
  if (hasChosen(record, strike)) {
    const followUps = [
      { kind: ATTACK_ACTION, actor: party.uuid, subject, options: { mode: "parting" }, targets: [record.intent.actor] },
    ];
    return { party, rows: [verdict(say("savage.free.parting"), "harm")], offers: [], followUps };
  }
  const offers = [
    { id: strike, label: say("savage.free.parting"), by: party.uuid },
    { id: pass, label: say("savage.withdraw.pass"), by: party.uuid },
  ];
  return { party, rows: [], offers, wait: { name: party.name, skip: pass } };
}

/** Leaving melee gives each adjacent foe who is not Shaken a free attack. */
export const withdrawalRules: ActionRules<WithdrawalCheck, string> = {
  resolve(record) {
    const { check, targets, actor, intent } = record;
    const own: Section = {
      party: null,
      rows: [note(say(targets.length > 0 ? "savage.withdraw.exposed" : "savage.withdraw.clear"))],
      offers: [],
    };
    let denied = 0;
    if (check.roll && targets.length > 0) {
      const roll = traitRoll(record, { name: "trait", check: check.roll, by: actor.uuid });
      if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
      const modifiers = adjusted(check.roll.modifiers, intent.adjustments, "roll");
      const { success, raises } = judge(roll, modifiers, TARGET_NUMBER);
      denied = check.improved && raises > 0 ? targets.length : Number(success);
      own.rows.push(roll.row(modifiers));
      own.offers.push(roll.reroll);
    }
    return {
      needs: [],
      changes: [],
      sections: [own, ...targets.map((target, index) => partingBlow(record, target, index < denied))],
    };
  },

  odds: ({ check: { roll } }) =>
    roll ? [{ party: null, chances: chancesOf(roll, roll.modifiers, TARGET_NUMBER, say("savage.odds.success")) }] : [],
  modifiers: ({ check }) => check.roll?.modifiers ?? [],
};
