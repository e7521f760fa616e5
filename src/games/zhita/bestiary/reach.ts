/** Whom a creature's ability reaches, and what it would do to each. */
import { type Subject, findSubject } from "../../../core/actions/subjects.ts";
import { cellsBetween, elevationOf, footprintOf } from "../../../core/platform/map.ts";
import { type Area, areaAt } from "../../../core/rules/area.ts";
import { gain } from "../../../core/rules/changes.ts";
import { centreOf } from "../../../core/rules/geometry.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { FATIGUE, MAX_FATIGUE } from "../../savage/rules/conditions.ts";
import { DEAD, holding } from "../../savage/rules/health.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { trailOf } from "../models/momentum.ts";
import { partsOf } from "../models/whale.ts";
import type { Affliction } from "../rules/bestiary/ability-roll.ts";
import { type AbilityEffect, FATIGUE_LEVEL } from "../rules/bestiary/ability.ts";
import { ranOver } from "../rules/bestiary/trail.ts";
import { onlySwims } from "../rules/derive.ts";
import { HALVES, type Tie, replacedBy, tying, untying } from "../rules/ties.ts";
import { tiesOf } from "../ties.ts";
import { isInWater } from "../weather.ts";
import { overlaps } from "../../../core/rules/places.ts";

export type Body = Subject<ZhitaActorModel>;

export const GRABBED = HALVES.grab.bearer;

export function bodyAt(uuid: string): Body[] {
  const subject = findSubject(uuid);
  return subject?.model instanceof ZhitaActorModel ? [{ ...subject, model: subject.model }] : [];
}

export function isAloft({ token }: Subject): boolean {
  return token !== null && elevationOf(token) > 0;
}

/** One that can only swim needs no marking as being in the water. */
export function isAfloat(body: Body): boolean {
  return !isAloft(body) && (isInWater(body.model) || onlySwims(body.model.derived.speeds));
}

export function grabsOf({ model }: Subject): Tie[] {
  return tiesOf(model).filter(({ kind }) => kind === "grab");
}

export function isTooBig({ maxSize }: AbilityEffect, { model }: Body): boolean {
  return maxSize !== null && model.size > maxSize;
}

export function hasNoHoldLeft({ condition, maxHeld }: AbilityEffect, user: Subject): boolean {
  return condition === GRABBED && maxHeld !== null && grabsOf(user).length >= maxHeld;
}

/** The living creatures on its map that are no part of it. */
function othersNear({ token, model }: Body): Body[] {
  const others = token?.parent?.tokens.filter((each) => each !== token) ?? [];
  return others
    .flatMap(({ uuid }) => bodyAt(uuid))
    .filter((each) => !each.model.inert && !each.model.isJoinedTo(model) && !each.actor.statuses.has(DEAD));
}

function wasRunOver({ token, model }: Body, other: Body): boolean {
  if (!token?.parent || !other.token || isAloft(other)) return false;
  const [own, theirs] = [footprintOf(token, token.parent), footprintOf(other.token, token.parent)];
  const carried = [...tiesOf(other.model), ...tiesOf(model)].some(
    ({ holder, bearer }) => [holder, bearer].includes(model.parent.uuid) && [holder, bearer].includes(other.party.uuid),
  );
  return !carried && (overlaps(own, theirs) || ranOver(trailOf(model), own, theirs));
}

/** `named` are the user's targets, who are reached wherever the map has them. */
export function reachedBy(effect: AbilityEffect, user: Body, named: Body[]): Body[] {
  const near = (other: Body): boolean => (cellsBetween(user.token, other.token) ?? Infinity) <= effect.reach;
  const found = (caught: (other: Body) => boolean): Body[] => [
    ...othersNear(user).filter((other) => caught(other) && !isTooBig(effect, other)),
    ...named,
  ];
  const everyone = {
    target: () => named,
    self: () => [user],
    whale: () => [user, ...partsOf(user.model).flatMap(({ model }) => bodyAt(model.parent.uuid))],
    around: () => found(near),
    afloat: () => (isAfloat(user) ? found((other) => near(other) && isAfloat(other)) : []),
    path: () => found((other) => wasRunOver(user, other)),
  }[effect.area]();
  // A card is one source of each condition, so it can make only one hold.
  return effect.condition === GRABBED ? everyone.slice(0, 1) : everyone;
}

/** What to draw of an effect that spreads from the creature's edge. Who is reached is counted in cells, as for a blow. */
export function burstOf({ area, reach }: AbilityEffect, { token }: Subject): Area[] {
  const scene = token?.parent;
  if (!token || !scene?.id || token.hidden || (area !== "around" && area !== "afloat")) return [];
  const own = footprintOf(token, scene);
  return [areaAt({ shape: "burst", radius: reach + (own.width - 1) / 2 }, scene.id, centreOf(own))];
}

export function afflictionOf({ condition, area }: AbilityEffect, user: Subject, { party }: Subject): Affliction | null {
  const { uuid } = party;
  if (condition === "") return null;
  if (condition === FATIGUE_LEVEL)
    return { text: say("savage.fatigue.tires"), tone: "harm", changes: [gain(uuid, FATIGUE, 1, MAX_FATIGUE)] };
  const text: Phrase = say(`condition.${condition}`);
  if (condition !== GRABBED)
    return { text, tone: area === "self" || area === "whale" ? "good" : "harm", changes: [holding(uuid, condition)] };
  const replaced = replacedBy("grab", uuid, tiesOf(user.model)).flatMap(untying);
  return {
    text,
    tone: "harm",
    changes: [...replaced, ...tying({ kind: "grab", holder: user.party.uuid, bearer: uuid, spot: "" })],
  };
}

/** The elevation at which a flier is put when nobody names one. */
export const FLYING_HEIGHT = 3;
