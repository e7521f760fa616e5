import { QUANTITY, gain } from "../../../core/rules/changes.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { correctionOf } from "../../../core/rules/record.ts";
import { outcomeOf, ruled } from "../../../core/rules/steps.ts";
import { noRoll } from "../../savage/rules/asked-roll.ts";
import { acquire } from "./supplies.ts";

export interface SaleCheck {
  item: { uuid: string; name: string };
  count: number;
  /** In eggs, for the lot. */
  asked: number;
  /** The data of the batch that the pay goes into. */
  eggs: object;
}

/** There is no market, so the seller only asks a price, and the GM can set another. */
export const saleRules: ActionRules<SaleCheck, never> = {
  ...noRoll,
  resolve(record) {
    const { id, actor, check } = record;
    const price = correctionOf(record, actor.uuid, "price") ?? check.asked;
    const eggs = say("provisions.eggs", { count: price });
    const pay = price > 0 ? [acquire(id, actor.uuid, "pay", check.eggs, price)] : [];
    const text = say("provisions.sale.terms", { item: check.item.name, number: check.count, eggs });
    const sold = ruled(text, "plain", gain(check.item.uuid, QUANTITY, -check.count), ...pay);
    return outcomeOf([
      actor,
      { ...sold, amounts: [{ key: "price", label: say("provisions.sale.price"), value: price }] },
    ]);
  },
};
