import { DocumentFields } from "../../../core/apps/field-view.ts";
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { attack } from "../../savage/actions/attack.ts";
import type { ZhitaActorModel } from "../models/actor.ts";
import { ArmsModel, ZhitaGearModel } from "../models/items.ts";
import { SupplyModel } from "../models/supply.ts";
import { itemTraits, playFacts } from "./item-facts.ts";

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
  // What spoils has a dated list of its own.
  const spoils = (each: ZhitaGearModel): boolean => each instanceof SupplyModel && each.supply !== "driedHead";
  const gear = model.owned(ZhitaGearModel).filter((each) => editing || (each.quantity > 0 && !spoils(each)));
  const hands = gear.reduce((sum, each) => sum + (each.quantity > 0 ? each.hands : 0), 0);
  const launches = model.owned(ArmsModel).some((arms) => arms.hands === HANDS && arms.properties.includes("thrower"));
  return {
    rows: gear.map((each) => rowOf(each, launches)),
    warning: hands > HANDS ? say("zhita.warning.hands", { hands }) : null,
  };
}
