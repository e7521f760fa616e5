import { conditionChips } from "../../../core/apps/condition-chips.ts";
import { requestTool } from "../../../core/apps/request-form.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { attack } from "../actions/attack.ts";
import { askedRolls, check, rollRequest } from "../actions/check.ts";
import { announcement, chore, rage } from "../actions/chores.ts";
import { bleeding, fright, hazard } from "../actions/perils.ts";
import { freeStunt, stunt } from "../actions/stunt.ts";
import { sundryUses } from "../actions/sundries.ts";
import { hazardTool } from "../apps/gm-tools.ts";
import { RoundWindow } from "../apps/round-window.ts";
import { houseRules } from "../house.ts";
import * as condition from "../rules/conditions.ts";
import { declareOperation } from "../round/declare.ts";
import { keepRoundsGoing, stepOperation } from "../round/steps.ts";

/** Checks, blows, stunts and the blind round. */
export const fighting: Chapter = {
  conditions: [
    { key: condition.DEAD, img: iconPath("death-skull"), down: true, defeats: true },
    { key: condition.UNCONSCIOUS, img: iconPath("sleepy"), down: true },
    { key: condition.STUNNED, img: iconPath("knocked-out-stars"), until: "fightEnd" },
    { key: condition.BLEEDING, img: iconPath("bleeding-wound") },
    { key: condition.PRONE, img: iconPath("falling"), bonuses: { attack: -2, ac: -2 }, until: "fightEnd" },
    { key: condition.RESTRAINED, img: iconPath("manacles") },
    { key: condition.DAZZLED, img: iconPath("sight-disabled"), bonuses: { attack: -4 }, until: "fightEnd" },
    { key: condition.DISARMED, img: iconPath("drop-weapon"), hud: false, until: "fightEnd" },
    { key: condition.FLEEING, img: iconPath("run"), until: "fightEnd" },
    { key: condition.UNSEEN, img: iconPath("hidden"), until: "fightEnd" },
    {
      key: condition.RAGING,
      img: iconPath("enrage"),
      bonuses: { meleeAttack: 2, meleeDamage: 2, meleeAc: -2 },
      until: "fightEnd",
    },
    { key: condition.ENVENOMED, img: iconPath("dripping-blade") },
  ],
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
  start() {
    houseRules.register();
    keepRoundsGoing();
  },
};
