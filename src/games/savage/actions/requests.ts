import type { ActionKind } from "../../../core/actions/kind.ts";
import {
  type Requestable,
  type RollList,
  requestKind,
  rollLabel,
  termsOf,
} from "../../../core/actions/roll-request.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import type { Modifier } from "../../../core/rules/modifiers.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { Target } from "../../../core/rules/record.ts";
import { iconPath } from "../../../core/system.ts";
import { SavageActorModel } from "../models/actor.ts";
import { FIELD } from "../rules/advances.ts";
import type { Asked } from "../rules/asked-roll.ts";
import { TARGET_NUMBER } from "../rules/odds.ts";
import { type CooperationCheck, cooperationRules, traitJudge } from "../rules/requests.ts";
import { type Trait, withModifiers } from "../rules/traits.ts";

/** A character's own skills are asked for by name, as their keys differ from sheet to sheet. */
export function requestKey({ key, label }: Trait): string {
  return key.startsWith("custom.") && typeof label === "string" ? FIELD + label.trim().toLowerCase() : key;
}

export const traitList: RollList = {
  difficulty: { usual: TARGET_NUMBER, min: 2, max: 30 },
  rollsOf: ({ model }) =>
    (model instanceof SavageActorModel ? model.traits() : []).map((trait) => ({
      value: requestKey(trait),
      label: trait.label,
    })),
};

function askedOf(subject: Subject, trait: string, modifiers: Modifier[]): Target<Asked> {
  const { model, party, actor } = narrowed(subject, SavageActorModel);
  const own = model.traits().find((each) => requestKey(each) === trait);
  const roll = withModifiers(model.check(own?.key ?? trait), ...modifiers);
  return { party, defence: { roll, asks: actor.hasPlayerOwner }, warnings: [] };
}

const eachRolls: Requestable<Asked> = {
  ...traitList,
  ...traitJudge,
  key: "savage.request",
  read: (subjects, trait, modifiers) => subjects.map((subject) => askedOf(subject, trait, modifiers)),
};

/** For troops under a Leader of Men. */
const LED_WILD_DIE = 10;

/** The band rolls its trait die once, with a wild die. */
const bandRolls: Requestable<Asked> = {
  ...eachRolls,
  key: "savage.groupRoll",
  read(subjects, trait, modifiers) {
    const members = eachRolls.read(subjects, trait, modifiers);
    const wildCard = members.find(({ defence }) => defence.roll.wild);
    if (wildCard) throw new Refusal("groupOfExtras", { name: wildCard.party.name });
    const led = subjects.some((each) => narrowed(each, SavageActorModel).model.bonusTo("ledWell") > 0);
    return members.slice(0, 1).map(({ party, defence }) => {
      const alike = members.every((each) => each.defence.roll.sides === defence.roll.sides);
      const name = `${subjects[0]?.actor.name ?? ""} ×${members.length}`;
      return {
        party: { ...party, name },
        defence: { ...defence, roll: { ...defence.roll, wild: true, ...(led && { wildSides: LED_WILD_DIE }) } },
        warnings: alike ? [] : [say("savage.request.unlike")],
      };
    });
  },
};

export const traitRequest = requestKind(eachRolls);
export const groupRoll = requestKind(bandRolls, (roll) => say("savage.request.groupCard", { roll }));

/** The actor leads, and the targets help. */
export const cooperation: ActionKind<CooperationCheck, Asked> = {
  ...cooperationRules,
  key: "savage.cooperation",

  read({ actor, intent }) {
    const title = say("savage.cooperation.card", { roll: rollLabel(traitList, actor, intent.subject) });
    const { modifiers, ...terms } = termsOf(intent, traitList);
    const { roll } = askedOf(actor, intent.subject, modifiers).defence;
    const check = { ...terms, roll, asks: true, uncapped: intent.subject === "strength" };
    return { title, img: iconPath("shaking-hands"), item: null, check, prices: [], warnings: [] };
  },

  readTargets({ actor, intent, targets }) {
    const helpers = targets.filter(({ party }) => party.uuid !== actor.party.uuid);
    return helpers.map((helper) => {
      const { party, defence } = askedOf(helper, intent.subject, termsOf(intent, traitList).modifiers);
      const untrained = defence.roll.modifiers.some(({ key }) => key === "unskilled");
      const warnings = [
        ...narrowed(helper, SavageActorModel).model.actionWarnings(party.name),
        ...(untrained ? [say("savage.cooperation.untrained")] : []),
      ];
      // Even the GM's creatures are asked: a player cannot make them help.
      return { party, defence: { ...defence, asks: true }, warnings };
    });
  },
};
