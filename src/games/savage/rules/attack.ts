import type { Change } from "../../../core/rules/changes.ts";
import type { Thrown } from "../../../core/rules/dice.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Section, note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { ruled, step } from "../../../core/rules/steps.ts";
import {
  type AttackCheck,
  type AttackDefence,
  type AttackRecord,
  mainTarget,
  modifiersAgainst,
} from "./attack-record.ts";
import { type Explosion, explosion } from "./blast.ts";
import { directHit } from "./blows.ts";
import { damageRoll } from "./damage-roll.ts";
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

function directHits(record: AttackRecord, roll: TraitRoll, judged: Judgement): Explosion {
  const { check, targets } = record;
  const told = targets.length === 0 && (check.weapon.mode !== "melee" || judged.critical);
  const results = targets.map((target) => ({ ...directHit(record, target, roll), party: target.party }));
  return { own: step({ rows: told ? [verdictOf(judged)] : [] }), area: null, results };
}

function firstFaceIsOdd(thrown: Thrown): boolean {
  return (thrown.dice[0]?.faces[0] ?? 0) % 2 === 1;
}

export const attackRules: ActionRules<AttackCheck, AttackDefence> = {
  resolve(record) {
    const { weapon, touch, blast, fumble } = record.check;
    const spoils = (thrown: Thrown): boolean => weapon.unstable && firstFaceIsOdd(thrown);
    const roll = traitRoll(record, { name: "trait", check: record.check.roll, by: record.actor.uuid, spoils });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };

    const modifiers = modifiersAgainst(record, mainTarget(record));
    const judged = judge(roll, modifiers, TARGET_NUMBER);
    const {
      own: landing,
      area,
      results,
    } = blast ? explosion(record, blast, roll, judged) : directHits(record, roll, judged);
    if (landing.needs.length > 0) return { needs: landing.needs, changes: [], sections: [] };
    const fumbled = fumble && roll.traitFace === 1 ? ruled(fumble.text, fumble.tone, ...fumble.changes) : step();
    // With nobody to judge it against, damage is rolled all the same, for the GM to use by hand.
    const unjudged = results.length === 0 && !judged.critical;
    const astray = blast && !area && !judged.success && !roll.spoiled;
    const raise = weapon.mode !== "melee" && judged.raises > 0 && !roll.spoiled;
    const loose = !touch && (unjudged || astray) ? [damageRoll(record, weapon, { raise })] : [];
    const own: Section = {
      party: null,
      rows: [
        roll.row(modifiers),
        ...landing.rows,
        ...fumbled.rows,
        ...(record.check.berserk && roll.traitFace === 1 ? [note(say("savage.rage.wildSwing"))] : []),
        ...loose.map((damage) => damage.row),
      ],
      followUps: weapon.followUps,
      offers: [roll.reroll, ...loose.flatMap((damage) => damage.boosts)],
    };
    return {
      needs: [...loose, ...results].flatMap((each) => each.needs),
      changes: [...results.flatMap((result) => result.changes), ...ownChanges(record, modifiers), ...fumbled.changes],
      sections: [own, ...results],
      ...(area && { areas: [area] }),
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
    ...(check.blast?.modifiers ?? targets.flatMap((target) => target.defence.aim.modifiers)),
    ...(check.touch ? [] : check.weapon.modifiers.filter((each) => each.scope === "damage")),
  ],
};
