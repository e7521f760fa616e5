import { gearRow, handsWarning } from "../../../core/apps/gear-list.ts";
import { HANDS } from "../../../core/models/item.ts";
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { attack } from "../../savage/actions/attack.ts";
import { misfitWarning } from "../forge/buttons.ts";
import type { ZhitaActorModel } from "../models/actor.ts";
import { ArmsModel, ZhitaGearModel } from "../models/items.ts";
import { SupplyModel } from "../models/supply.ts";
import { itemTraits, playFacts } from "./item-facts.ts";

function summaryOf(gear: ZhitaGearModel): string {
  const facts = playFacts(gear).map(({ label, value }) => `${text(label)} ${text(value)}`);
  // A property is known by its name, but a true-name word says nothing until its effect is spelt out.
  const traits = itemTraits(gear).map((trait) => text(trait.isWord ? trait.text : trait.label).replace(/\.$/, ""));
  return [...facts, ...traits].join(" · ");
}

/** What is no weapon, but is in hand to be thrown, or would fit the thrower that is. */
export function throwables(model: ZhitaActorModel): ZhitaGearModel[] {
  const launches = model.owned(ArmsModel).some((arms) => arms.hands === HANDS && arms.properties.includes("thrower"));
  return model
    .owned(ZhitaGearModel)
    .filter((gear) => !(gear instanceof ArmsModel) && gear.carry !== "worn" && (launches || gear.hands > 0));
}

function rowOf(gear: ZhitaGearModel, throwable: boolean): object {
  const { identity, quantity, weight } = gear;
  return gearRow(gear, {
    summary: summaryOf(gear),
    weight: say("zhita.hens", { count: weight * quantity }),
    use: throwable
      ? { kind: attack.key, label: say("savage.arms.throw"), hint: say("savage.arms.throwIt", identity) }
      : null,
  });
}

/** What is used up or given away stays at a quantity of 0, so that it can be undone, and shows only in edit mode. */
export function gearView(model: ZhitaActorModel, editing: boolean): { rows: object[]; warning: Phrase | null } {
  // What spoils has a dated list of its own.
  const spoils = (each: ZhitaGearModel): boolean => each instanceof SupplyModel && each.supply !== "driedHead";
  const gear = model.owned(ZhitaGearModel).filter((each) => editing || (each.quantity > 0 && !spoils(each)));
  const thrown = throwables(model);
  return {
    rows: gear.map((each) => rowOf(each, thrown.includes(each))),
    warning: handsWarning(gear) ?? misfitWarning(model),
  };
}
