import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, adjusted, netModifier } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type DrawnRow, note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Target, correctionOf } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, step } from "../../../core/rules/steps.ts";
import type { Part } from "../../../core/rules/sum.ts";
import { switchesOf } from "./check.ts";
import { type Body, harmed } from "./health.ts";
import { houseStamp } from "./manual.ts";
import { type Result, succeeds } from "./percentile.ts";
import { TONES, type Terms, oddsOf, percentileRoll } from "./roll.ts";
import { type Effort, termsOf } from "./test.ts";
import { type Standing, spellOn, turnStep } from "./ticks.ts";

export const FIGHTING = ["brawl", "weaponry", "firearms"] as const;

export interface Arms {
  ability: (typeof FIGHTING)[number];
  /** Added to melee damage. */
  bonus: number;
  /** The most that a firearm deals. */
  cap: number;
  /** Added to the ticks that an attack takes. */
  delay: number;
}

export const BARE_HANDS: Arms = { ability: "brawl", bonus: 0, cap: 0, delay: 0 };

export interface AttackCheck extends Effort {
  arms: Arms;
  damage: Modifier[];
  /** The ticks that a hit costs the victim. */
  staggers: number;
  criticalDamage: number;
  fumbleTicks: number;
}

export interface Victim extends Body {
  defence: number;
  /** What the card may say of it without giving a number away. */
  circumstances: Phrase[];
  armor: number;
  standing: Standing | null;
  /** What any attack on them uses up, such as a feint. */
  ends: Change[];
}

/** Before modifiers and armour. */
export function damageOf({ ability, bonus, cap }: Arms, result: Result, criticalDamage: number): Part {
  const from = (key: string, value: number): Part => ({ label: say(`amake.damage.${key}`, { bonus, cap }), value });
  const { grade, matched, sum, whole } = result;
  if (ability === "firearms") return grade === "critical" || whole > cap ? from("cap", cap) : from("whole", whole);
  if (grade === "critical") return from("critical", criticalDamage + bonus);
  return matched && ability === "weaponry" && whole > sum + bonus ? from("whole", whole) : from("sum", sum + bonus);
}

type Card = ActionRecord<AttackCheck, Victim>;

function aimed(record: Card): Terms {
  const [victim] = record.targets;
  return victim ? { ...termsOf(record), minimum: victim.defence.defence, against: victim.party } : termsOf(record);
}

function blowOf({ check, intent }: Card, result: Result): { amount: number; parts: Part[] } {
  const base = damageOf(check.arms, result, check.criticalDamage);
  const modifiers = adjusted(check.damage, intent.adjustments, "damage").filter(({ on }) => on);
  return { amount: Math.max(0, base.value + netModifier(modifiers)), parts: [base, ...modifiers] };
}

function blowRow(record: Card, result: Result): DrawnRow {
  const { amount, parts } = blowOf(record, result);
  return {
    type: "drawn",
    partial: "amake-blow",
    view: { amount },
    secrets: [{ party: record.actor, view: { parts } }],
  };
}

function struck(record: Card, result: Result, { party, defence: victim }: Target<Victim>): Step {
  const { grade, matched } = result;
  const word = say(`amake.attack.${grade}`);
  const against = say("amake.attack.against", { number: victim.defence });
  const rows = [
    ...victim.circumstances.map(note),
    verdict(matched ? say("amake.matched", { result: word }) : word, TONES[grade], against),
  ];
  const opening = step({ rows, changes: victim.ends });
  if (!succeeds(grade)) return opening;

  const value = Math.max(0, blowOf(record, result).amount - victim.armor);
  const reason = victim.armor > 0 ? say("amake.damage.armor", { number: victim.armor }) : undefined;
  const count = record.check.staggers;
  const { standing } = victim;
  return joined(
    opening,
    harmed(victim, correctionOf(record, party.uuid, "damage") ?? value, reason),
    standing && count > 0
      ? step({
          rows: [note(say("amake.attack.staggered", { ticks: say("amake.ticks", { count }) }))],
          changes: [spellOn(party.uuid, standing, count)],
        })
      : step(),
    step({ amounts: [{ key: "damage", label: say("amake.damage.amount"), value }] }),
  );
}

export const attackRules: ActionRules<AttackCheck, Victim> = {
  resolve(record) {
    const { actor, check, targets } = record;
    const { result, ...roll } = percentileRoll(record, aimed(record));
    if (!result) return outcomeOf([null, roll]);
    const { grade } = result;
    const rows = [
      ...(targets.length === 0 ? [verdict(say(`amake.grade.${grade}`), TONES[grade])] : []),
      ...(succeeds(grade) ? [blowRow(record, result)] : []),
    ];
    const turn = turnStep(actor.uuid, check.turn, grade === "fumble" ? check.fumbleTicks : 0);
    return outcomeOf(
      [null, joined(step({ rows: [houseStamp("attacks")] }), roll, step({ rows }), turn)],
      ...targets.map((target): [Target<Victim>["party"], Step] => [target.party, struck(record, result, target)]),
    );
  },
  odds: (record) => [oddsOf(aimed(record), record.targets[0]?.party ?? null, say("amake.odds.hit"))],
  modifiers: ({ check, intent }) => [...switchesOf(check.roll, intent.adjustments), ...check.damage],
};
