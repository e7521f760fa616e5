import type { Lift } from "../../../core/rules/changes.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Party, Target } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import type { Aim } from "./aim.ts";
import { type Asked, askedRoll, oddsOf } from "./asked-roll.ts";
import { SHAKEN } from "./conditions.ts";
import { type Defender, contest, contestOdds } from "./contest.ts";
import { damageRoll } from "./damage-roll.ts";
import { type Victim, harm } from "./harm.ts";
import { holding } from "./health.ts";
import { type TraitCheck, withModifiers } from "./traits.ts";
import type { Weapon } from "./weapon.ts";

/** `other` is the holder. */
export const HELD = "held";
export const GRIP_TRAITS = ["strength", "agility"];

/** A Fighting attack that deals no damage: a hit holds the foe, and a raise also makes them Shaken. */
export const grappleRules: ActionRules<Asked, Aim> = {
  resolve(record) {
    const {
      actor,
      check,
      targets: [foe],
    } = record;
    const roll = withModifiers(check.roll, ...(foe?.defence.modifiers ?? []));
    const attempt = askedRoll(record, actor, { roll, asks: false }, { target: foe?.defence.difficulty });
    if (!attempt.result || !foe) return outcomeOf([null, attempt]);
    const { success, raises } = attempt.result;
    const { uuid } = foe.party;
    if (!success) return outcomeOf([null, attempt], [foe.party, ruled(say("savage.attack.miss"), "bad")]);
    const held = ruled(say("savage.grapple.held"), "good", holding(uuid, HELD, { other: actor.uuid }));
    const shaken = raises > 0 ? ruled(say("savage.harm.shaken"), "harm", holding(uuid, SHAKEN)) : step();
    return outcomeOf([null, attempt], [foe.party, joined(held, shaken)]);
  },
  odds: (record) =>
    record.targets.map(({ party, defence }) =>
      oddsOf(record, party, withModifiers(record.check.roll, ...defence.modifiers), defence.difficulty),
    ),
  modifiers: ({ check, targets }) => [...check.roll.modifiers, ...targets.flatMap(({ defence }) => defence.modifiers)],
};

export interface StruggleCheck {
  roll: TraitCheck;
  /** The holder's Strength, when it is they who struggle; null for an escape. */
  crush: Weapon | null;
}

export interface Wrestler {
  checks: TraitCheck[];
  victim: Victim;
  /** Ends their hold on the one who escapes. */
  release: Lift;
}

type Struggle = ActionRecord<StruggleCheck, Wrestler>;

function wrestlersOf({ targets }: Struggle): Defender[] {
  return targets.map(({ party, defence }) => ({ party, checks: defence.checks }));
}

function won(record: Struggle, { party, defence }: Target<Wrestler>, raises: number): Step {
  const { crush } = record.check;
  if (!crush)
    return ruled(say(raises > 0 ? "savage.grapple.freeToAct" : "savage.grapple.free"), "good", defence.release);
  const { needs, row } = damageRoll(record, crush, { raise: raises > 0 });
  if (needs.length > 0) return step({ needs });
  return joined(step({ rows: [row] }), harm(record, party, defence.victim, { ...crush, damage: row.total }));
}

/** The contest by which the held break free, or their holder hurts them. */
export const struggleRules: ActionRules<StruggleCheck, Wrestler> = {
  resolve(record) {
    const { needs, sections, bouts } = contest(record, record.check.roll, wrestlersOf(record));
    if (needs.length > 0) return { needs, sections, changes: [] };
    return outcomeOf(
      ...sections.map((section): [Party | null, Step] => {
        const bout = bouts.find((each) => each.section === section && each.won);
        const target = record.targets.find(({ party }) => party === bout?.party);
        return [section.party, joined(step(section), bout && target ? won(record, target, bout.raises) : step())];
      }),
    );
  },
  odds: (record) => contestOdds(record, record.check.roll, wrestlersOf(record)),
  modifiers: ({ check }) => check.roll.modifiers,
};
