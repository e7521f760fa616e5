import type { ActionKind, Option } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { say } from "../../../core/rules/phrase.ts";
import { SavageActorModel } from "../models/actor.ts";
import { TARGET_NUMBER } from "../rules/odds.ts";
import { type TestCheck, traitTestRules } from "../rules/trait-test.ts";
import { type TraitCheck, asAction } from "../rules/traits.ts";

const DIFFICULTIES = [
  TARGET_NUMBER,
  ...Array.from({ length: 29 }, (_, index) => index + 2).filter((each) => each !== TARGET_NUMBER),
];

/** A roll of one trait: against a difficulty or, with the option `against`, opposed by the targets. */
export const traitTest: ActionKind<TestCheck, TraitCheck> = {
  ...traitTestRules,
  key: "savage.test",

  read({ actor, intent, targets: [listener] }) {
    const { model } = narrowed(actor, SavageActorModel);
    const roll = asAction(model.addressing(model.check(intent.subject), listener));
    const difficulty = DIFFICULTIES.find((each) => String(each) === intent.options.difficulty) ?? TARGET_NUMBER;
    const deft = intent.subject === "repair" && model.has("mr-fix-it") && { onRaise: say("savage.halfTheTime") };
    return { title: roll.label, img: null, item: null, check: { roll, difficulty, ...deft }, prices: [], warnings: [] };
  },

  readTargets({ targets, intent: { options } }) {
    const { against } = options;
    if (!against) return [];
    return targets.map((target) => ({
      party: target.party,
      defence: narrowed(target, SavageActorModel).model.check(against),
      warnings: [],
    }));
  },

  options({ targets: [target], intent }) {
    const difficulty: Option = {
      key: "difficulty",
      label: say("savage.option.difficulty"),
      choices: DIFFICULTIES.map((each) => ({ value: String(each), label: String(each) })),
    };
    if (!(target?.model instanceof SavageActorModel)) return [difficulty];
    // Its own and arcane skills are left out: the list would give away what a hidden creature can do.
    const traits = target.model.traits().filter(({ key, arcane }) => !arcane && !key.startsWith("custom."));
    const against: Option = {
      key: "against",
      label: say("savage.option.against"),
      choices: [
        { value: "", label: say("savage.option.unopposed") },
        ...traits.map(({ key, label }) => ({ value: key, label })),
      ],
    };
    return intent.options.against ? [against] : [against, difficulty];
  },
};
