import { findSubject } from "../../core/actions/subjects.ts";
import type { ActorModel } from "../../core/models/actor.ts";
import { cellsBetween } from "../../core/platform/map.ts";
import { say } from "../../core/rules/phrase.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import type { Influence } from "./influences.ts";
import { SavageActorModel } from "./models/actor.ts";
import { DARK_SIGHT, LIGHTS, type Light, isOutOfSight, lightModifiers } from "./rules/light.ts";

export interface Surroundings {
  light: Light;
  sun: boolean;
  storm: boolean;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Scene: { "four-kingdoms": { light: string; sun: boolean; storm: boolean } };
  }
}

export function surroundingsOn(scene: Scene | null | undefined): Surroundings {
  return {
    light: LIGHTS.find((light) => light === scene?.getFlag(SYSTEM_ID, "light")) ?? "bright",
    sun: Boolean(scene?.getFlag(SYSTEM_ID, "sun")),
    storm: Boolean(scene?.getFlag(SYSTEM_ID, "storm")),
  };
}

/** Those of its token's scene, or else of the active one. A pack's entry stands nowhere. */
export function surroundingsOf({ parent }: ActorModel): Surroundings {
  const subject = findSubject(parent.uuid);
  return surroundingsOn(subject && (subject.token?.parent ?? game.scenes.active));
}

function seesAtNight(model: ActorModel): boolean {
  return model instanceof SavageActorModel && model.bonusTo("nightVision") > 0;
}

export const lighting: Influence = {
  onRoll: (model, trait) => lightModifiers(surroundingsOf(model).light, trait, seesAtNight(model)),
  onAttack({ model, token }, target) {
    const unseen = isOutOfSight(surroundingsOf(model).light, cellsBetween(token, target.token), seesAtNight(model));
    return { modifiers: [], warnings: unseen ? [say("savage.warning.tooDark", { count: DARK_SIGHT })] : [] };
  },
};
