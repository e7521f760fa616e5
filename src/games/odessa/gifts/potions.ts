/** Herbalism. Brewing is a long cast whose only effect is the potion. */
import * as z from "zod/mini";
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { idOf } from "../../../core/creation/entries.ts";
import { modelOf, worldDocument } from "../../../core/platform/lookup.ts";
import { contentText } from "../../../core/platform/text.ts";
import { QUANTITY, gain, newItem, spend } from "../../../core/rules/changes.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { sameSide } from "../../savage/actions/neighbours.ts";
import { castTargets } from "../../savage/actions/powers/cast-targets.ts";
import { bareCheck, castingOf, formFor, powerEntries } from "../../savage/actions/powers/casting.ts";
import type { SpecialEffect } from "../../savage/gifts.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { PowerModel } from "../../savage/models/power.ts";
import type { CastCheck, Recipient } from "../../savage/rules/powers/cast-record.ts";
import { castRules } from "../../savage/rules/powers/cast.ts";
import { type Form, effect } from "../../savage/rules/powers/power.ts";
import { storedIn } from "../../savage/rules/powers/running.ts";
import { WareModel } from "../models/items.ts";
import { paymentOf } from "./casters.ts";
import { varied } from "./variations.ts";

export const INGREDIENTS = "potion-herbs";
export const POTION_ICON = iconPath("round-potion");

export function canBrew({ reach, area }: Form): boolean {
  return (reach === "self" || reach === "touch") && area === "";
}

/** The option that makes a cast a brewing. */
export const BREWING = { brew: "on" };

export function isBrewing({ intent }: Situation): boolean {
  return Boolean(intent.options.brew);
}

export function brewed(form: Form): Form {
  const effects = [effect("special", { on: "caster", key: "brewPotion" })];
  const timeDice = String(Math.max(1, form.cost));
  return { ...form, time: "hours", timeDice, upkeep: "", most: 1, resist: "", choice: "options", effects };
}

export const brewPotion: SpecialEffect = ({ model, party }, { situation }) => {
  const { power, form, cost } = castingOf(situation);
  const { brew: _brew, ...options } = situation.intent.options;
  const { share } = paymentOf(model, cost, true);
  const name = contentText("odessa.gift.potionOf", {
    name: [power.parent.name, form.name].filter(Boolean).join(" — "),
  });
  const charm = {
    maker: party.uuid,
    points: share.own,
    herbs: share.herbs,
    power: power.parent.uuid,
    entry: idOf(power),
  };
  const system = {
    quantity: 0,
    weight: 0,
    description: power.description,
    charm: { ...charm, options: JSON.stringify(options) },
  };
  const { uuid, creates } = newItem(situation.id, party.uuid, "potion", {
    type: "odessaGoods",
    name,
    img: POTION_ICON,
    system,
  });
  return {
    text: say("odessa.gift.brewed", { name }),
    changes: [{ ...gain(uuid, QUANTITY, 1), creates }],
    more: [[gain(uuid, "system.charm.raise", 1, 1)]],
  };
};

/** A potion runs for its power's duration, and nobody can keep it up. */
function bottled(form: Form): Form {
  const timed = { lasts: form.unit, dice: String(form.duration) };
  const effects = form.effects.map((each) =>
    each.type === "lasting" && each.lasts === "power" && form.upkeep ? { ...each, ...timed } : each,
  );
  return { ...form, roll: "none", upkeep: "", most: 1, extraCost: 0, effects };
}

/** It is poured into a targeted friend who is down, and otherwise drunk. */
function drinkersIn({ actor, targets }: Situation): Situation["targets"] {
  return targets.filter((each) => each.model.helpless && sameSide(actor, each)).slice(0, 1);
}

/** Its subject is the potion's item. */
export const drinkPotion: ActionKind<CastCheck, Recipient> = {
  ...castRules,
  key: "odessa.drinkPotion",
  read(given) {
    const caster = narrowed(given.actor, SavageActorModel);
    const potion = modelOf(caster.actor.items.get(given.intent.subject), WareModel);
    if (!potion?.isPotion) throw new Refusal("itemGone");
    const { charm, parent } = potion;
    const own = worldDocument(charm.power);
    const power =
      (own instanceof Item && modelOf(own, PowerModel)) ||
      powerEntries.of(PowerModel).find((each) => idOf(each) === charm.entry);
    if (!power) throw new Refusal("powerGone", { name: parent.name });
    const situation = asBrewed(given, potion);
    const form = bottled(varied(formFor(caster, power, situation.intent.options), { situation, caster, power }));
    const img = power.parent.img ?? POTION_ICON;
    const check = {
      ...bareCheck({ situation, caster, form }, { name: power.parent.name, img }, null),
      raised: charm.raise > 0,
    };
    const warnings = caster.model.actionWarnings(caster.party.name);
    return { title: parent.name, img: POTION_ICON, item: parent.id, check, prices: [spend(parent.uuid)], warnings };
  },
  readTargets: (given, check) =>
    castTargets(asBrewed(given, modelOf(given.actor.actor.items.get(given.intent.subject), WareModel)), check),
  canRetarget: () => false,
};

/** With the options that its maker named. */
function asBrewed(situation: Situation, potion: WareModel | null | undefined): Situation {
  const options = storedIn(z.record(z.string(), z.string()), potion?.charm.options) ?? {};
  return { ...situation, intent: { ...situation.intent, options }, targets: drinkersIn(situation) };
}
