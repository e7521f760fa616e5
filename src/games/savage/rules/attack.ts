import type { Change } from "../../../core/rules/changes.ts";
import type { Thrown } from "../../../core/rules/dice.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Row, type Section, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import {
  type AttackCheck,
  type AttackDefence,
  type AttackRecord,
  type AttackTarget,
  mainTarget,
  modifiersAgainst,
} from "./attack-record.ts";
import { blastHit, directHit, strike } from "./blows.ts";
import { damageRoll } from "./damage-roll.ts";
import type { Harm } from "./harm.ts";
import { RAISE, TARGET_NUMBER, chanceOnEvenFace } from "./odds.ts";
import { WILD_ATTACK } from "./stances.ts";
import { type Judgement, type TraitRoll, chancesOf, judge, oddsInput, traitRoll, verdictOf } from "./trait-roll.ts";

export const EVADE_MODIFIER = modifier("evade", -2);

/** What the attack does to its maker, whatever it hits. */
function ownChanges({ actor, check, targets }: AttackRecord, modifiers: Modifier[]): Change[] {
  const wild = modifiers.some(({ key, on }) => key === WILD_ATTACK && on);
  const exposed: Change[] = wild ? [{ type: "hold", uuid: actor.uuid, condition: WILD_ATTACK }] : [];
  return [...exposed, ...(check.uses ?? []), ...targets.flatMap(({ defence }) => defence.uses ?? [])];
}

function resultFor(record: AttackRecord, target: AttackTarget, roll: TraitRoll, thrown: Judgement): Harm | null {
  const { blast } = target.defence;
  if (!blast) return directHit(record, target, roll);
  if (roll.spoiled) return blast.atThrower ? blastHit(record, target, blast.evade, false) : null;
  if (!blast.atTarget) return null;
  return thrown.success
    ? blastHit(record, target, blast.evade, thrown.raises > 0)
    : strike(record, target, false, false);
}

function ownVerdicts({ check: { weapon }, targets }: AttackRecord, roll: TraitRoll, judged: Judgement): Row[] {
  if (roll.spoiled) return [verdict(say("savage.blast.inHand"), "bad")];
  if (weapon.blast > 0) return [verdictOf(judged), ...(judged.success ? [] : [note(say("savage.blast.astray"))])];
  return targets.length === 0 && (weapon.mode !== "melee" || judged.critical) ? [verdictOf(judged)] : [];
}

function firstFaceIsOdd(thrown: Thrown): boolean {
  return (thrown.dice[0]?.faces[0] ?? 0) % 2 === 1;
}

export const attackRules: ActionRules<AttackCheck, AttackDefence> = {
  resolve(record) {
    const { weapon, touch } = record.check;
    const spoils = (thrown: Thrown): boolean => weapon.unstable && firstFaceIsOdd(thrown);
    const roll = traitRoll(record, { name: "trait", check: record.check.roll, by: record.actor.uuid, spoils });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };

    const modifiers = modifiersAgainst(record, mainTarget(record));
    const judged = judge(roll, modifiers, TARGET_NUMBER);
    const results = record.targets.flatMap((target) => {
      const result = resultFor(record, target, roll, judged);
      return result ? [{ ...result, party: target.party }] : [];
    });
    // With nobody to judge it against, damage is rolled all the same, for the GM to use by hand.
    const unjudged = results.length === 0 && !judged.critical;
    const astray = weapon.blast > 0 && !judged.success && !roll.spoiled;
    const raise = weapon.mode !== "melee" && judged.raises > 0 && !roll.spoiled;
    const loose = !touch && (unjudged || astray) ? [damageRoll(record, weapon, { raise })] : [];
    const own: Section = {
      party: null,
      rows: [
        roll.row(modifiers),
        ...ownVerdicts(record, roll, judged),
        ...(record.check.berserk && roll.traitFace === 1 ? [note(say("savage.rage.wildSwing"))] : []),
        ...loose.map((damage) => damage.row),
      ],
      offers: [roll.reroll, ...loose.flatMap((damage) => damage.boosts)],
    };
    return {
      needs: [...loose, ...results].flatMap((each) => each.needs),
      changes: [...results.flatMap((result) => result.changes), ...ownChanges(record, modifiers)],
      sections: [own, ...results],
    };
  },

  odds(record) {
    const { roll, weapon } = record.check;
    const hit = say((roll.dice ?? 1) > 1 ? "savage.odds.eitherHits" : "savage.odds.hit");
    if (weapon.unstable && weapon.blast > 0) {
      const input = oddsInput(roll, modifiersAgainst(record, mainTarget(record)));
      const chances = [
        { label: hit, chance: chanceOnEvenFace(input, TARGET_NUMBER) },
        { label: say("savage.odds.raise"), chance: chanceOnEvenFace(input, TARGET_NUMBER + RAISE) },
      ];
      return [{ party: null, chances }];
    }
    if (weapon.blast > 0 || (record.targets.length === 0 && weapon.mode !== "melee")) {
      return [
        { party: null, chances: chancesOf(roll, modifiersAgainst(record, mainTarget(record)), TARGET_NUMBER, hit) },
      ];
    }
    return record.targets.map((target) => ({
      party: target.party,
      chances: chancesOf(roll, modifiersAgainst(record, target), target.defence.aim.difficulty, hit),
    }));
  },

  modifiers: ({ check, targets }) => [
    ...check.roll.modifiers,
    ...targets.flatMap((target) => target.defence.aim.modifiers),
    ...(check.touch ? [] : check.weapon.modifiers.filter((each) => each.scope === "damage")),
  ],
};
