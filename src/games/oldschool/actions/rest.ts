import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Change, gain } from "../../../core/rules/changes.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { outcomeOf, ruled } from "../../../core/rules/steps.ts";
import { iconPath } from "../../../core/system.ts";
import { house } from "../house.ts";
import { FAVOUR_USED } from "../models/actor.ts";
import { fightOf } from "../models/round.ts";
import { DEAD, ENVENOMED } from "../rules/conditions.ts";
import { together } from "../rules/d20.ts";
import { type Victim, healed } from "../rules/harm.ts";
import { restored } from "../rules/levels.ts";
import { fighter, victimOf } from "./fighters.ts";

interface Night {
  victim: Victim;
  points: number;
  changes: Change[];
}

/** A night ends every condition but these. */
const OUTLASTS = [DEAD, ENVENOMED];

export const rest: ActionKind<Night, never> = {
  key: "oldschool.rest",

  read({ actor }) {
    const sleeper = fighter(actor);
    const { model, party } = sleeper;
    if (model.dead) throw new Refusal("oldschool.deadRest", { name: party.name });
    const points = restored(model.level, model.abilityModifier("con"), model.hp.value) + house().restBonus;
    const ended = [...new Set(model.holdings.map(({ condition }) => condition))].filter(
      (key) => !OUTLASTS.includes(key),
    );
    const changes = [...ended.map((key) => model.lifting(key)), gain(party.uuid, FAVOUR_USED, -model.favourUsed)];
    const warnings = fightOf(actor.actor) ? [say("oldschool.warning.restInFight")] : [];
    const check = { victim: victimOf(sleeper), points, changes };
    return { title: say("oldschool.rest.title"), img: iconPath("campfire"), item: null, check, prices: [], warnings };
  },

  resolve(record) {
    const { victim, points, changes } = record.check;
    return outcomeOf([
      record.actor,
      together(healed(record, victim, points), ruled(say("oldschool.rest.done"), "plain", ...changes)),
    ]);
  },
  odds: () => [],
  modifiers: () => [],
};
