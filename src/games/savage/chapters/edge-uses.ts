import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import type { Chapter, SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { targetedTokens } from "../../../core/platform/map.ts";
import { say } from "../../../core/rules/phrase.ts";
import { VESSEL_SKILLS, brokenItems, contacting, mending, rigging, vesselSoak } from "../actions/edge-uses.ts";
import { fightersOn } from "../actions/neighbours.ts";
import { SavageActorModel } from "../models/actor.ts";
import { BENNY } from "../rules/conditions.ts";

function soakButtons(model: SavageActorModel): RollButton[] {
  const skills = model.has("ace") ? model.skillTraits().filter(({ key }) => VESSEL_SKILLS.includes(key)) : [];
  return skills.map(({ key, label }) => ({
    kind: vesselSoak.key,
    subject: key,
    label: say("savage.edge.soakBy", { trait: label, price: model.priceName(BENNY) }),
  }));
}

/** A targeted ally's devices are offered too, as their owner is the worst hand at mending them. */
function mendButtons(model: SavageActorModel): RollButton[] {
  const owners = new Set([model, ...fightersOn(targetedTokens()).map((each) => each.model)]);
  return [...owners]
    .flatMap(brokenItems)
    .map(({ id, name }) => ({ kind: mending.key, subject: id ?? "", label: say("savage.edge.mend", { name }) }));
}

const section: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const model = modelOf(actor, SavageActorModel);
    if (!model) return null;
    const contacts = model
      .features()
      .filter(({ key }) => key === "connections")
      .map(({ identity: { id, name }, chosen }) => ({
        kind: contacting.key,
        subject: id,
        label: say("savage.edge.contact", { name: chosen || name }),
      }));
    const rig = model.has("mcgyver") ? [{ kind: rigging.key, subject: "", label: say("savage.edge.rig") }] : [];
    const buttons = [...soakButtons(model), ...contacts, ...rig, ...mendButtons(model)];
    return buttons.length > 0 ? { title: say("savage.edge.title"), buttons } : null;
  },
};

/** The edges and hindrances that are rolls of their own. */
export const edgeUses: Chapter = {
  actions: [vesselSoak, contacting, rigging, mending],
  sections: [section],
};
