import { DocumentFields } from "../../../core/apps/field-view.ts";
import { changeQuantity } from "../../../core/apps/gear-moves.ts";
import { createItem } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { attack } from "../../savage/actions/attack.ts";
import type { ZhitaActorModel } from "../models/actor.ts";
import { ArmsModel, SupplyModel, ZhitaGearModel } from "../models/items.ts";
import type { Supply } from "../rules/gear.ts";
import { countOf } from "../rules/supplies.ts";
import { itemTraits, playFacts } from "./item-facts.ts";

export const SUPPLY_ICONS: Record<Supply, string> = {
  egg: iconPath("big-egg"),
  driedHead: iconPath("totem-head"),
  freshHead: iconPath("chicken"),
};

const CARRY_ICONS = { carried: "suitcase", worn: "shirt", oneHand: "hand-fist", twoHands: "hands" };
const HANDS = 2;

function summaryOf(gear: ZhitaGearModel): string {
  const facts = playFacts(gear).map(({ label, value }) => `${text(label)} ${text(value)}`);
  // A property is known by its name, but a true-name word says nothing until its effect is spelt out.
  const traits = itemTraits(gear).map((trait) => text(trait.isWord ? trait.text : trait.label).replace(/\.$/, ""));
  return [...facts, ...traits].join(" · ");
}

function rowOf(gear: ZhitaGearModel, launches: boolean): object {
  const { identity, parent, quantity, weight, carry, carryStates } = gear;
  return {
    ...identity,
    img: parent.img,
    summary: summaryOf(gear),
    thrownAs: !(gear instanceof ArmsModel) && carry !== "worn" && (launches || gear.hands > 0) ? attack.key : null,
    quantity,
    quantityField: new DocumentFields(parent).number(
      "system.quantity",
      say("zhita.quantityOf", { name: identity.name }),
    ),
    weight: weight * quantity,
    carry: carryStates.map((key) => ({ key, icon: CARRY_ICONS[key], label: say(`carry.${key}`), on: key === carry })),
  };
}

/** What is used up or given away stays at a quantity of 0, so that it can be undone, and shows only in edit mode. */
export function gearView(model: ZhitaActorModel, editing: boolean): { rows: object[]; warning: Phrase | null } {
  const gear = model.owned(ZhitaGearModel).filter(({ quantity }) => editing || quantity > 0);
  const hands = gear.reduce((sum, each) => sum + (each.quantity > 0 ? each.hands : 0), 0);
  const launches = model.owned(ArmsModel).some((arms) => arms.hands === HANDS && arms.properties.includes("thrower"));
  return {
    rows: gear.map((each) => rowOf(each, launches)),
    warning: hands > HANDS ? say("zhita.warning.hands", { hands }) : null,
  };
}

/** Dried heads and eggs are always shown; fresh heads only when there are some. */
export function suppliesView({ stacks }: ZhitaActorModel): object[] {
  const shown: Supply[] = ["driedHead", "freshHead", "egg"];
  return shown
    .map((supply) => ({
      supply,
      img: SUPPLY_ICONS[supply],
      label: say(`zhita.supply.${supply}`),
      count: countOf(stacks, [supply]),
    }))
    .filter(({ supply, count }) => supply !== "freshHead" || count > 0);
}

export async function changeSupply(model: ZhitaActorModel, supply: Supply, by: number): Promise<void> {
  const find = (): SupplyModel | undefined =>
    model.owned(SupplyModel).find((stack) => stack.supply === supply && (by > 0 || stack.quantity > 0));
  await inOrder(async () => {
    if (by < 0 || find()) return;
    const system = { supply, quantity: 0, weight: supply === "freshHead" ? 1 : 0 };
    await createItem(model.parent, {
      type: "zhitaSupply",
      name: translate(`zhita.supply.${supply}`),
      img: SUPPLY_ICONS[supply],
      system,
    });
  });
  const stack = find();
  if (stack) await changeQuantity(stack, by);
}
