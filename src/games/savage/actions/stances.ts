import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { gameConditions } from "../../../core/games.ts";
import type { Change, HoldDetails } from "../../../core/rules/changes.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { HOUR } from "../../../core/rules/time.ts";
import { SavageActorModel } from "../models/actor.ts";
import { PRONE } from "../rules/conditions.ts";
import { TARGET_NUMBER } from "../rules/odds.ts";
import {
  AIMING,
  BERSERK,
  DEFENDING,
  FULL_DEFENCE,
  RAGE_ACTION,
  RAN,
  STOOD_UP,
  THREE_ACTIONS,
  TIPSY,
  TWO_ACTIONS,
} from "../rules/stances.ts";
import { withModifiers } from "../rules/traits.ts";
import { type Consequence, type Trial, trialRules } from "../rules/trial.ts";
import { type WithdrawalCheck, withdrawalRules } from "../rules/withdrawal.ts";
import { neighboursOf, sameSide } from "./neighbours.ts";
import { fightOf, moveWarnings } from "./strides.ts";

export const STAND = "stand";
export const CALM = "calm";

/** What takes no roll: each gives the condition of its own key. */
const DECLARED = [RAN, TWO_ACTIONS, THREE_ACTIONS, AIMING, DEFENDING, PRONE, TIPSY];

function iconOf(condition: string): string | null {
  return gameConditions().find(({ key }) => key === condition)?.img ?? null;
}

function holding(model: SavageActorModel, condition: string, details: HoldDetails = {}): Change {
  return { type: "hold", uuid: model.parent.uuid, condition, ...details };
}

function says(key: string, ...changes: Change[]): Consequence {
  return { text: say(`savage.stance.${key}.done`), tone: "plain", changes };
}

function trialOf(model: SavageActorModel, stance: string): Trial {
  const sure = (...changes: Change[]): Trial => ({ roll: null, difficulty: 0, success: says(stance, ...changes) });
  // Outside a fight no turn would ever end, and give the movement back.
  if (stance === STAND) return sure(model.lifting(PRONE), ...(fightOf(model.parent) ? [holding(model, STOOD_UP)] : []));
  if (stance === TIPSY) return sure(holding(model, TIPSY, { detail: String(game.time.worldTime + HOUR) }));
  if (stance === RAN && model.parent.statuses.has(AIMING)) return sure(holding(model, RAN), model.lifting(AIMING));
  if (DECLARED.includes(stance)) return sure(holding(model, stance));
  if (stance === FULL_DEFENCE) {
    // Darkness hinders finding a foe, and not warding one off.
    const check = model.check("fighting");
    const roll = {
      ...check,
      modifiers: [...check.modifiers.filter(({ key }) => key !== "light"), modifier("fullDefence", 2)],
    };
    return {
      roll,
      difficulty: model.guard(undefined, false).parry + 1,
      success: says(stance, holding(model, stance)),
      keepsTotal: true,
    };
  }
  if (stance !== CALM) throw new Refusal("malformed");
  const roll = withModifiers(model.check("smarts"), modifier("calming", -2));
  const failure: Consequence = { text: say("savage.rage.goesOn"), tone: "bad", changes: [] };
  return { roll, difficulty: TARGET_NUMBER, success: says(stance, model.lifting(BERSERK)), failure };
}

/** Something declared for this turn, such as running or aiming; its subject says which. */
export const stance: ActionKind<Trial, never> = {
  ...trialRules,
  key: "savage.stance",

  read({ actor, intent: { subject } }) {
    const { model } = narrowed(actor, SavageActorModel);
    return {
      title: say(`savage.stance.${subject}.name`),
      img: iconOf(subject === STAND ? PRONE : subject === CALM ? BERSERK : subject),
      item: null,
      check: trialOf(model, subject),
      prices: [],
      warnings: subject === RAN ? moveWarnings(model, RAN) : [],
    };
  },
};

/** A berserk who is wounded rolls Smarts or flies into a rage. */
export const rage: ActionKind<Trial, never> = {
  ...trialRules,
  key: RAGE_ACTION,

  read({ actor }) {
    const { model } = narrowed(actor, SavageActorModel);
    const check: Trial = {
      roll: model.check("smarts"),
      difficulty: TARGET_NUMBER,
      success: { text: say("savage.rage.resisted"), tone: "plain", changes: [] },
      failure: { text: say("savage.rage.begins"), tone: "harm", changes: [holding(model, BERSERK)] },
    };
    return { title: say("condition.berserk"), img: iconOf(BERSERK), item: null, check, prices: [], warnings: [] };
  },
};

export const withdrawal: ActionKind<WithdrawalCheck, string> = {
  ...withdrawalRules,
  key: "savage.withdrawal",

  read({ actor }) {
    const { model } = narrowed(actor, SavageActorModel);
    const check = {
      roll: model.has("extraction") ? model.check("agility") : null,
      improved: model.has("improved-extraction"),
    };
    return { title: say("savage.withdraw.name"), img: null, item: null, check, prices: [], warnings: [] };
  },

  /** Targeted foes come first, since Extraction denies the first; with no map they are the only ones. */
  readTargets({ actor, targets }) {
    const near = neighboursOf(actor).filter((each) => !sameSide(each, actor));
    const named = targets.filter((target) => !actor.token || near.some((each) => each.actor === target.actor));
    return [...named.map((target) => narrowed(target, SavageActorModel)), ...near]
      .filter(({ model }) => !model.shaken && !model.helpless)
      .map(({ party, model }) => ({ party, defence: model.mainWeapon, warnings: [] }));
  },
};
