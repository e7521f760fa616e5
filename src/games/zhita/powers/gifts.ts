/** How Zhita's casters work: by one of three gifts, for eggs. */
import type { Option } from "../../../core/actions/kind.ts";
import { type Subject, findSubject } from "../../../core/actions/subjects.ts";
import { labelled } from "../../../core/apps/field-view.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import type { Amount } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import type { Fighter } from "../../savage/actions/neighbours.ts";
import { namedFor } from "../../savage/actions/powers/aiming.ts";
import { injuryChoices } from "../../savage/actions/powers/cures.ts";
import type { Casting, Gifts } from "../../savage/gifts.ts";
import type { SavageActorModel } from "../../savage/models/actor.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { HeroModel } from "../models/hero.ts";
import { ArmsModel } from "../models/items.ts";
import { NANOTECHNOLOGY } from "../rules/growth.ts";
import { GIFTS, MISCAST_STATS, allowanceFor, economised, riskOf } from "../rules/powers/gifts.ts";
import { MISCAST_ACTION } from "../rules/powers/miscast.ts";
import { ARCANE_SKILLS } from "../rules/skills.ts";
import { statLabel } from "../rules/stats.ts";
import { HEADS, countOf, payEggs, payWith } from "../rules/supplies.ts";
import { rankOf } from "../rules/transcendence.ts";
import { isMereShield } from "../rules/weapons.ts";
import { CREATIONS, withTrueNames } from "./creations.ts";
import { CURES, EYE_INJURIES } from "./cures.ts";
import { MISCAST_EFFECTS } from "./miscast-effects.ts";
import { newWeather } from "./sky.ts";

const FLAGS = [...MISCAST_STATS, "freeRun", "freeAction", "mindHand"];

function priceText(count: number): Phrase {
  return count === 0 ? say("power.eggs.none") : say("power.eggs.some", { count });
}

/** A monster needs no gift: it uses an arcane skill if it has one, and otherwise Spirit. */
function traitOf(model: SavageActorModel, power?: { free: boolean }): string | null {
  const gift = Object.entries(GIFTS).find(([key]) => model.has(key))?.[1];
  const skill = model.skillTraits().find(({ key }) => key in ARCANE_SKILLS)?.key;
  return gift?.trait ?? skill ?? (power && (power.free || model instanceof CreatureModel) ? "spirit" : null);
}

function isEconomical({ situation, caster, power, cost }: Casting): boolean {
  return power.free ? caster.model.bonusTo("borrowedGift") > 0 : cost > 0 && situation.intent.options.economy === "on";
}

function stacksOf({ model }: Fighter): ZhitaActorModel["stacks"] {
  return model instanceof ZhitaActorModel ? model.stacks : [];
}

/** Each head that the caster names stands in for one egg. */
function payment({ caster, situation }: Casting, spent: number): { prices: Amount[]; heads: number; short: Phrase[] } {
  const stacks = stacksOf(caster);
  const named = Math.max(Math.floor(Number(situation.intent.options.heads)) || 0, 0);
  const heads = Math.min(named, spent, countOf(stacks, HEADS));
  const prices = payEggs(stacks, spent - heads);
  if (!prices) {
    const data = { name: caster.party.name, need: spent - heads, have: countOf(stacks, ["egg"]) };
    // A preview has no card, and must open all the same: it is where a cheaper way is picked.
    if (situation.id === "") return { prices: [], heads, short: [say("refusal.cannotFuel", data)] };
    throw new Refusal("cannotFuel", data);
  }
  for (let paid = 0; paid < heads; paid++) prices.push(...[payWith(stacks, HEADS, prices) ?? []].flat());
  return { prices, heads, short: [] };
}

function curses({ caster: { model, party }, form }: Casting, spent: number): Phrase[] {
  const applies = {
    noGift: true,
    noNanotechnology: traitOf(model) === NANOTECHNOLOGY,
    noConcentration: form.upkeep === "concentration",
    noMouth: spent > 0,
  };
  return Object.entries(applies)
    .filter(([stat, relevant]) => relevant && model.bonusTo(stat) > 0)
    .map(([stat]) => say("creation.about", { name: party.name, reason: statLabel(stat) }));
}

function termsOf(casting: Casting): ReturnType<Gifts["terms"]> {
  const { caster, cost, power, situation } = casting;
  const economy = isEconomical(casting);
  const { spent, saved } = economised(cost, economy);
  const { prices, heads, short } = payment(casting, spent);
  const { actor, subject, options } = situation.intent;
  // Somebody may be targeted whom the power was never going to touch.
  const targets = casting.form.area
    ? situation.intent.targets
    : namedFor(casting).map(({ token, party }) => (token ?? party).uuid);
  const paid =
    heads > 0 ? say("power.eggs.withHeads", { eggs: priceText(spent - heads), count: heads }) : priceText(spent);
  return {
    risk: riskOf(economy, caster.model.has("wizard")),
    spoils: true,
    mishap: [
      { kind: MISCAST_ACTION, actor, subject, targets, options: { ...options, spent: `${spent}`, saved: `${saved}` } },
    ],
    modifiers: [],
    spent,
    saved,
    price: power.free ? "" : say(economy ? "power.eggs.thrifty" : "power.eggs.cost", { price: paid }),
    prices,
    warnings: [...short, ...curses(casting, spent)],
  };
}

function optionsOf(casting: Casting): Option[] {
  const { caster, cost } = casting;
  const most = Math.min(economised(cost, isEconomical(casting)).spent, countOf(stacksOf(caster), HEADS));
  const heads = Array.from({ length: most + 1 }, (_, count) => ({ value: String(count), label: String(count) }));
  const injuries = injuryChoices(casting, EYE_INJURIES);
  return Object.entries({ economy: cost > 0 ? labelled("power.economy", ["off", "on"]) : [], heads, injury: injuries })
    .filter(([, choices]) => choices.length > 1)
    .map(([key, choices]) => ({ key, label: say(`power.option.${key}`), choices }));
}

function familiarsOf({ party }: Subject): Fighter[] {
  return game.actors.contents.flatMap((actor) => {
    const model = modelOf(actor, CreatureModel);
    const subject = model?.keeper === party.uuid && hasEntry(model, "familiar") ? findSubject(actor.uuid) : null;
    return model && subject ? [{ ...subject, model }] : [];
  });
}

function weaponsOf(model: SavageActorModel): Option["choices"] {
  const arms = model
    .owned(ArmsModel)
    .filter(
      ({ category, quantity, possession }) => quantity > 0 && category !== "ammunition" && !isMereShield(possession),
    )
    .toSorted((a, b) => b.hands - a.hands);
  return [...arms, ...model.owned(AttackModel)].map(({ identity }) => ({ value: identity.id, label: identity.name }));
}

export const zhitaGifts: Gifts = {
  type: "zhitaPower",
  traitOf,
  lacks: ["maintained", "options", "shaped", "summoning", "soaring", "intangible", "resized", "obscuring"],
  rankOf: (model) => (model instanceof HeroModel ? rankOf(model.transcendence) : "legendary"),
  terms: termsOf,
  options: optionsOf,
  priceText,
  statText: (stat, value) =>
    FLAGS.includes(stat) ? statLabel(stat) : say("modifier.line", { label: statLabel(stat), value: signed(value) }),
  weaponsOf,
  familiarsOf,
  flies: (model) => model instanceof ZhitaActorModel && Boolean(model.derived.speeds.fly?.total),
  isUndead: (model) => model instanceof ZhitaActorModel && model.kingdom === "zhit",
  specials: { ...CURES, ...CREATIONS, newWeather, ...MISCAST_EFFECTS },
  allowanceOf(model) {
    const keys = model.features().map(({ key }) => key);
    return model instanceof HeroModel ? allowanceFor(keys, rankOf(model.transcendence)) : null;
  },
  prepare: withTrueNames,
};
