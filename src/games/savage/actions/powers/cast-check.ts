/** The roll of a cast, and what should keep the caster from making it. */
import { rollModifiers } from "../../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { HOUR } from "../../../../core/rules/time.ts";
import { readFormula } from "../../../../core/rules/typed.ts";
import { type Casting, gifts } from "../../gifts.ts";
import { influences } from "../../influences.ts";
import { rangeModifier } from "../../rules/aim.ts";
import { RANKS } from "../../rules/feature.ts";
import type { CastCheck, Terms } from "../../rules/powers/cast-record.ts";
import { RECHARGING } from "../../rules/powers/marks.ts";
import { ANY_AGE, effectsIn, takesLong } from "../../rules/powers/power.ts";
import { ATTRIBUTES, type TraitCheck, asAction, withModifiers, woundPenalty } from "../../rules/traits.ts";
import { type Weapon, plainWeapon } from "../../rules/weapon.ts";
import { beyondReach, namedFor, shortRangeOf } from "./aiming.ts";
import { movedBy } from "./casting.ts";
import { farsightModifiers } from "./influence.ts";
import { longCastOf } from "./running-powers.ts";

const FREE_WORDS = 5;

/** A bolt is shot like an arrow, but is no handicap at arm's length. */
export function boltOf({ form, caster, power }: Casting, skill: string, { onDamage }: Terms): Weapon | null {
  const [damage] = effectsIn(form, "cast").filter(({ type }) => type === "damage");
  if (form.roll !== "attack" || !damage) return null;
  const { dice, bonus } = readFormula(damage.dice);
  const role = power.parent.name;
  return {
    ...plainWeapon(
      "shot",
      dice.map((sides) => ({ sides, role })),
    ),
    skill,
    distance: shortRangeOf(caster.model, form.range),
    modifiers: [
      ...(bonus === 0 ? [] : [modifier("powerBonus", bonus, { scope: "damage" })]),
      ...(onDamage?.modifiers ?? []),
    ],
    boosts: onDamage?.boosts,
    pistol: true,
    magic: true,
  };
}

function aimModifiers({ form, caster: { model }, situation }: Casting, { flight, weapon }: CastCheck): Modifier[] {
  if (form.reach !== "ranged") return [];
  // A bolt's range is reckoned for each of its targets, unless the dialog names it.
  const band = weapon && !situation.intent.options.range ? "short" : flight.band;
  const strikes = effectsIn(form, "cast").some(({ type }) => type === "damage");
  return [
    ...rangeModifier(band),
    ...(weapon ? [] : farsightModifiers(model, band)),
    ...(strikes ? influences().flatMap((influence) => influence.onRoll?.(model, "shooting") ?? []) : []),
    ...(strikes ? rollModifiers(model.roller.bonuses, ["attack", "rangedAttack"]) : []),
  ];
}

export function rollOf(casting: Casting, check: CastCheck): TraitCheck | null {
  const { form, power, caster, situation } = casting;
  if (form.roll === "none" || (form.roll === "unlessPaid" && check.spent > 0)) return null;
  // Every variant of a power that heals is made harder by the patient's wounds.
  const heals = [power.ways[0], form].some((each) => effectsIn(each, "cast").some(({ type }) => type === "heal"));
  const wounds = heals ? namedFor(casting).map(({ model }) => model.woundKeeper.wounds) : [];
  const words = form.choice === "words" ? Math.floor(Number(situation.intent.options.words)) || 0 : 0;
  const own = [
    modifier("powerVariant", form.modifier),
    modifier("patientWounds", woundPenalty(Math.max(0, ...wounds))),
    modifier("extraWords", Math.min(0, FREE_WORDS - words)),
    modifier("likeness", form.choice === "difficulty" ? 2 : 0, { on: false }),
  ];
  const eased = influences().flatMap((influence) => influence.onCast?.(caster.model, power) ?? []);
  const roll = withModifiers(
    caster.model.check(check.trait, ...(heals ? ["healing"] : [])),
    ...own.filter(({ value }) => value !== 0),
    // A gift that casts with an attribute is hindered by whatever hinders an arcane skill.
    ...(ATTRIBUTES.some((key) => key === check.trait) ? rollModifiers(caster.model.roller.bonuses, ["arcane"]) : []),
    ...aimModifiers(casting, check),
    ...check.modifiers,
    ...eased.flatMap(({ modifiers }) => modifiers),
  );
  const free = form.time === "free" || eased.some((each) => each.free);
  return { ...(free ? roll : asAction(roll)), dice: check.weapon ? form.bolts : 1 };
}

function timeWarnings({ form, caster, situation }: Casting, { now, round }: CastCheck): Phrase[] {
  if (!takesLong(form)) return [];
  const begun = longCastOf(caster.model);
  if (begun?.subject !== situation.intent.subject) return [say("power.warning.takesLong")];
  const turnsLeft = round > 0 ? begun.turns - Number(begun.round < round) : 0;
  return turnsLeft > 0 || (begun.readyAt ?? now) > now ? [say("power.warning.early")] : [];
}

function healingWarnings(casting: Casting, { now }: CastCheck): Phrase[] {
  const fresh = effectsIn(casting.form, "cast").some(({ type, key }) => type === "heal" && key !== ANY_AGE);
  const stale = namedFor(casting).some(({ model: { woundKeeper } }) => {
    return woundKeeper.wounds > 0 && now - (woundKeeper.health.woundedAt ?? now) > HOUR;
  });
  return fresh && stale ? [say("savage.healing.stale")] : [];
}

function strideWarnings({ situation, caster: { model } }: Casting, { area }: CastCheck): Phrase[] {
  const from = movedBy(situation)?.origin?.area;
  if (!from || !area) return [];
  const smarts = model.rating("smarts", model.attributes.smarts);
  const range = situation.intent.options.stride === "full" ? smarts : Math.floor(smarts / 2);
  const cells = Math.round(Math.hypot(area.x - from.x, area.y - from.y));
  return cells > range ? [say("savage.warning.range", { cells, range })] : [];
}

export function castWarnings(casting: Casting, check: CastCheck): Phrase[] {
  const { form, power, caster, count } = casting;
  const { model, party } = caster;
  const green = RANKS.indexOf(gifts().rankOf(model)) < RANKS.indexOf(form.rank);
  const used = model.holdingsOf(RECHARGING).map(({ detail }) => Number(detail));
  const spent = power.recharges && check.round > 0 && used.some((round) => check.round - round <= 1);
  const crowded = !form.area && form.choice !== "count" && namedFor(casting).length > count;
  return [
    ...model.actionWarnings(party.name),
    ...(green ? [say("power.warning.rank", { rank: say(`savage.rank.${form.rank}`) })] : []),
    ...(spent ? [say("power.warning.recharging")] : []),
    ...(crowded ? [say("power.warning.crowded", { count })] : []),
    ...(form.area && form.area !== "cone" ? beyondReach(casting, check.flight.cells) : []),
    ...strideWarnings(casting, check),
    ...timeWarnings(casting, check),
    ...healingWarnings(casting, check),
  ];
}
