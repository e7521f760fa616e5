import { type Change, type Lift, gain } from "../../../core/rules/changes.ts";
import type { Modifier } from "../../../core/rules/modifiers.ts";
import { type Row, note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, correctionOf } from "../../../core/rules/record.ts";
import { type Step, step } from "../../../core/rules/steps.ts";
import type { Ability, Save, Scores } from "./abilities.ts";
import { D20, type Roller, passes, rolled, secondChance, together } from "./d20.ts";
import { stateAt } from "./levels.ts";
import type { DamageType } from "./stats.ts";

/** Hit points lost, so that a new level or a changed Constitution moves current and greatest alike. */
export const DAMAGE = "system.damage";

/** Somebody who may be hurt or healed, as they were when the card was read. */
export interface Victim extends Roller {
  points: number;
  /** The fewest hit points that they can have and live. */
  lowest: number;
  lost: number;
  dead: boolean;
  invulnerable: boolean;
  scores: Scores;
  resists: Partial<Record<DamageType, number>>;
  saves: Record<Save, Modifier[]>;
  /** What any harm ends, such as sleep. */
  woken: Lift[];
  /** The end of their bleeding; null if they do not bleed. */
  staunched: Lift | null;
  /** The kinds of healing that they have had since their last fight or accident. */
  helped: string[];
}

export interface Hurt extends Step {
  after: Victim;
}

function fallRows(before: Victim, after: Victim): Row[] {
  if (after.dead) return before.dead ? [] : [verdict(say("oldschool.harm.dead"), "harm")];
  return before.points > 0 && after.points <= 0 ? [verdict(say("oldschool.harm.unconscious"), "harm")] : [];
}

/** `key` names the number for the GM's correction. */
export function hurt(record: ActionRecord, victim: Victim, raw: number, type: DamageType, key = "damage"): Hurt {
  const resisted = Math.min(raw, victim.resists[type] ?? 0);
  const computed = victim.invulnerable ? 0 : raw - resisted;
  const count = correctionOf(record, victim.uuid, key) ?? computed;
  const amounts = [
    { key, label: say("oldschool.harm.amount", { type: say(`oldschool.damageType.${type}`) }), value: computed },
  ];
  const reason = resisted === 0 ? undefined : say("oldschool.harm.resisted", { raw, resisted });
  if (count <= 0)
    return { ...step({ rows: [verdict(say("oldschool.harm.none"), "plain", reason)], amounts }), after: victim };

  const points = victim.points - count;
  const dead = victim.dead || stateAt(points, victim.lowest) === "dead";
  const after = { ...victim, points, dead, lost: victim.lost + count };
  const rows = [verdict(say("oldschool.harm.points", { count }), "harm", reason), ...fallRows(victim, after)];
  return { ...step({ rows, amounts, changes: [gain(victim.uuid, DAMAGE, count), ...victim.woken] }), after };
}

/** A score that magic drains to nothing kills. */
export function drained(record: ActionRecord, victim: Victim, ability: Ability, raw: number): Step {
  const computed = victim.invulnerable ? 0 : raw;
  const number = Math.min(correctionOf(record, victim.uuid, "drain") ?? computed, victim.scores[ability]);
  const label = say(`oldschool.ability.${ability}`);
  const rows = [verdict(say("oldschool.harm.drained", { ability: label, number }), "harm")];
  if (number >= victim.scores[ability]) rows.push(verdict(say("oldschool.harm.dead"), "harm"));
  const changes = number > 0 ? [gain(victim.uuid, `system.drain.${ability}`, number)] : [];
  return step({ rows, changes, amounts: [{ key: "drain", label, value: computed }] });
}

/** `once` names a kind of healing that works one time for each fight or accident. Any healing stops bleeding. */
export function healed(record: ActionRecord, victim: Victim, raw: number, once = ""): Step {
  if (victim.dead) return step({ rows: [verdict(say("oldschool.harm.pastHelp"), "bad")] });
  const spent = victim.helped.includes(once);
  const computed = spent ? 0 : Math.max(0, raw);
  const offered = correctionOf(record, victim.uuid, "healing") ?? computed;
  const amounts = [{ key: "healing", label: say("oldschool.harm.healing"), value: computed }];
  if (spent && offered === 0) return step({ rows: [verdict(say("oldschool.harm.helpedAlready"), "bad")], amounts });

  const count = Math.min(offered, victim.lost);
  const rows: Row[] = [
    verdict(count > 0 ? say("oldschool.harm.healed", { count }) : say("oldschool.harm.unhurt"), "good"),
  ];
  const changes: Change[] = count > 0 ? [gain(victim.uuid, DAMAGE, -count)] : [];
  if (count > 0 && once) changes.push({ type: "hold", uuid: victim.uuid, condition: once });
  if (victim.staunched) {
    changes.push(victim.staunched);
    rows.push(note(say("oldschool.harm.staunched")));
  }
  if (victim.points <= 0 && victim.points + count > 0) rows.push(note(say("oldschool.harm.wakes")));
  return step({ rows, changes, amounts });
}

interface SaveWanted {
  save: Save;
  target: number;
  /** Tells it from the victim's other saves on the card. */
  name: string;
  against: Phrase;
}

/** `saved` is null until the die is rolled. */
export function savingThrow(
  record: ActionRecord,
  victim: Victim,
  wanted: SaveWanted,
): Step & { saved: boolean | null } {
  const { save, target, name, against } = wanted;
  const label = say("oldschool.harm.save", { ability: say(`oldschool.ability.${save}`), against, target });
  const roll = rolled(
    record,
    { slot: `${name}:${victim.uuid}`, label, sides: [D20], modifiers: victim.saves[save] },
    victim,
  );
  const saved = roll.result && passes(roll.result, target);
  const inRound = record.intent.options.round !== undefined;
  return { ...together(roll, saved === false ? secondChance(record, roll, victim, inRound) : step()), saved };
}
