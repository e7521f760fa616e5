import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { fightOf, moveWarnings } from "../../savage/actions/strides.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import type { SavageActorModel } from "../../savage/models/actor.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { holding } from "../../savage/rules/health.ts";
import type { SoloCheck } from "../../savage/rules/solo-roll.ts";
import { CLIMBED, RAN, ROLLED, SWAM } from "../../savage/rules/stances.ts";
import type { Stride } from "../../savage/rules/stride.ts";
import { UNTRAINED, asAction } from "../../savage/rules/traits.ts";
import { isCarried } from "../bestiary/moves.ts";
import { CLIMB_ICON, SWIM_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { type ClamberCheck, type ClimbCheck, clamberRules, jumpRules, scaleRules } from "../rules/movement.ts";
import type { Tie } from "../rules/ties.ts";
import { bodyOf, perchOf, placeOf } from "../ties.ts";
import { isInWater } from "../weather.ts";
import { handWarnings } from "./grab.ts";

/** A jump's subject. */
export const RUN_UP = "runUp";

/** The book promises a weak spot in one action up to this Size. */
const LARGEST_CROSSED = 4;

function loadWarnings({ model, party }: Subject<ZhitaActorModel>): Phrase[] {
  return model.derived.burden.level === "heavy" ? [say("moves.warning.heavy", { name: party.name })] : [];
}

function climbWarnings(climber: Subject<ZhitaActorModel>, freed: Tie[] = []): Phrase[] {
  const { model, party } = climber;
  return [
    ...model.actionWarnings(party.name),
    ...handWarnings(climber, freed),
    ...loadWarnings(climber),
    ...moveWarnings(model, CLIMBED),
  ];
}

/** The roll is the climb itself, so a climb declared for this turn is no penalty to it. */
function climbCheck(model: ZhitaActorModel): ClimbCheck {
  const roll = asAction(model.check("climbing"));
  return {
    roll: { ...roll, modifiers: roll.modifiers.filter(({ key }) => key !== CLIMBED) },
    uses: fightOf(model.parent) ? [holding(model.parent.uuid, CLIMBED, { detail: ROLLED })] : [],
  };
}

/** Swimming is plain movement for some creatures. */
export function swimsFreely(model: ZhitaActorModel): boolean {
  return hasEntry(model, "swimmer");
}

/** Spends the turn's action on swimming, or on a climb that needs no roll. Its subject is the condition it gives. */
export const move: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.move",

  read({ actor, intent: { subject } }) {
    const mover = narrowed(actor, ZhitaActorModel);
    const { model, party } = mover;
    if (subject !== SWAM && subject !== CLIMBED) throw new Refusal("malformed");
    const swims = subject === SWAM;
    const number = model.derived.speeds[swims ? "swim" : "climb"].total;
    const check = {
      rows: [verdict(say(`moves.${subject}Done`, { number }), "plain")],
      changes: [holding(party.uuid, subject)],
    };
    const warnings = swims
      ? [...model.actionWarnings(party.name), ...loadWarnings(mover), ...moveWarnings(model, SWAM)]
      : climbWarnings(mover);
    return reading(say(swims ? "moves.swim" : "moves.climb"), swims ? SWIM_ICON : CLIMB_ICON, check, warnings);
  },
};

/** How far it can go this turn. One who sits on another goes where that one does. */
export function strideOf(model: SavageActorModel, token: TokenDocument): Stride | null {
  if (!(model instanceof ZhitaActorModel) || perchOf(model) || isCarried(token)) return null;
  const { pace, run, swim, climb, fly } = model.derived.speeds;
  const bought = Object.entries({ [RAN]: run, [SWAM]: swim, [CLIMBED]: climb });
  const extra = Math.max(0, ...bought.flatMap(([key, { total }]) => (model.parent.statuses.has(key) ? total : [])));
  const afloat = swimsFreely(model) ? swim.total : 0;
  const own = isInWater(model) || pace.total === 0 ? afloat : pace.total;
  return { pace: Math.max(own, fly?.total ?? 0), extra, airborne: fly !== null };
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
export const scale: ActionKind<ClimbCheck & { rating: number }, never> = {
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
      check: { ...climbCheck(model), rating },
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
      check: { ...climbCheck(model), tie, spot, place },
      prices: [],
      warnings: [...climbWarnings(climber, [tie]), ...(foe.size > LARGEST_CROSSED ? [say("holds.warning.huge")] : [])],
    };
  },
};
