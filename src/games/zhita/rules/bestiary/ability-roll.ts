import type { Area } from "../../../../core/rules/area.ts";
import type { Change } from "../../../../core/rules/changes.ts";
import { adjusted, modifier } from "../../../../core/rules/modifiers.ts";
import { type ActionRules, type Outcome, type Tone, note } from "../../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, type Target, correctionOf } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import type { Formula } from "../../../../core/rules/typed.ts";
import { type Asked, askedRoll, oddsOf } from "../../../savage/rules/asked-roll.ts";
import { type Defender, contest, contestOdds } from "../../../savage/rules/contest.ts";
import { harm } from "../../../savage/rules/harm.ts";
import { CATCHES, type Fuel, ignition } from "../../../savage/rules/hazards.ts";
import type { TraitCheck } from "../../../savage/rules/traits.ts";

export interface AbilityCheck {
  /** The creature's own roll, where the victim's is opposed. */
  roll: TraitCheck | null;
  damage: Formula | null;
  fire: boolean;
  /** The fire may set its victims alight. */
  ignites: boolean;
  /** What using it does, whoever it reaches. */
  uses: Change[];
  notes: Phrase[];
  /** It is done to others, and not to the creature itself. */
  aimed: boolean;
  areas: Area[];
}

/** What befalls a victim besides damage. */
export interface Affliction {
  text: Phrase;
  tone: Tone;
  changes: Change[];
}

export interface Exposed extends Fuel {
  resistance: Asked | null;
  immune: boolean;
  affliction: Affliction | null;
}

type AbilityRecord = ActionRecord<AbilityCheck, Exposed>;

/** One roll serves every victim. */
function damageOf(record: AbilityRecord): ReturnType<typeof summedRoll> {
  const { dice = [], bonus = 0 } = record.check.damage ?? {};
  const flat = bonus === 0 ? [] : [modifier("flat", bonus, { label: record.title, scope: "damage" })];
  const modifiers = adjusted(flat, record.intent.adjustments, "damage");
  if (dice.length === 0) return { ...step(), total: bonus };
  return summedRoll(record, { slot: "damage", label: say("savage.damage"), sides: dice, aces: true, modifiers });
}

function hurt(record: AbilityRecord, target: Target<Exposed>): Step {
  const { party, defence } = target;
  const { fire, ignites } = record.check;
  const rolled = damageOf(record);
  if (rolled.total === null) return rolled;
  const doubled = fire && defence.flammable;
  const damage = correctionOf(record, party.uuid, "damage") ?? Math.max(0, rolled.total) * (doubled ? 2 : 1);
  const dealt = harm(record, party, defence.victim, { damage, ap: 0, heavy: false, nonlethal: false });
  const amounts = [{ key: "damage", label: say("savage.amount.damage"), value: damage }, ...(dealt.amounts ?? [])];
  return joined(
    { ...rolled, amounts },
    step({ rows: doubled ? [note(say("savage.fire.doubled"))] : [] }),
    dealt,
    ignites ? ignition({ ...record, check: { grade: 1, catches: CATCHES[0] } }, target) : step(),
  );
}

function suffered(record: AbilityRecord, target: Target<Exposed>): Step {
  const { affliction } = target.defence;
  return joined(
    record.check.damage ? hurt(record, target) : step(),
    affliction ? ruled(affliction.text, affliction.tone, ...affliction.changes) : step(),
  );
}

function resisted(record: AbilityRecord, target: Target<Exposed>): Step {
  const { resistance, immune, affliction } = target.defence;
  if (immune) return ruled(say("bestiary.ability.immune"), "plain");
  if (!resistance) return suffered(record, target);
  const roll = askedRoll(record, target.party, resistance);
  if (!roll.result) {
    const stakes = affliction ? [note(say("bestiary.ability.stakes", { fate: affliction.text }))] : [];
    return joined(step({ rows: stakes }), roll);
  }
  return joined(roll, roll.result.success ? ruled(say("bestiary.ability.avoided"), "good") : suffered(record, target));
}

function defendersOf({ targets }: AbilityRecord): Defender[] {
  return targets.flatMap(({ party, defence: { resistance, immune } }) =>
    resistance && !immune ? [{ party, checks: [resistance.roll] }] : [],
  );
}

function opposed(record: AbilityRecord, roll: TraitCheck, own: Step): Outcome {
  const { needs, sections, bouts } = contest(record, roll, defendersOf(record));
  const parts = record.targets.flatMap((target): [Party, Step][] => {
    const bout = bouts.find(({ party }) => party.uuid === target.party.uuid);
    if (bout) return [[target.party, joined(step(bout.section), bout.won ? suffered(record, target) : step())]];
    return target.defence.immune || !target.defence.resistance ? [[target.party, resisted(record, target)]] : [];
  });
  return outcomeOf([null, joined(step({ ...sections[0], needs }), own)], ...parts);
}

/** A creature's ability on everyone it reaches: each avoids it, or takes its damage and its condition. */
export const abilityRules: ActionRules<AbilityCheck, Exposed> = {
  resolve(record) {
    const { roll, uses, notes, areas } = record.check;
    const alone = record.targets.length === 0 ? [say("bestiary.ability.nobody")] : [];
    const own = step({ rows: [...notes, ...alone].map(note), changes: uses });
    if (roll) return { ...opposed(record, roll, own), areas };
    const victims = record.targets.map((each): [Party, Step] => [each.party, resisted(record, each)]);
    return { ...outcomeOf([null, own], ...victims), areas };
  },

  odds(record) {
    if (record.check.roll) return contestOdds(record, record.check.roll, defendersOf(record));
    return defendersOf(record).flatMap(({ party, checks }) =>
      checks.map((check) => {
        const avoids = oddsOf(record, party, check).chances[0]?.chance ?? 0;
        return { party, chances: [{ label: say("bestiary.ability.odds"), chance: 1 - avoids }] };
      }),
    );
  },

  modifiers: ({ check, targets }) =>
    check.roll?.modifiers ?? targets.flatMap(({ defence }) => defence.resistance?.roll.modifiers ?? []),
};
