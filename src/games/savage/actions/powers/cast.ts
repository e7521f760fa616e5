import type { ActionKind } from "../../../../core/actions/kind.ts";
import { narrowed } from "../../../../core/actions/subjects.ts";
import type { Change } from "../../../../core/rules/changes.ts";
import { Refusal, say } from "../../../../core/rules/phrase.ts";
import { type Casting, gifts } from "../../gifts.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { BENNY } from "../../rules/conditions.ts";
import { holding } from "../../rules/health.ts";
import { TARGET_NUMBER } from "../../rules/odds.ts";
import type { CastCheck, Recipient } from "../../rules/powers/cast-record.ts";
import { castRules } from "../../rules/powers/cast.ts";
import { CASTING, CAST_ACTION, FORCED_CAST_ACTION, RECHARGING } from "../../rules/powers/marks.ts";
import { BACKFIRES, type Form, effectsIn, takesTargets } from "../../rules/powers/power.ts";
import { reading } from "../sufferers.ts";
import { areaAround, areaFor, shapeOf } from "./aiming.ts";
import { boltOf, castWarnings, rollOf } from "./cast-check.ts";
import { HARDEST, castOptions } from "./cast-options.ts";
import { castTargets } from "./cast-targets.ts";
import { bareCheck, castingOf, formFor, powerIn, titleOf } from "./casting.ts";
import { concentrationsOf, longCastOf, unfocusing } from "./running-powers.ts";

/** The old power stops as its caster turns to a new one, whether or not that works. */
function usesOf({ caster: { model, party }, form, power }: Casting, round: number): Change[] {
  const recharge = [
    model.lifting(RECHARGING),
    holding(party.uuid, RECHARGING, { detail: String(round), until: "fightEnd" }),
  ];
  return [
    ...(form.upkeep === "concentration" ? unfocusing(model) : []),
    ...(longCastOf(model) && form.time !== "free" ? [model.lifting(CASTING)] : []),
    ...(power.recharges && round > 0 ? recharge : []),
  ];
}

function difficultyOf({ form, situation }: Casting): number {
  const named = form.choice === "difficulty" ? Math.floor(Number(situation.intent.options.difficulty)) : 0;
  return Math.min(Math.max(named || 0, TARGET_NUMBER), HARDEST);
}

function takesNamedTargets({ form, area }: CastCheck): boolean {
  return !area && takesTargets(form);
}

/** Its subject is the power's item, and its option `form` the variant. */
export const cast: ActionKind<CastCheck, Recipient> = {
  ...castRules,
  key: CAST_ACTION,

  read(situation) {
    const casting = castingOf(situation);
    const { caster, power, form, count } = casting;
    const { model, party } = caster;
    const trait = gifts().traitOf(model, power);
    if (!trait) throw new Refusal("noGift", { name: party.name });
    const { prices, warnings, uses = [], ...terms } = gifts().terms(casting);
    const img = power.parent.img ?? "";
    const bare = bareCheck(casting, { name: power.parent.name, img }, areaFor(casting, count));
    const check: CastCheck = {
      ...bare,
      ...terms,
      trait,
      count,
      risk: form.roll === "safe" ? "none" : terms.risk,
      difficulty: difficultyOf(casting),
      weapon: boltOf(casting, trait, terms),
      canPay: model.price(BENNY, prices) !== null,
      uses: [...usesOf(casting, bare.round), ...uses],
    };
    const [old] = form.upkeep === "concentration" && !situation.intent.options.stride ? concentrationsOf(model) : [];
    return {
      title: titleOf(power, form),
      img,
      item: power.parent.id,
      check: { ...check, roll: rollOf(casting, check) },
      prices,
      warnings: [
        ...castWarnings(casting, check),
        ...warnings,
        ...(old ? [say("power.warning.replaces", { name: old.name })] : []),
      ],
    };
  },

  readTargets: (situation, check) => castTargets(situation, check),
  options: castOptions,
  facts: ({ form, price }) => [price, form.text].filter((each) => each !== ""),

  areaShape(situation) {
    const { form, count } = castingOf(situation);
    return form.reach === "self" && form.area !== "cone" ? null : shapeOf(form, count);
  },

  canRetarget: takesNamedTargets,
  dealsDamage: ({ form }) => effectsIn(form, "cast").some(({ type }) => type === "damage"),
};

function forcedForm(form: Form, options: Record<string, string>): Form {
  const backfire = BACKFIRES.find((each) => each === options.backfire);
  const area = {
    success: "",
    raise: "",
    centre: form.area === "cone" ? "medium" : form.area,
    burst: "medium",
  } as const;
  const own: Partial<Form> = backfire ? { area: area[backfire], reach: "self", sparesCaster: false } : { reach: "any" };
  // It always succeeds, so one that backfired on a success would do so without end.
  const effects = form.effects.filter(({ type }) => type !== "backfire");
  return { ...form, ...own, effects, roll: "none", extraCost: 0, upkeep: options.kept ? form.upkeep : "" };
}

/**
 * A power that goes off by itself, as a miscast makes it. Its options say how: `backfire` turns it on its caster,
 * and `raise`, `unresisted`, `forever` and `kept` (its upkeep stands) are switches.
 */
export const forcedCast: ActionKind<CastCheck, Recipient> = {
  ...castRules,
  key: FORCED_CAST_ACTION,
  gmOnly: true,

  read(situation) {
    const caster = narrowed(situation.actor, SavageActorModel);
    const power = powerIn(situation, true);
    const { options } = situation.intent;
    const form = forcedForm(formFor(caster, power, options), options);
    const falling = { situation, caster, form };
    const shape = shapeOf(form, Math.min(Math.floor(Number(options.count)) || 1, form.most));
    const area = options.backfire && shape ? areaAround(caster, shape) : areaFor(falling, form.most);
    const img = power.parent.img ?? "";
    const check = {
      ...bareCheck(falling, { name: power.parent.name, img }, area),
      raised: options.backfire === "raise" || Boolean(options.raise),
      forever: Boolean(options.forever),
      // Nobody keeps it up, so there is no caster for Dispel to beat.
      ...(!options.kept && { trait: "" }),
      uses: form.upkeep === "concentration" ? unfocusing(caster.model) : [],
    };
    return reading(titleOf(power, form), img, check);
  },

  readTargets(situation, check) {
    const { backfire, unresisted } = situation.intent.options;
    return castTargets(backfire ? { ...situation, targets: [situation.actor] } : situation, check, Boolean(unresisted));
  },

  canRetarget: takesNamedTargets,
};
