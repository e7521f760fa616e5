import { armouryOf, modeOf } from "../actions/arms.ts";
import type { Fighter } from "../actions/fighters.ts";
import type { RoundModel } from "../models/round.ts";
import { FEAT } from "../rules/feats.ts";
import { type Speed, ordered } from "../rules/order.ts";
import { type Declaration, type Entry, type Plan, optionOf, planOf } from "../rules/round.ts";
import { declarationOf, isFoe } from "./declare.ts";
import { fighterIn } from "./intents.ts";
import { flight } from "./tactics.ts";

function isMelee({ model }: Fighter, plan: Plan): boolean {
  const armed = plan.action === "attack" ? armouryOf(model).find(({ arms }) => arms.id === plan.subject) : undefined;
  return armed ? modeOf(armed.arms, optionOf(plan, "mode")) === "melee" : plan.action === "stunt";
}

function speedOf(doer: Fighter, plan: Plan): Speed {
  const { model } = doer;
  const nimble = model.hasFeat(FEAT.nimble) && isMelee(doer, plan);
  const { ref: reflexes, dex: dexterity } = model.scores;
  return { level: model.level, nimble: Number(nimble), reflexes, dexterity, frontLiner: Number(model.frontLiner) };
}

/** Whoever has declared nothing does nothing. */
function standing(fight: RoundModel, doer: Fighter, id: string): Declaration {
  return fight.declarations.find(({ fighter }) => fighter === id) ?? declarationOf(doer, id, planOf("wait"), "");
}

/** The declarations with every foe's filled in, so that none is left to choose after seeing the players'. */
export function committed(fight: RoundModel): Declaration[] {
  const foes = fight.parent.combatants.filter(isFoe).flatMap((combatant) => {
    const doer = fighterIn(combatant);
    return doer && !doer.model.helpless ? [standing(fight, doer, combatant.id ?? "")] : [];
  });
  return [...new Set([...fight.declarations, ...foes])];
}

/** Everyone still on their feet, in the order that they act. */
export function revealed(fight: RoundModel): Entry[] {
  const actors = fight.parent.turns.flatMap((combatant) => {
    const doer = fighterIn(combatant);
    if (!doer || doer.model.helpless || combatant.isDefeated) return [];
    const id = combatant.id ?? "";
    const fleeing = flight(doer, fight);
    return [{ doer, declared: fleeing ? declarationOf(doer, id, fleeing, "") : standing(fight, doer, id) }];
  });
  return ordered(actors, ({ doer, declared }) => speedOf(doer, declared)).map(({ doer, declared, rank, reason }) => ({
    ...declared,
    rank,
    reason,
    outcome: "pending",
    cancelled: false,
    difficulty: null,
    lost: doer.model.damage,
    card: "",
    from: [],
    carried: [],
  }));
}
