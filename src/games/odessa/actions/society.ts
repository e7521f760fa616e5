import { copyForNewOwner } from "../../../core/actions/handover.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { KeptEntries, isShownTo } from "../../../core/kept-entries.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { QUANTITY, gain, newItem } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { type TraitCheck, withModifiers } from "../../savage/rules/traits.ts";
import { houseRules } from "../house-rules.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { WareModel } from "../models/items.ts";
import { BARGAIN, type HaggleCheck, discounted, hagglingRules } from "../rules/haggling.ts";
import { type ReadingCheck, type Stranger, originReadingRules } from "../rules/origin-reading.ts";
import { READ_ORIGIN } from "../rules/society.ts";

const INSTINCT_BONUS = 4;

export const readOrigin: ActionKind<ReadingCheck, Stranger> = {
  ...originReadingRules,
  key: "odessa.readOrigin",
  secretDice: true,
  read({ actor }) {
    const { model } = narrowed(actor, OdessaActorModel);
    const instinct = model.has("class-instinct");
    const roll = withModifiers(
      model.check("smarts", "readOrigin"),
      ...(instinct ? [modifier("classInstinct", INSTINCT_BONUS)] : []),
    );
    return reading(say("odessa.reading.title"), iconPath("magnifying-glass"), { roll, instinct });
  },
  readTargets: ({ actor, targets }) =>
    targets.slice(0, 1).map((target) => {
      const { model, party } = narrowed(target, OdessaActorModel);
      const { socialOrigin: origin, bearing } = model;
      if (origin === null) throw new Refusal("noOrigin", { name: party.name });
      const forget = actor.model.lifting(READ_ORIGIN, ({ other }) => other === party.uuid);
      return { party, defence: { origin, bearing, disguise: model.check("smarts", "disguise"), forget }, warnings: [] };
    }),
  canRetarget: () => true,
};

/** Its subject is the skill: Persuasion, or Intimidation for a Hard Bargainer. */
export const haggle: ActionKind<HaggleCheck, TraitCheck> = {
  ...hagglingRules,
  key: "odessa.haggle",
  read({ actor, intent, targets: [seller] }) {
    const { model } = narrowed(actor, OdessaActorModel);
    const threatens = intent.subject === "intimidation" && model.has("hard-bargainer");
    const roll = model.addressing(
      threatens ? model.check("intimidation") : model.check("persuasion", "haggle"),
      seller,
    );
    const discounts: [number, number] = [houseRules.number("haggle"), houseRules.number("haggleRaise")];
    return reading(say("odessa.haggle.title"), iconPath("trade"), { roll, discounts, forget: model.lifting(BARGAIN) });
  },
  readTargets: ({ targets }) =>
    targets.slice(0, 1).map((target) => ({
      party: target.party,
      defence: narrowed(target, OdessaActorModel).model.check("spirit"),
      warnings: [],
    })),
};

export const gearEntries = new KeptEntries("gear");

export function waresFor(buyer: Actor): WareModel[] {
  return gearEntries.of(WareModel).filter((ware) => ware.price > 0 && ware.quantity > 0 && isShownTo(buyer, ware));
}

export function bargainOf(model: ActorModel): number {
  return Number(model.holdingsOf(BARGAIN).at(-1)?.detail) || 0;
}

/** Cartridges come by the box, which is the entry's quantity. */
export function askingPrice(model: ActorModel, { price, quantity }: WareModel): number {
  return discounted(price * quantity, bargainOf(model));
}

/** Buys an entry, named by its UUID. */
export const purchase: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.purchase",
  read({ id, actor, intent }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    const ware = waresFor(actor.actor).find(({ parent }) => parent.uuid === intent.subject);
    if (!ware) throw new Refusal("itemGone");
    const {
      quantity: number,
      parent: { name, img },
    } = ware;
    const price = askingPrice(model, ware);
    if (price > model.money) throw new Refusal("tooFewRoubles", { name: party.name, price, have: model.money });
    const stack = model.owned(WareModel).find((each) => each.stacksWith(ware));
    const made = newItem(id, party.uuid, "bought", copyForNewOwner(ware, 0));
    const arrival = stack
      ? gain(stack.parent.uuid, QUANTITY, number)
      : { ...gain(made.uuid, QUANTITY, number), creates: made.creates };
    const check = {
      rows: [verdict(say("odessa.shop.done", { name, number, price }), "plain")],
      changes: [arrival, model.lifting(BARGAIN)],
    };
    return {
      ...reading(say("odessa.shop.card"), img ?? "", check),
      prices: [{ ...gain(party.uuid, "system.money", -price), price: true }],
    };
  },
};
