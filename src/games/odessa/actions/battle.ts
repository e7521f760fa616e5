import type { ActionKind, Option, Situation } from "../../../core/actions/kind.ts";
import { requestFollowUp } from "../../../core/actions/roll-request.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { traitRequest } from "../../savage/actions/requests.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { type Army, type BattleCheck, FULL_STRENGTH, IN_BATTLE, battleRules } from "../rules/battle.ts";

const SIDES = ["own", "enemy"] as const;
type Side = (typeof SIDES)[number];
const STRENGTHS = Array.from({ length: FULL_STRENGTH }, (_, index) => FULL_STRENGTH - index);

/** What the last round against this enemy left of a side. */
function standingStrength({ actor, targets: [foe] }: Situation, side: Side): number {
  const last = actor.model.holdingsOf(IN_BATTLE).findLast(({ other }) => other === foe?.party.uuid);
  return Number(last?.detail?.split(",")[SIDES.indexOf(side)]) || FULL_STRENGTH;
}

function armyOf(commander: Subject, situation: Situation, side: Side): Army {
  const { model, party } = narrowed(commander, OdessaActorModel);
  const named = STRENGTHS.find((each) => String(each) === situation.intent.options[side]);
  const strength = named ?? standingStrength(situation, side);
  const request = { roll: "spirit", targets: [party.uuid], reason: say("odessa.battle.morale") };
  return {
    strength,
    roll: model.traits().some(({ key }) => key === "military") ? model.check("military") : null,
    morale: Array.from({ length: strength - 1 }, (_, index) =>
      requestFollowUp(traitRequest.key, { ...request, modifier: -1 - index }),
    ),
  };
}

/** The actor and the target each command a force. Its options `own` and `enemy` are their strengths. */
export const battle: ActionKind<BattleCheck, Army> = {
  ...battleRules,
  key: "odessa.battle",

  read(situation) {
    const { actor, targets } = situation;
    const [foe] = targets;
    if (!foe || foe.party.uuid === actor.party.uuid) throw new Refusal("noCommander");
    const forget = actor.model.lifting(IN_BATTLE, ({ other }) => other === foe.party.uuid);
    const check = { ...armyOf(actor, situation, "own"), forget };
    return reading(say("odessa.battle.title"), iconPath("meeple-group"), check);
  },

  readTargets: (situation) =>
    situation.targets
      .slice(0, 1)
      .map((foe) => ({ party: foe.party, defence: armyOf(foe, situation, "enemy"), warnings: [] })),

  facts: () => [say("odessa.battle.hint")],

  options: (situation) =>
    SIDES.map((side): Option => {
      const strengths = [...new Set([standingStrength(situation, side), ...STRENGTHS])].map(String);
      const choices = strengths.map((value) => ({ value, label: value }));
      return { key: side, label: say(`odessa.battle.${side}`), choices };
    }),
};
