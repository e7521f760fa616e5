import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { AbilityModel } from "../../savage/models/natural.ts";
import type { SoloCheck } from "../../savage/rules/solo-roll.ts";
import { withModifiers } from "../../savage/rules/traits.ts";
import { surroundingsOf } from "../../savage/surroundings.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { SHAVED, sunRules } from "../rules/weather.ts";
import { isInWater } from "../weather.ts";

export const sunstroke: ActionKind<SoloCheck, never> = {
  ...sunRules,
  key: "zhita.sun",

  read({ actor }) {
    const { model } = narrowed(actor, ZhitaActorModel);
    const roll = withModifiers(model.check("vigor"), { ...SHAVED, on: model instanceof CreatureModel && model.shaved });
    const title = say("surroundings.sunShy.title");
    return { title, img: iconPath("sun"), item: null, check: { roll }, prices: [], warnings: [] };
  },
};

/** Runs after the turn's recovery roll, so the Shaken it gives lasts until the next turn. */
export async function sufferSunAtTurnStart(moment: Moment): Promise<void> {
  const { model, token } = moment.subject;
  const shy = model.owned(AbilityModel).some(({ key }) => key === "sun-shy");
  if (!shy || model.helpless || isInWater(model) || !surroundingsOf(model).sun) return;
  await act(intentOf(sunstroke.key, moment.uuid), {
    id: moment.cardId("sun"),
    audience: token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}
