import { conditionChips } from "../../../core/apps/condition-chips.ts";
import { requestTool } from "../../../core/apps/request-form.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { say } from "../../../core/rules/phrase.ts";
import { attack } from "../actions/attack.ts";
import { askedRolls, check, rollRequest } from "../actions/check.ts";
import { announcement, chore, rage } from "../actions/chores.ts";
import { bleeding, fright, hazard } from "../actions/perils.ts";
import { freeStunt, stunt } from "../actions/stunt.ts";
import { sundryUses } from "../actions/sundries.ts";
import { hazardTool } from "../apps/gm-tools.ts";
import { RoundWindow } from "../apps/round-window.ts";
import { declareOperation } from "../round/declare.ts";
import { keepRoundsGoing, stepOperation } from "../round/steps.ts";
import * as condition from "../rules/conditions.ts";

/** Checks, blows, stunts and the blind round. */
export const fighting: Chapter = {
  actions: [
    check,
    rollRequest,
    attack,
    stunt,
    freeStunt,
    chore,
    rage,
    announcement,
    bleeding,
    fright,
    hazard,
    ...Object.values(sundryUses),
  ],
  operations: [declareOperation, stepOperation],
  sections: [conditionChips([condition.ENCHANTED, condition.MAD, condition.RENOWNED])],
  tools: [
    {
      name: "fourKingdomsTurns",
      title: "FK.oldschool.round.title",
      icon: "fa-solid fa-hourglass-half",
      open: () => RoundWindow.open(),
    },
    requestTool(askedRolls, [{ value: rollRequest.key, label: say("request.title") }]),
    hazardTool,
  ],
  start: keepRoundsGoing,
};
