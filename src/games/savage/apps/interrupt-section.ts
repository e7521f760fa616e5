import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { referenceTo } from "../../../core/actions/subjects.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { targetedTokens } from "../../../core/platform/map.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { fightOf } from "../actions/strides.ts";
import { traitTest } from "../actions/trait-test.ts";
import { SidesModel } from "../models/sides.ts";
import { stateOf } from "../rules/sides.ts";

function isOnHold(actor: Actor): boolean {
  const fight = modelOf(fightOf(actor), SidesModel);
  const own = fight?.parent.combatants.find((each) => each.actor?.uuid === actor.uuid);
  return fight !== null && own !== undefined && stateOf(fight.clock, own.id ?? "") === "held";
}

/** One who holds their turn cuts into a foe's by winning an opposed Agility roll. */
export const interruptSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const buttons = [{ run: "interrupt", label: say("savage.interrupt.button"), hint: say("savage.interrupt.hint") }];
    return isOnHold(actor) ? { title: say("turns.state.held"), buttons } : null;
  },
  actions: {
    interrupt(actor) {
      const self = referenceTo(actor);
      const targets = targetedTokens().flatMap(({ uuid }) => (uuid === self ? [] : uuid));
      if (targets.length === 0) throw new Refusal("nobodyToInterrupt");
      return act(intentOf(traitTest.key, self, { subject: "agility", options: { against: "agility" }, targets }));
    },
  },
};
