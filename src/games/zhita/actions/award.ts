import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { now } from "../../../core/clock.ts";
import { QUANTITY, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { joined, ruled } from "../../../core/rules/steps.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SUPPLY_ICONS, supplyData } from "../models/catalogue.ts";
import { suppliesOf } from "../models/supply.ts";
import { SUPPLIES } from "../rules/gear.ts";
import { acquire } from "../rules/supplies.ts";

export const AWARD_LIMITS = { min: 1, max: 999, integer: true };

/** Zhita has no experience: heroes are paid in eggs and heads. Each target gets the option `count` of its subject. */
export const award: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.award",
  gmOnly: true,

  read({ id, intent, targets }) {
    const supply = SUPPLIES.find((each) => each === intent.subject);
    if (!supply) throw new Refusal("malformed");
    const number = readNumber(intent.options.count ?? "", AWARD_LIMITS);
    const shares = targets.map((target) => {
      const { model, party } = narrowed(target, ZhitaActorModel);
      // Only dried heads keep, so only they join what the hero has.
      const stack = suppliesOf(model).find((each) => each.supply === "driedHead" && each.state === "good");
      const change =
        stack?.supply === supply
          ? gain(stack.parent.uuid, QUANTITY, number)
          : acquire(id, party.uuid, supply, supplyData(supply, { since: now() }), number);
      const data = { name: party.name, supply: say(`zhita.supply.${supply}`), number };
      return ruled(say("zhita.party.awarded", data), "good", change);
    });
    const { rows, changes } = joined(...shares);
    return reading(say("zhita.party.card"), SUPPLY_ICONS[supply], { rows, changes });
  },
};
