import type { ActorModel } from "../../../core/models/actor.ts";
import { type Change, QUANTITY, gain } from "../../../core/rules/changes.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Aftermath, Spot } from "../../savage/rules/aim.ts";
import { HARNESS_ACTION } from "../rules/bestiary/marks.ts";
import type { WeakSpot } from "../rules/body.ts";
import { EYE_WOUND, HEAD_WOUND, SPOT_ACTION, sideEffectOf, withHand } from "../rules/spots.ts";
import { harnessOf } from "./items.ts";

/** A Smoked Zhit has painted eggs for eyes. */
export function withEggEyes(spot: WeakSpot): WeakSpot {
  if (spot.part !== "eyes") return spot;
  return {
    ...spot,
    name: say("zhita.spot.eggs.name"),
    effect: say("zhita.spot.eggs.effect"),
    sideEffect: "doubleWounds",
  };
}

/** A called shot at one of a creature's spots, with all that it may bring about. */
export function calledShot(model: ActorModel, spot: WeakSpot, hand: string): Spot {
  const { uuid } = model.parent;
  const hold = (condition: string): Change => ({ type: "hold", uuid, condition });
  const effect = sideEffectOf(spot.sideEffect);
  const harness = harnessOf(model);
  const aftermath: Aftermath[] = [];

  // These two spoil the head for whoever would eat it.
  const mark = spot.part === "head" ? HEAD_WOUND : spot.part === "eyes" && EYE_WOUND;
  if (mark) aftermath.push({ on: "wound", changes: [hold(mark)] });
  if (effect?.resist || effect?.card)
    aftermath.push({
      on: effect.on,
      changes: [],
      roll: { kind: effect.card ?? SPOT_ACTION, subject: withHand(spot.sideEffect, hand) },
    });
  else if (effect) aftermath.push({ on: effect.on, changes: effect.conditions.map(hold) });
  if (spot.sideEffect === "tearHarness" && harness)
    aftermath.push({
      on: "wound",
      changes: [gain(harness.parent.uuid, QUANTITY, -1)],
      roll: { kind: HARNESS_ACTION, subject: "" },
    });
  return { name: spot.name, effect: spot.effect, harder: spot.parry, woundFactor: effect?.woundFactor ?? 1, aftermath };
}
