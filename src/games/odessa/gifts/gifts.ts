/** How Odessa's casters work: by the Gift of their Movement, for power points or on luck. */
import type { Option } from "../../../core/actions/kind.ts";
import { type Change, gain, spend } from "../../../core/rules/changes.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { namedFor } from "../../savage/actions/powers/aiming.ts";
import { injuryChoices } from "../../savage/actions/powers/cures.ts";
import { maintainedBy } from "../../savage/actions/powers/maintenance.ts";
import { unfocusing } from "../../savage/actions/powers/running-powers.ts";
import { roundOf } from "../../savage/actions/strides.ts";
import type { Casting, Gifts } from "../../savage/gifts.ts";
import type { SavageActorModel } from "../../savage/models/actor.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import type { PowerModel } from "../../savage/models/power.ts";
import { SHAKEN } from "../../savage/rules/conditions.ts";
import { POWER_SKILL } from "../../savage/rules/feature.ts";
import { holding } from "../../savage/rules/health.ts";
import type { Terms } from "../../savage/rules/powers/cast-record.ts";
import type { Allowance } from "../../savage/rules/powers/learning.ts";
import { maintenanceModifiers } from "../../savage/rules/powers/maintenance.ts";
import { type Form, costOf, upkeepCostOf } from "../../savage/rules/powers/power.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import { WareModel, WeaponModel } from "../models/items.ts";
import { allowanceFor, fortunePenalty, startingPowers } from "../rules/gifts/gifts.ts";
import { SPENT, leftIn } from "../rules/gifts/points.ts";
import { powerStatText } from "../rules/gifts/stats.ts";
import { giftOf, hasFortune, paymentOf, pointsText, poolsOf, rankOf } from "./casters.ts";
import { INGREDIENTS, brewed, canBrew, isBrewing } from "./potions.ts";
import { backlashOf, focusModifiers, riteWarnings } from "./rites.ts";
import { undeadWarnings } from "./servants.ts";
import { SPECIALS, castsBy } from "./specials.ts";
import { lentEdge, variationOf, varied } from "./variations.ts";
import { LENT_EDGE } from "./changed-body.ts";
import { rollModifiers } from "../../../core/rules/bonuses.ts";
import { chargeFor } from "./gadgets.ts";

/** Held like a condition, unseen. Flame Mastery was used in the round in its detail. */
const FLAME_USED = "flameUsed";
const OTHER_GIFT = -2;

/** With no power named, Fortune answers with its best. A monster with no Gift casts with Spirit. */
function traitOf(model: SavageActorModel, power?: PowerModel): string | null {
  const gift = giftOf(model);
  const skills = model.skillTraits();
  if (!gift) return power && (power.free || !(model instanceof HeroModel)) ? "spirit" : null;
  if (gift.skill) return skills.some(({ key }) => key === gift.skill) ? gift.skill : null;
  if (power) return POWER_SKILL + power.identity.id;
  return (
    skills.filter(({ key }) => key.startsWith(POWER_SKILL)).toSorted((a, b) => b.rating - a.rating)[0]?.key ?? null
  );
}

function priceText(cost: number, model?: SavageActorModel): Phrase {
  if (!model || !hasFortune(model) || cost === 0) return pointsText(cost);
  const value = fortunePenalty(cost);
  return value === 0 ? pointsText(0) : say("odessa.gift.toRoll", { value: signed(value) });
}

function flameIsReady({ model, actor }: Casting["caster"], { reach, time }: Form): boolean {
  const round = roundOf(actor);
  const used = round > 0 && model.holdingsOf(FLAME_USED).some(({ detail }) => Number(detail) === round);
  return reach === "self" && time === "action" && hasFortune(model) && model.has("flame-mastery") && !used;
}

function rivalModifiers(casting: Casting): Modifier[] {
  const own = giftOf(casting.caster.model);
  const rivals = casting.form.resist === "arcane" ? namedFor(casting).flatMap(({ model }) => giftOf(model) ?? []) : [];
  return rivals.some((gift) => gift !== own) ? [modifier("otherGift", OTHER_GIFT)] : [];
}

type Payment = Partial<Terms> &
  Pick<ReturnType<Gifts["terms"]>, "prices" | "warnings" | "uses" | "modifiers" | "spent">;

function onLuck({ caster: { model, party, actor }, cost, form, power }: Casting): Payment {
  const round = roundOf(actor);
  const flamed = form.time === "free" && power.wayOf(form.key).time !== "free" && round > 0;
  const uses: Change[] = [
    model.lifting(FLAME_USED),
    holding(party.uuid, FLAME_USED, { detail: String(round), until: "fightEnd" }),
  ];
  return {
    spent: 0,
    prices: [],
    warnings: [],
    uses: flamed ? uses : [],
    modifiers: [modifier("fortune", fortunePenalty(cost))].filter(({ value }) => value !== 0),
    onFailure: { text: say("odessa.gift.luckFails"), changes: [holding(party.uuid, SHAKEN), ...unfocusing(model)] },
  };
}

function inPoints({ caster: { model, party }, cost, form, count, power }: Casting): Payment {
  if (power.charge !== null) {
    const spent = costOf(form, count);
    return {
      spent,
      prices: [chargeFor(power, spent)],
      warnings: [],
      modifiers: [],
      upkeepCost: upkeepCostOf(form, count),
    };
  }
  const wizard = model.features().find(({ key }) => key === "wizard");
  return {
    spent: cost,
    prices: paymentOf(model, cost).prices,
    warnings: [],
    modifiers: [],
    upkeepCost: power.free ? 0 : upkeepCostOf(form, count),
    rebate: wizard && { name: wizard.parent.name, each: gain(party.uuid, SPENT, -1) },
  };
}

function inThePot({ caster: { model, party }, cost, form, situation }: Casting): Payment {
  if (!model.has("herbalism") || !canBrew(form)) throw new Refusal("cannotBrew");
  const herbs = model.owned(WareModel).find(({ key, quantity }) => key === INGREDIENTS && quantity > 0);
  return {
    spent: cost,
    prices: [...paymentOf(model, cost, true).prices, ...(herbs ? [spend(herbs.parent.uuid)] : [])],
    warnings: reasonIf(!herbs, say("odessa.gift.warning.noHerbs", { name: party.name })),
    modifiers: [],
    onFailure: { text: say("odessa.gift.spoilt"), changes: [], followUps: backlashOf(situation.intent.actor) },
  };
}

function termsOf(casting: Casting): ReturnType<Gifts["terms"]> {
  const { caster, situation, form, power } = casting;
  const { model } = caster;
  const gift = power.free && power.charge === null ? undefined : giftOf(model);
  const payment = isBrewing(situation) ? inThePot(casting) : gift?.skill === null ? onLuck(casting) : inPoints(casting);
  const mishap = gift ? backlashOf(situation.intent.actor) : [];
  const rite = gift ? say(`odessa.gift.rite.${gift.movement}`) : "";
  const paid = gift?.skill === null ? (form.time === "free" ? say("power.time.free") : "") : pointsText(payment.spent);
  return {
    ...payment,
    risk: mishap.length > 0 ? "skill" : "none",
    spoils: false,
    mishap,
    saved: 0,
    onDamage: !form.effects.some(({ type }) => type === "damage")
      ? undefined
      : {
          modifiers: rollModifiers(model.roller.bonuses, ["damage"], "damage"),
          boosts: model instanceof OdessaActorModel ? model.damageBoosts() : [],
        },
    price: rite && paid ? say("power.priced", { name: rite, price: paid }) : rite || (power.free ? "" : paid),
    modifiers: [
      ...payment.modifiers,
      ...(gift ? focusModifiers(model, gift) : []),
      ...maintenanceModifiers(maintainedBy(model).length),
      ...rivalModifiers(casting),
    ],
    warnings: [
      ...payment.warnings,
      ...riteWarnings(caster, gift),
      ...undeadWarnings(casting),
      ...(variationOf(casting)?.warnings?.(casting) ?? []),
    ],
  };
}

function optionsOf(casting: Casting): Option[] {
  const [maker] = casting.form.effects.some(({ key }) => key === "unravel") ? namedFor(casting) : [];
  const casts = maker ? castsBy(maker, casting.situation) : [];
  const own = {
    ...variationOf(casting)?.options?.(casting),
    injury: injuryChoices(casting),
    which: casts.map(({ holding: { source }, name }) => ({ value: source, label: name })),
  };
  return Object.entries<Option["choices"]>(own)
    .filter(([, choices]) => choices.length > 1)
    .map(([key, choices]) => ({ key, label: say(`odessa.gift.option.${key}`), choices }));
}

/** A Gift's item remembers how many powers it came with, as the die that set that may have grown since. */
function allowanceOf(model: SavageActorModel): Allowance | null {
  if (!(model instanceof HeroModel)) return null;
  const features = model.features();
  const gift = features.find(({ key }) => key === giftOf(model)?.key);
  const starting = Number(gift?.chosen) || startingPowers(gift?.key ?? "", model.attributes);
  return allowanceFor(
    features.map(({ key }) => key),
    starting,
    rankOf(model),
  );
}

/** Supernatural Resistance lets its attribute stand in for any lesser die. */
function resistsWith(model: SavageActorModel, trait: string): string {
  const chosen = model.features().find(({ key }) => key === "supernatural-resistance")?.chosen ?? trait;
  const ratingOf = (key: string): number => model.traits().find((each) => each.key === key)?.rating ?? 0;
  return chosen !== trait && ratingOf(chosen) > ratingOf(trait) ? chosen : trait;
}

function statText(stat: string, value: number): Phrase {
  if (stat.startsWith(LENT_EDGE)) return lentEdge(stat)?.parent.name ?? "";
  // The skill of a Fortune power shows its new die on the sheet.
  return stat.includes(POWER_SKILL) ? "" : powerStatText(stat, value);
}

export const odessaGifts: Gifts = {
  type: "odessaPower",
  lacks: [
    "concentration",
    "forget",
    "backfire",
    "unlessPaid",
    "difficulty",
    "words",
    "burdened",
    "breathing",
    "voided",
    "linked",
    "foreseen",
    "fairWind",
    "raining",
    "storming",
  ],
  traitOf,
  rankOf,
  terms: termsOf,
  options: optionsOf,
  adapt(written, intended) {
    const form = varied(written, intended);
    if (isBrewing(intended.situation)) return brewed(form);
    return flameIsReady(intended.caster, form) ? { ...form, time: "free" } : form;
  },
  upkeepPrice: (model, cost) => (leftIn(poolsOf(model).own) >= cost ? gain(model.parent.uuid, SPENT, cost) : null),
  resistsWith,
  priceText,
  statText,
  weaponsOf(model) {
    const weapons = model
      .owned(WeaponModel)
      .filter(({ quantity }) => quantity > 0)
      .toSorted((a, b) => b.hands - a.hands);
    return [...weapons, ...model.owned(AttackModel)].map(({ identity }) => ({
      value: identity.id,
      label: identity.name,
    }));
  },
  familiarsOf: () => [],
  flies: (model) => model instanceof OdessaActorModel && model.speeds.fly !== null,
  isUndead: () => false,
  specials: SPECIALS,
  allowanceOf,
  prepare: (intent) => Promise.resolve(intent),
};
