import type { Change, Lift } from "../../../core/rules/changes.ts";
import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Odds, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { type Step, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import type { Blow } from "./blow.ts";
import { BLEEDING, STUNNED } from "./conditions.ts";
import { D20, type Roller, chanceToPass, passes, rolled, secondChance, together } from "./d20.ts";
import { effectOf, inflicted } from "./effect.ts";
import { type Hurt, type Victim, hurt, savingThrow } from "./harm.ts";
import type { House } from "./house.ts";
import { has } from "./loadout.ts";

export const SNEAK_CASES = ["unseen", "behind", "busy", "restrained"] as const;
export type SneakCase = (typeof SNEAK_CASES)[number];
const SNEAK_DIE = 6;
const POISON_DIE = 6;

/** Kinds of price: one use of the shield, or two against an axe. */
export const SHIELD = "shield";
export const SHIELD_TWICE = "shieldTwice";
export const FRIGHT = "oldschool.fright";

export interface AttackCheck {
  by: Roller;
  /** One, or two with a weapon in each hand. */
  blows: Blow[];
  house: House;
  charges: boolean;
  /** Null without the feat. `opening` is the case that the attacker has named, or that their own state gives. */
  sneak: { opening: SneakCase | null } | null;
  /** The end of the poison on the blade, which the first hit uses up. */
  poison: Lift | null;
  /** Whom a brutal kill would frighten, by the UUID of each token and of its actor. Null if the attacker is not Brutal. */
  witnesses: { token: string; actor: string }[] | null;
  /** Whether others wait for this blow, as they do in a round. */
  awaited: boolean;
  /** What the attack does to the attacker, hit or miss: an empty crossbow, a spear thrown. */
  spent: Change[];
}

export interface Guard {
  victim: Victim;
  /** For each blow. */
  against: { ac: number; modifiers: Modifier[] }[];
  opening: SneakCase | null;
  thickSkinned: boolean;
  /** Has the Defender feat and a shield to use it with. */
  blocks: boolean;
}

type Attack = ActionRecord<AttackCheck, Guard>;

/** One blow of the card, with what it has met so far. */
interface Strike {
  record: Attack;
  blow: Blow;
  index: number;
}

function toHit({ record, blow, index }: Strike): Modifier[] {
  const own = record.targets[0]?.defence.against[index]?.modifiers ?? [];
  return adjusted([...blow.modifiers, ...own], record.intent.adjustments, "roll");
}

function sneakAttack({ record, index }: Strike): Step & { total: number | null } {
  const { sneak, by } = record.check;
  if (!sneak) return { ...step(), total: 0 };
  const offers = SNEAK_CASES.map((each) => ({ id: `sneak:${each}`, opening: each }));
  const opening =
    sneak.opening ?? record.targets[0]?.defence.opening ?? offers.find(({ id }) => hasChosen(record, id))?.opening;
  if (!opening) {
    const label = say("oldschool.attack.sneak", { opening: say("oldschool.opening.behind") });
    return { ...step({ offers: [{ id: "sneak:behind", label, by: by.uuid }] }), total: 0 };
  }
  const label = say("oldschool.attack.sneak", { opening: say(`oldschool.opening.${opening}`) });
  const roll = rolled(record, { slot: `sneak.${index}`, label, sides: [SNEAK_DIE], modifiers: [] }, by);
  return { ...roll, total: roll.result?.total ?? null };
}

/** A critical and a charge each add the damage again, dice and bonuses alike; the Sneak Attack die is added once. */
function damageOf(strike: Strike, critical: boolean): Step & { total: number | null } {
  const { record, blow, index } = strike;
  const { by, house, charges } = record.check;
  const modifiers = adjusted(blow.modifiers, record.intent.adjustments, "damage");
  const roll = rolled(
    record,
    { slot: `damage.${index}`, label: say("oldschool.damage"), sides: blow.dice, modifiers },
    by,
  );
  const sneak = sneakAttack(strike);
  if (!roll.result || sneak.total === null) return { ...together(roll, sneak), total: null };

  const charged = charges && has(blow, "charge");
  const times = (critical ? blow.multiplier : 1) + (charged ? 1 : 0);
  const multiplied = roll.result.total * times;
  const why = say(`oldschool.attack.${critical ? (charged ? "criticalCharge" : "critical") : "charge"}`);
  const rows = times > 1 ? [note(say("oldschool.attack.times", { why, times, total: multiplied }))] : [];
  return {
    ...together(roll, step({ rows, offers: roll.reroll }), sneak),
    total: Math.max(house.leastDamage, multiplied + sneak.total),
  };
}

function blockOffer(index: number, { victim }: Guard): string {
  return `block:${index}:${victim.uuid}`;
}

/** Defender is chosen once the damage is known. Null lets the blow through. */
function blocked({ record, blow, index }: Strike, guard: Guard, total: number): Step | null {
  const { uuid, name, points } = guard.victim;
  const [block, take] = [blockOffer(index, guard), `take:${index}:${uuid}`];
  if (!guard.blocks || points <= 0 || has(blow, "ignoresShield") || hasChosen(record, take)) return null;
  if (hasChosen(record, block)) return ruled(say("oldschool.attack.blocked"), "good");
  const offers = [
    {
      id: block,
      label: say("oldschool.attack.block"),
      by: uuid,
      cost: has(blow, "shieldBreaker") ? SHIELD_TWICE : SHIELD,
    },
    { id: take, label: say("oldschool.attack.take", { number: total }), by: uuid },
  ];
  return step({ offers, wait: { name, skip: take } });
}

function poisoned({ record, index }: Strike, victim: Victim): Hurt {
  const { house, by } = record.check;
  const against = say("oldschool.against.poison");
  const save = savingThrow(record, victim, { save: "con", target: house.saveTarget, name: `poison.${index}`, against });
  if (save.saved !== false) return { ...save, after: victim };
  const label = say("oldschool.damageType.poison");
  const roll = rolled(record, { slot: `venom.${index}`, label, sides: [POISON_DIE], modifiers: [] }, by);
  const wound = roll.result && hurt(record, victim, roll.result.total, "poison", `poison.${index}`);
  return { ...together(save, roll, wound ?? step()), after: wound?.after ?? victim };
}

/** A high natural roll with the right weapon forces a Constitution save. */
function stunAndBleed({ record, blow, index }: Strike, victim: Victim, face: number): Step[] {
  const { chanceFace, saveTarget } = record.check.house;
  if (face < chanceFace || victim.dead || victim.invulnerable) return [];
  const risks = [
    ...(has(blow, "stun") && victim.points > 0 ? [{ name: "stun", condition: STUNNED }] : []),
    ...(has(blow, "bleed") && !victim.staunched ? [{ name: "bleed", condition: BLEEDING }] : []),
  ];
  return risks.map(({ name, condition }) => {
    const against = say(`oldschool.against.${name}`);
    const save = savingThrow(record, victim, { save: "con", target: saveTarget, name: `${name}.${index}`, against });
    return together(save, save.saved === false ? inflicted(effectOf({ condition }), victim) : step());
  });
}

interface Landing extends Hurt {
  wounded: boolean;
}

function landed(strike: Strike, guard: Guard, face: number, coated: boolean): Landing {
  const { record, blow, index } = strike;
  const { victim } = guard;
  const stopped = (...steps: Step[]): Landing => ({ ...together(...steps), after: victim, wounded: false });
  const wanted = {
    target: record.check.house.saveTarget,
    name: `skin.${index}`,
    against: say("oldschool.against.critical"),
  };
  const threatens = face >= blow.critical;
  const skin = threatens && guard.thickSkinned ? savingThrow(record, victim, { ...wanted, save: "con" }) : null;
  if (skin?.saved === null) return stopped(skin);
  const toughness = skin
    ? together(skin, skin.saved ? ruled(say("oldschool.attack.thickSkin"), "plain") : step())
    : step();

  const damage = damageOf(strike, threatens && !skin?.saved);
  if (damage.total === null) return stopped(toughness, damage);
  const shield = blocked(strike, guard, damage.total);
  if (shield) return stopped(toughness, damage, shield);

  const wound = hurt(record, victim, damage.total, blow.damageType, `damage.${index}`);
  const venom = (coated || has(blow, "venom")) && !wound.after.dead ? poisoned(strike, wound.after) : null;
  const after = venom?.after ?? wound.after;
  return {
    ...together(toughness, damage, wound, venom ?? step(), ...stunAndBleed(strike, after, face)),
    after,
    wounded: true,
  };
}

function verdictOn({ record, blow }: Strike, result: { face: number; total: number }, ac: number): Step {
  const hits = passes(result, ac);
  const critical = hits && result.face >= blow.critical;
  const word = say(
    `oldschool.attack.${hits ? (critical ? "criticalHit" : "hit") : result.face === 1 ? "fumble" : "miss"}`,
  );
  const text = record.check.blows.length > 1 ? say("oldschool.named", { name: blow.name, text: word }) : word;
  const reason = say("oldschool.attack.against", { total: result.total, ac });
  return step({ rows: [verdict(text, hits ? (critical ? "great" : "good") : "bad", reason)] });
}

/** With no target the dice are still rolled, for the table to judge or for a target given later. */
function unaimed(strike: Strike, face: number): Step {
  if (face === 1) return ruled(say("oldschool.attack.fumble"), "bad");
  const critical = face >= strike.blow.critical;
  return together(
    critical ? ruled(say("oldschool.attack.criticalIfHit"), "great") : step(),
    damageOf(strike, critical),
  );
}

function brutality(record: Attack, killed: Victim): Step {
  const { witnesses, by } = record.check;
  const targets = (witnesses ?? []).filter(({ actor }) => actor !== killed.uuid).map(({ token }) => token);
  if (targets.length === 0) return step();
  if (hasChosen(record, "brutal")) return step({ followUps: [{ kind: FRIGHT, actor: record.intent.actor, targets }] });
  return step({ offers: [{ id: "brutal", label: say("oldschool.attack.brutal"), by: by.uuid }] });
}

/** Either of two blows can offer the Sneak Attack. */
function offeredOnce(steps: Step[]): Step {
  const all = together(...steps);
  return { ...all, offers: [...new Map(all.offers.map((offer) => [offer.id, offer])).values()] };
}

export const attackRules: ActionRules<AttackCheck, Guard> = {
  resolve(record) {
    const { by, blows, spent, awaited } = record.check;
    const [target] = record.targets;
    const own = [step({ changes: spent })];
    const theirs: Step[] = [];
    const moot: string[] = [];
    let guard = target?.defence;
    let { poison } = record.check;

    for (const [index, blow] of blows.entries()) {
      const strike = { record, blow, index };
      const label = blows.length > 1 ? blow.name : say("oldschool.attack.roll");
      const roll = rolled(record, { slot: `attack.${index}`, label, sides: [D20], modifiers: toHit(strike) }, by);
      const ac = guard?.against[index]?.ac;
      own.push(roll);
      if (!roll.result) continue;
      if (!guard || ac === undefined) {
        own.push(step({ offers: roll.reroll }), unaimed(strike, roll.result.face));
        continue;
      }
      theirs.push(verdictOn(strike, roll.result, ac));
      if (!passes(roll.result, ac)) {
        own.push(secondChance(record, roll, by, awaited));
        moot.push(blockOffer(index, guard));
        continue;
      }
      const landing = landed(strike, guard, roll.result.face, poison !== null);
      theirs.push(landing);
      if (landing.wounded && poison) own.push(step({ changes: [poison] }));
      if (landing.wounded) poison = null;
      if (landing.after.dead && !guard.victim.dead) theirs.push(brutality(record, landing.after));
      guard = { ...guard, victim: landing.after };
    }
    return target
      ? { ...outcomeOf([null, offeredOnce(own)], [target.party, offeredOnce(theirs)]), moot }
      : outcomeOf([null, offeredOnce(own)]);
  },

  odds: (record) =>
    record.targets.map(({ party, defence }) => ({
      party,
      chances: record.check.blows.flatMap((blow, index): Odds["chances"] => {
        const modifiers = toHit({ record, blow, index });
        const ac = defence.against[index]?.ac ?? 0;
        const hit = chanceToPass(modifiers, ac);
        if (record.check.blows.length > 1) return [{ label: blow.name, chance: hit }];
        return [
          { label: say("oldschool.odds.hit"), chance: hit },
          { label: say("oldschool.odds.critical"), chance: chanceToPass(modifiers, ac, blow.critical) },
        ];
      }),
    })),

  modifiers: ({ check, targets }) => [
    ...check.blows.flatMap(({ modifiers }) => modifiers),
    ...targets.flatMap(({ defence }) => defence.against.flatMap(({ modifiers }) => modifiers)),
  ],
};
