import type { ActionKind, Option, Situation } from "../../../core/actions/kind.ts";
import { type Requestable, requestKind } from "../../../core/actions/roll-request.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { OldSchoolActorModel } from "../models/actor.ts";
import { ABILITIES, SAVES } from "../rules/abilities.ts";
import {
  type Attempt,
  DIFFICULTIES,
  DIFFICULTY,
  type Mark,
  NO_DEED,
  type Roll,
  attemptRules,
} from "../rules/attempt.ts";
import { effectOf } from "../rules/effect.ts";
import { type Asked, askedJudge } from "../rules/request.ts";
import { SKILLS, skillNamed } from "../rules/skills.ts";
import { fighter, isAwaited, rollerOf } from "./fighters.ts";

export const DOOR = "door";

/** Every roll that can be asked for: `ability.str`, `save.con`, `skill.stealth` or forcing a door. */
export const ROLLS = [
  ...ABILITIES.map((key) => `ability.${key}`),
  ...SAVES.map((key) => `save.${key}`),
  ...SKILLS.map((key) => `skill.${key}`),
  DOOR,
];

export function rollName(key: string): Phrase {
  return say(`oldschool.${key}`);
}

/** Null for a skill that has not been taken. */
export function rollOf(model: OldSchoolActorModel, key: string): Roll | null {
  if (!ROLLS.includes(key)) throw new Refusal("malformed");
  const [, name = "str"] = key.split(".");
  const skill = skillNamed(name);
  if (skill) return model.knows(skill) ? { label: rollName(key), modifiers: model.skillRoll(skill) } : null;
  return { label: rollName(key), modifiers: model.abilityRoll(ABILITIES.find((each) => each === name) ?? "str") };
}

/** The book's four marks first, and then every number between. */
export function difficultyOption(): Option {
  const marks = Object.entries(DIFFICULTIES).toSorted(
    ([, a], [, b]) => Number(b === DIFFICULTY.usual) - Number(a === DIFFICULTY.usual),
  );
  const others = Array.from({ length: 30 }, (_, index) => index + 1).filter(
    (number) => !marks.some(([, mark]) => mark === number),
  );
  const choices = [
    ...marks.map(([key, number]) => ({ value: String(number), label: say(`oldschool.difficulty.${key}`, { number }) })),
    ...others.map((number) => ({ value: String(number), label: String(number) })),
  ];
  return { key: "difficulty", label: say("request.difficulty"), choices };
}

export function difficultyIn({ intent: { options } }: Situation): number {
  return options.difficulty ? readNumber(options.difficulty, { ...DIFFICULTY, integer: true }) : DIFFICULTY.usual;
}

export function attemptOf(situation: Situation, parts: Partial<Attempt>): Attempt {
  const by = rollerOf(fighter(situation.actor));
  return {
    by,
    roll: null,
    difficulty: null,
    effect: effectOf({}),
    always: NO_DEED,
    won: NO_DEED,
    awaited: isAwaited(situation),
    ...parts,
  };
}

export const check: ActionKind<Attempt, Mark> = {
  ...attemptRules,
  key: "oldschool.check",

  read(situation) {
    const { model, party } = fighter(situation.actor);
    const { subject } = situation.intent;
    const roll = rollOf(model, subject);
    if (!roll) throw new Refusal("oldschool.unskilled", { name: party.name, skill: rollName(subject) });
    const attempt = attemptOf(situation, { roll, difficulty: difficultyIn(situation) });
    return {
      title: roll.label,
      img: iconPath("dice-twenty-faces-twenty"),
      item: null,
      check: attempt,
      prices: [],
      warnings: [],
    };
  },

  options: () => [difficultyOption()],
};

export const askedRolls: Requestable<Asked> = {
  ...askedJudge,
  key: "oldschool.request",
  difficulty: DIFFICULTY,
  rollsOf: ({ model }) =>
    model instanceof OldSchoolActorModel ? ROLLS.map((value) => ({ value, label: rollName(value) })) : [],
  read: (subjects, key, modifiers) =>
    subjects.map(fighter).map((each) => {
      const own = rollOf(each.model, key);
      const roll = own && { ...own, modifiers: [...own.modifiers, ...modifiers] };
      return {
        party: each.party,
        defence: { by: rollerOf(each), roll, asks: each.actor.hasPlayerOwner },
        warnings: [],
      };
    }),
};

export const rollRequest = requestKind(askedRolls);
