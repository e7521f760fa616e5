import { type Modifier, adjusted, modifier, netModifier } from "./modifiers.ts";
import type { ActionRules } from "./outcome.ts";
import { say } from "./phrase.ts";
import type { ActionRecord, Party, Target } from "./record.ts";
import { type Step, outcomeOf, step, summedRoll } from "./steps.ts";
import type { Formula } from "./typed.ts";

/** How a game takes damage that comes from no attack. */
export interface Harming<Victim> {
  aces: boolean;
  harm(record: ActionRecord, target: Target<Victim>, total: number): Step;
}

function bonusOf({ bonus }: Formula): Modifier[] {
  return bonus === 0 ? [] : [modifier("flatDamage", bonus, { scope: "damage" })];
}

function damageRoll(record: ActionRecord<Formula>, aces: boolean): ReturnType<typeof summedRoll> {
  const { check, intent } = record;
  const label = say("link.damageTitle");
  const modifiers = adjusted(bonusOf(check), intent.adjustments, "damage");
  if (check.dice.length > 0) return summedRoll(record, { slot: "damage", label, sides: check.dice, aces, modifiers });
  const total = netModifier(modifiers);
  return { ...step({ rows: [{ type: "roll", label, tries: [], modifiers, total }] }), total };
}

/** One roll serves everyone on the card. */
export function plainDamageRules<Victim>(game: Harming<Victim>): ActionRules<Formula, Victim> {
  return {
    resolve(record) {
      const roll = damageRoll(record, game.aces);
      const { total } = roll;
      if (total === null) return outcomeOf([null, roll]);
      const harmed = (target: Target<Victim>): [Party, Step] => [
        target.party,
        game.harm(record, target, Math.max(0, total)),
      ];
      return outcomeOf([null, roll], ...record.targets.map(harmed));
    },
    odds: () => [],
    modifiers: ({ check }) => bonusOf(check),
  };
}
