import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { now } from "../../../core/clock.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { type NumberLimits, readNumber } from "../../../core/rules/typed.ts";
import { MAX_CORRECTION } from "../../../core/rules/untrusted.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SUPPLY_ICONS, supplyData } from "../models/catalogue.ts";
import { ZhitaGearModel } from "../models/items.ts";
import { SupplyModel } from "../models/supply.ts";
import { type SaleCheck, saleRules } from "../rules/sale.ts";

export const SALE_PRICES = { min: 0, max: MAX_CORRECTION, integer: true };

/** All that it has but eggs, which are the money, and what is conjured or was forced on it. */
export function saleable(model: ZhitaActorModel): ZhitaGearModel[] {
  return model
    .owned(ZhitaGearModel)
    .filter(({ stuck, madeBy }) => !stuck && !model.binds(madeBy))
    .filter((each) => each.quantity > 0 && !(each instanceof SupplyModel && each.supply === "egg"));
}

export function countLimits({ quantity }: ZhitaGearModel): NumberLimits {
  return { min: 1, max: quantity, integer: true };
}

/** Its subject is the item's id, and its options the `count` and the `price`. */
export const sale: ActionKind<SaleCheck, never> = {
  ...saleRules,
  key: "zhita.sale",
  asksGm: true,

  read({ actor, intent: { subject, options } }) {
    const gear = saleable(narrowed(actor, ZhitaActorModel).model).find(({ identity }) => identity.id === subject);
    if (!gear) throw new Refusal("itemGone");
    const { uuid, name, img } = gear.parent;
    const check = {
      item: { uuid, name },
      count: readNumber(options.count ?? "", countLimits(gear)),
      asked: readNumber(options.price ?? "", SALE_PRICES),
      eggs: supplyData("egg", { since: now() }),
    };
    return reading(say("provisions.sale.title"), img ?? SUPPLY_ICONS.egg, check);
  },
};
