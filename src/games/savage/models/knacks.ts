import type { ActorModel } from "../../../core/models/actor.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import { CLIMBED, RAN, ROLLED, SWAM, THREE_ACTIONS, TWO_ACTIONS } from "../rules/stances.ts";
import { ACTION_PENALTY, type Roller, type TraitCheck } from "../rules/traits.ts";
import { FeatureModel } from "./feature.ts";

const MASTER_WILD_DIE = 10;

type Skilled = ActorModel & { has(key: string): boolean; roller: Roller };

/** What edges change about the dice themselves. */
export function knacksOf(model: Skilled, trait: string): Partial<TraitCheck> {
  const master = model.owned(FeatureModel).some(({ key, chosen }) => key === "master" && chosen === trait);
  const [bennyBonus] = standing(model.roller.bonuses, "bennyRolls");
  return {
    ...(master && { wildSides: MASTER_WILD_DIE }),
    ...(bennyBonus && { bennyBonus: { label: bennyBonus.label, value: bennyBonus.value } }),
    ...(model.has("killer-instinct") && { killer: true }),
  };
}

/** Each is on if it was declared for this turn, and a switch otherwise. */
export function turnModifiers(model: Skilled): Modifier[] {
  const { statuses } = model.parent;
  const three = statuses.has(THREE_ACTIONS);
  const free = (stat: string): boolean => standing(model.roller.bonuses, stat).length > 0;
  const running = modifier("running", model.has("steady-hands") ? -1 : ACTION_PENALTY, { on: statuses.has(RAN) });
  const second = modifier("secondAction", ACTION_PENALTY, { on: three || statuses.has(TWO_ACTIONS) });
  return [
    ...(free("freeRun") ? [] : [running]),
    ...[SWAM, CLIMBED]
      .filter((move) => model.holdingsOf(move).some(({ detail }) => detail !== ROLLED))
      .map((move) => modifier(move, ACTION_PENALTY, { label: say(`condition.${move}`) })),
    ...(free("freeAction") ? [] : [second]),
    modifier("thirdAction", ACTION_PENALTY, { on: three }),
  ];
}
