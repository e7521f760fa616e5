import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import type { SoloCheck } from "../../savage/rules/solo-roll.ts";
import { RAN } from "../../savage/rules/stances.ts";
import { UNTRAINED, asAction } from "../../savage/rules/traits.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { type ClamberCheck, clamberRules, jumpRules, scaleRules } from "../rules/movement.ts";
import type { Tie } from "../rules/ties.ts";
import { bodyOf, perchOf, placeOf } from "../ties.ts";
import { handWarnings } from "./grab.ts";

export const CLIMB_ICON = iconPath("mountain-climbing");

/** A jump's subject. */
export const RUN_UP = "runUp";

/** The book promises a weak spot in one action up to this Size. */
const LARGEST_CROSSED = 4;

function loadWarnings({ model, party }: Subject<ZhitaActorModel>): Phrase[] {
  return model.derived.burden.level === "heavy" ? [say("moves.warning.heavy", { name: party.name })] : [];
}

function climbWarnings(climber: Subject<ZhitaActorModel>, freed: Tie[] = []): Phrase[] {
  const { model, party, actor } = climber;
  return [
    ...model.actionWarnings(party.name),
    ...handWarnings(climber, freed),
    ...loadWarnings(climber),
    ...(actor.statuses.has(RAN) ? [say("moves.warning.ran")] : []),
  ];
}

export const jump: ActionKind<SoloCheck & { runUp: boolean }, never> = {
  ...jumpRules,
  key: "zhita.jump",

  read({ actor, intent }) {
    const jumper = narrowed(actor, ZhitaActorModel);
    const { model, party } = jumper;
    const runUp = intent.subject === RUN_UP;
    return {
      title: say(runUp ? "moves.runningJump" : "moves.jump"),
      img: iconPath("jump-across"),
      item: null,
      check: { roll: model.check("strength"), runUp },
      prices: [],
      // A plain jump is movement, which the Shaken keep; running is an action.
      warnings: [...(runUp || model.helpless ? model.actionWarnings(party.name) : []), ...loadWarnings(jumper)],
    };
  },
};

/** Climbing a support that moves, such as a crumbling wall. */
export const scale: ActionKind<SoloCheck & { rating: number }, never> = {
  ...scaleRules,
  key: "zhita.scale",

  read({ actor }) {
    const climber = narrowed(actor, ZhitaActorModel);
    const { model } = climber;
    const rating = model.rating("climbing", model.skills.climbing ?? UNTRAINED);
    return {
      title: say("moves.scale"),
      img: CLIMB_ICON,
      item: null,
      check: { roll: asAction(model.check("climbing")), rating },
      prices: [],
      warnings: climbWarnings(climber),
    };
  },
};

/** Its subject is the key of a weak spot of the climbed foe, or blank for its hide. */
export const clamber: ActionKind<ClamberCheck, never> = {
  ...clamberRules,
  key: "zhita.clamber",

  read({ actor, intent: { subject: spot } }) {
    const climber = narrowed(actor, ZhitaActorModel);
    const { model, party } = climber;
    const tie = perchOf(model);
    const foe = tie?.kind === "climb" ? bodyOf(tie.bearer) : null;
    if (!tie || !foe) throw new Refusal("notClimbing", { name: party.name });
    if (spot && !foe.spots().some(({ key }) => key === spot)) throw new Refusal("noSuchSpot");
    const place = placeOf({ ...tie, spot });
    return {
      title: say("holds.clamber", { place }),
      img: CLIMB_ICON,
      item: null,
      check: { roll: asAction(model.check("climbing")), tie, spot, place },
      prices: [],
      warnings: [...climbWarnings(climber, [tie]), ...(foe.size > LARGEST_CROSSED ? [say("holds.warning.huge")] : [])],
    };
  },
};
