import type { Thrown } from "../../../core/rules/dice.ts";
import { type Modifier, adjusted, modifier, switched } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Row, type Section, note, verdict } from "../../../core/rules/outcome.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Target, correctionOf } from "../../../core/rules/record.ts";
import type { Aim } from "./aim.ts";
import { damageRoll } from "./damage-roll.ts";
import { type Harm, type Victim, harm } from "./harm.ts";
import { RAISE, TARGET_NUMBER, chanceOnEvenFace } from "./odds.ts";
import { type Judgement, type TraitRoll, chancesOf, judge, oddsInput, traitRoll, verdictOf } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";
import type { Weapon } from "./weapon.ts";

export const EVADE_MODIFIER = modifier("evade", -2);

export interface AttackCheck {
  roll: TraitCheck;
  weapon: Weapon;
  /** The attacker only tries to touch, and deals no damage. */
  touch: boolean;
}

export interface AttackDefence {
  aim: Aim;
  victim: Victim;
  /** For a blast: the roll to dive clear, and which of the two places it may go off at would catch them. */
  blast: { evade: TraitCheck; atTarget: boolean; atThrower: boolean } | null;
}

type AttackRecord = ActionRecord<AttackCheck, AttackDefence>;
type AttackTarget = Target<AttackDefence>;

const NO_HARM: Harm = { needs: [], changes: [], rows: [], offers: [] };

function modifiersAgainst({ check, intent }: AttackRecord, target?: AttackTarget): Modifier[] {
  return adjusted([...check.roll.modifiers, ...(target?.defence.aim.modifiers ?? [])], intent.adjustments, "roll");
}

/** The target whose modifiers stand beside the dice: the only one, or the one a blast was thrown at. */
function mainTarget({ check, targets }: AttackRecord): AttackTarget | undefined {
  if (check.weapon.blast > 0) return targets.find((target) => target.defence.blast?.atTarget);
  return targets.length === 1 ? targets[0] : undefined;
}

function hitVerdict({ success, raises, critical, total }: Judgement, { againstParry, difficulty }: Aim): Row {
  const reason = say(againstParry ? "savage.against.parry" : "savage.against.range", { total, number: difficulty });
  if (critical) return verdict(say("savage.verdict.critical"), "bad");
  if (!success) return verdict(say("savage.attack.miss"), "bad", reason);
  return verdict(say(raises > 0 ? "savage.attack.raise" : "savage.attack.hit"), raises > 0 ? "great" : "good", reason);
}

/** Damage and what it does. A damage total set by the GM lands even where the dice said it would not. */
function strike(record: AttackRecord, { party, defence }: AttackTarget, hit: boolean, raise: boolean): Harm {
  const { weapon } = record.check;
  const corrected = correctionOf(record, party.uuid, "damage");
  const amount = { key: "damage", label: say("savage.amount.damage"), value: 0 };
  if (!hit && corrected === undefined) return { ...NO_HARM, amounts: [amount] };

  const rolled = hit ? damageRoll(record, weapon, raise) : null;
  if (rolled && rolled.needs.length > 0) return { ...NO_HARM, needs: rolled.needs };
  const damage = corrected ?? rolled?.row.total ?? 0;
  const result = harm(record, party, defence.victim, { ...weapon, damage });
  // Some effects come with any hit, and each of the others names its own condition.
  const effect = defence.victim.guard.spot?.effect;
  return {
    ...result,
    rows: [...(rolled ? [rolled.row] : []), ...result.rows, ...(effect ? [note(effect)] : [])],
    amounts: [{ ...amount, value: damage }, ...(result.amounts ?? [])],
  };
}

function directHit(record: AttackRecord, target: AttackTarget, roll: TraitRoll): Harm {
  const { aim, victim } = target.defence;
  const judged = judge(roll, modifiersAgainst(record, target), aim.difficulty);
  // With several targets, what differs between them is listed under each.
  const own = target === mainTarget(record) ? [] : switched(aim.modifiers, record.intent.adjustments);
  const rows = [
    ...(victim.guard.spot ? [note(say("savage.attack.spot", { spot: victim.guard.spot.name }))] : []),
    ...own
      .filter(({ on }) => on)
      .map(({ label, value }) => note(say("modifier.line", { label, value: signed(value) }))),
    hitVerdict(judged, aim),
  ];
  const result = record.check.touch ? NO_HARM : strike(record, target, judged.success, judged.raises > 0);
  return { ...result, rows: [...rows, ...result.rows] };
}

function blastHit(record: AttackRecord, target: AttackTarget, evade: TraitCheck, raise: boolean): Harm {
  const roll = traitRoll(record, { name: `evade:${target.party.uuid}`, check: evade, by: target.party.uuid });
  if (roll.needs.length > 0) return { ...NO_HARM, needs: roll.needs };
  const evaded = judge(roll, evade.modifiers, TARGET_NUMBER).success;
  const result = strike(record, target, !evaded, raise);
  const rows = [roll.row(evade.modifiers), ...(evaded ? [verdict(say("savage.blast.evaded"), "plain")] : [])];
  const offers = evaded ? [] : [{ ...roll.reroll, label: say("savage.blast.reroll") }];
  return { ...result, rows: [...rows, ...result.rows], offers: [...offers, ...result.offers] };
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
    const loose = !touch && (unjudged || astray) ? [damageRoll(record, weapon, raise)] : [];
    const own: Section = {
      party: null,
      rows: [roll.row(modifiers), ...ownVerdicts(record, roll, judged), ...loose.map((damage) => damage.row)],
      offers: [roll.reroll],
    };
    return {
      needs: [...loose, ...results].flatMap((each) => each.needs),
      changes: results.flatMap((result) => result.changes),
      sections: [own, ...results],
    };
  },

  odds(record) {
    const { roll, weapon } = record.check;
    const hit = say("savage.odds.hit");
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
