/** Weather that Breeze has called. It is kept on its caster, so that it is undone and runs out like any power. */
import { findSubject } from "../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import { say } from "../../../core/rules/phrase.ts";
import { fightersOn } from "../../savage/actions/neighbours.ts";
import { type Borne, liftsOf, powersOn } from "../../savage/actions/powers/running-powers.ts";
import type { SpecialEffect } from "../../savage/gifts.ts";
import { type Surroundings, surroundingsOf } from "../../savage/surroundings.ts";

const FAIR_WIND = "fairWind";
const STORMING = "storming";

const isWeather = ({ holding }: Borne): boolean => [FAIR_WIND, STORMING, "raining"].includes(holding.condition);

const calledOn = untilWorldChanges((scene: Scene): Borne[] =>
  fightersOn(scene.tokens.contents).flatMap(({ model }) => powersOn(model).filter(isWeather)),
);

function sceneOf({ parent }: ActorModel): Scene | null {
  return findSubject(parent.uuid)?.token?.parent ?? null;
}

/** Called weather stands in for the GM's storm switch while it lasts. */
export function skyOver(model: ActorModel): Surroundings & { fairWind: boolean } {
  const scene = sceneOf(model);
  const [called] = scene ? calledOn(scene) : powersOn(model).filter(isWeather);
  const usual = surroundingsOf(model);
  const mark = called?.holding.condition;
  return { ...usual, storm: mark ? mark === STORMING : usual.storm, fairWind: mark === FAIR_WIND };
}

export const newWeather: SpecialEffect = ({ model }) => {
  const callers = new Set([model, ...fightersOn(sceneOf(model)?.tokens.contents ?? []).map((each) => each.model)]);
  const changes = [...callers].flatMap((each) => liftsOf(each, isWeather));
  return changes.length > 0 ? { text: say("power.oldWeather"), changes } : null;
};
