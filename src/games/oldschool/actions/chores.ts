import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { type Change, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import type { OldSchoolActorModel } from "../models/actor.ts";
import { fightOf } from "../models/round.ts";
import { WeaponModel } from "../models/weapons.ts";
import { type Attempt, DIFFICULTY, type Mark, attemptRules } from "../rules/attempt.ts";
import { BLEEDING, DISARMED, HAS_RAGED, PRONE, RAGING, RESTRAINED, STUNNED } from "../rules/conditions.ts";
import { FEAT } from "../rules/feats.ts";
import { CHORES, type Chore, SPOILERS } from "../rules/round.ts";
import { attemptOf, rollOf } from "./check.ts";
import { actorWarnings, fighter, targetWarnings } from "./fighters.ts";
import { planFor } from "../round/plans.ts";

function done(text: Phrase, ...changes: Change[]): Deed {
  return { rows: [verdict(text, "plain")], changes };
}

function reloading(model: OldSchoolActorModel): Deed | null {
  const weapon = [...model.weaponsInHand, ...model.owned(WeaponModel)].find(
    ({ unloaded, quantity }) => unloaded > 0 && quantity > 0,
  );
  if (!weapon) return null;
  const text = say(weapon.unloaded > 1 ? "oldschool.done.loading" : "oldschool.done.loaded", weapon.identity);
  return done(text, gain(weapon.parent.uuid, "system.unloaded", -1));
}

function gathering(model: OldSchoolActorModel): Deed | null {
  const thrown = model.owned(WeaponModel).filter((each) => each.thrown > 0);
  const changes: Change[] = thrown.map((each) => gain(each.parent.uuid, "system.thrown", -each.thrown));
  if (model.has(DISARMED)) changes.push(model.lifting(DISARMED));
  return changes.length > 0 ? done(say("oldschool.done.pickedUp"), ...changes) : null;
}

function ending(condition: string, text: Phrase): (model: OldSchoolActorModel) => Deed | null {
  return (model) => (model.has(condition) ? done(text, model.lifting(condition)) : null);
}

/** What each chore would do for somebody; null where there is nothing to do. */
export const CHORE_DEEDS: Record<Chore, (model: OldSchoolActorModel) => Deed | null> = {
  reload: reloading,
  pickUp: gathering,
  standUp: ending(PRONE, say("oldschool.done.stoodUp")),
  breakFree: ending(RESTRAINED, say("oldschool.done.free")),
  bandage: ending(BLEEDING, say("oldschool.harm.staunched")),
};

function choreIn({ intent }: Situation): Chore {
  const chore = CHORES.find((each) => each === intent.subject);
  if (!chore) throw new Refusal("malformed");
  return chore;
}

/** A round's small job. Only breaking free can fail, and only a bandage is for somebody else. */
export const chore: ActionKind<Attempt, Mark> = {
  ...attemptRules,
  key: "oldschool.chore",
  read(situation) {
    const key = choreIn(situation);
    const doer = fighter(situation.actor);
    const target =
      key === "bandage" ? situation.targets.map(fighter).find(({ model }) => model.has(BLEEDING)) : undefined;
    const deed = CHORE_DEEDS[key]((target ?? doer).model);
    if (!deed) throw new Refusal("oldschool.nothingToDo");
    const named = target ? { ...deed, rows: [note(target.party.name), ...deed.rows] } : deed;
    const parts =
      key === "breakFree"
        ? { roll: rollOf(doer.model, "ability.str"), difficulty: DIFFICULTY.usual, won: deed }
        : { always: named };
    const warnings = [
      ...actorWarnings(situation),
      ...(target ? targetWarnings(situation, target, { min: 0, max: 1 }) : []),
    ];
    return {
      title: say(`oldschool.chore.${key}`),
      img: iconPath("hand-bandage"),
      item: null,
      check: attemptOf(situation, parts),
      prices: [],
      warnings,
    };
  },
  readTargets: () => [],
};

export const rage: ActionKind<Deed, never> = {
  ...deedRules,
  key: "oldschool.rage",
  read(situation) {
    const { model, party } = fighter(situation.actor);
    if (!model.hasFeat(FEAT.furious)) throw new Refusal("notAllowed");
    if (model.has(HAS_RAGED)) throw new Refusal("oldschool.ragedAlready", { name: party.name });
    const holds = [RAGING, HAS_RAGED].map((condition): Change => ({
      type: "hold",
      uuid: party.uuid,
      condition,
      until: "fightEnd",
    }));
    const check = done(say("oldschool.done.rage"), ...holds);
    return {
      title: say("condition.osRaging"),
      img: iconPath("enrage"),
      item: null,
      check,
      prices: [],
      warnings: actorWarnings(situation),
    };
  },
};

/** The round's word on an action that rolls nothing: what it was, and why it came to nothing if it did. */
export const announcement: ActionKind<Deed, never> = {
  ...deedRules,
  key: "oldschool.announcement",
  read({ actor, intent }) {
    const { model } = fighter(actor);
    const spoiler = SPOILERS.find((each) => each === intent.subject);
    const entry = fightOf(actor.actor)?.entryOf(actor.actor);
    const rows = [
      ...(entry ? [note(planFor({ isGM: false }, entry))] : []),
      ...(spoiler ? [verdict(say(`oldschool.spoiled.${spoiler}`), "bad")] : []),
    ];
    const changes = spoiler === "stunned" ? [model.lifting(STUNNED)] : [];
    const title = say(spoiler ? "oldschool.round.spoiled" : "oldschool.round.otherAction");
    return {
      title,
      img: spoiler ? iconPath("cancel") : iconPath("hourglass"),
      item: null,
      check: { rows, changes },
      prices: [],
      warnings: [],
    };
  },
};
