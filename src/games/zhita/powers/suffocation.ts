import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { markedOn } from "../../savage/actions/powers/running-powers.ts";
import { reading, suffers } from "../../savage/actions/sufferers.ts";
import { SHAKEN, WOUNDS } from "../../savage/rules/conditions.ts";
import { DEAD, holding } from "../../savage/rules/health.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { SUFFOCATING, SUFFOCATION_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { UNDER_WATER } from "../rules/weather.ts";

/** Held like a condition, unseen. Each source is one wound that will fade. */
const AIR_WOUND = "airWound";

/** Null for one who breathes both air and water, or neither. */
function gillsOf(model: ZhitaActorModel): boolean | null {
  if (model.has("mermaid") || (model.kingdom === "zhit" && !model.has("smoked-zhit") && model.key !== "smoked-zhit"))
    return null;
  return model.kingdom === "fish";
}

/** Anyone can hold their breath for a while, so without Breath it takes the condition. */
function suffocates(model: ZhitaActorModel): boolean {
  if (suffers(model, DEAD)) return false;
  const gills = markedOn(model, "breathing").length > 0 ? gillsOf(model) : null;
  const swapped = gills !== null && gills === suffers(model, UNDER_WATER);
  return swapped || suffers(model, SUFFOCATING) || model.bonusTo("airless") > 0;
}

function recovers(model: ZhitaActorModel): boolean {
  return !suffocates(model) && !suffers(model, DEAD) && model.holdingsOf(AIR_WOUND).length > 0;
}

function turnOf(model: ZhitaActorModel): Deed | null {
  const { uuid } = model.parent;
  const { parent: keeper, woundsBorne, wounds } = model.woundKeeper;
  if (recovers(model)) {
    const [oldest] = model.holdingsOf(AIR_WOUND);
    const changes = [gain(keeper.uuid, WOUNDS, -1), model.lifting(AIR_WOUND, (each) => each === oldest)];
    return { rows: [verdict(say("power.air.fades"), "good")], changes };
  }
  if (!suffocates(model) || wounds > woundsBorne) return null;
  if (!model.shaken) return { rows: [verdict(say("savage.harm.shaken"), "harm")], changes: [holding(uuid, SHAKEN)] };
  const changes = [gain(keeper.uuid, WOUNDS, 1, woundsBorne + 1), holding(uuid, AIR_WOUND)];
  return { rows: [verdict(say("power.air.wound"), "harm")], changes };
}

/** One turn without air, or one of getting it back. */
export const suffocation: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.suffocation",
  read({ actor }) {
    const { model, party } = narrowed(actor, ZhitaActorModel);
    const deed = turnOf(model);
    if (!deed) throw new Refusal("breathesFreely", { name: party.name });
    return reading(say(`condition.${SUFFOCATING}`), SUFFOCATION_ICON, deed);
  },
};

function turnWhen(applies: (model: ZhitaActorModel) => boolean): (moment: Moment) => Promise<void> {
  return async (moment) => {
    const { model, token } = moment.subject;
    if (!(model instanceof ZhitaActorModel) || !applies(model) || !turnOf(model)) return;
    const audience = token?.hidden ? gamemasters() : EVERYONE;
    await act(intentOf(suffocation.key, moment.uuid), { id: moment.cardId("air"), audience, interactive: false });
  };
}

export const chokeAtTurnEnd = turnWhen(suffocates);
/** By the round, as one who has passed out gets no turn. */
export const breatheAtRoundStart = turnWhen(recovers);

/** Outside a fight there are no turns to count, so each is a click. */
export const airSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    if (!model || !turnOf(model)) return null;
    const label = say(recovers(model) ? "power.air.breathe" : "power.air.choke");
    return {
      title: say(`condition.${SUFFOCATING}`),
      buttons: [{ kind: suffocation.key, subject: "", label, hint: label }],
    };
  },
};
