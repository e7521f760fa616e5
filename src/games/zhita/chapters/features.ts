import type { Choice } from "../../../core/apps/field-view.ts";
import { saveValue } from "../../../core/apps/save-field.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { isHomebrew } from "../../../core/rules/keys.ts";
import { warnOfAmbushes } from "../../savage/actions/edge-uses.ts";
import { type FeatureGame, featuresSection } from "../../savage/apps/features-section.ts";
import { featureNameLookup } from "../../savage/models/feature-names.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { FEATURE_SUBJECTS, candidateOf } from "../models/candidate.ts";
import { HeroModel } from "../models/hero.ts";
import { ArmsModel } from "../models/items.ts";
import { RACE_KINGDOMS } from "../rules/races.ts";
import { ZhitaHeroSheet } from "../sheets.ts";

function weaponsOf(model: ZhitaActorModel): Choice[] {
  const arms = model.owned(ArmsModel).filter(({ category }) => category === "melee" || category === "ranged");
  return [...arms, ...model.owned(AttackModel)].map(({ identity }) => ({ value: identity.id, label: identity.name }));
}

export const zhitaFeatures: FeatureGame = {
  type: "zhitaFeature",

  async bearerOf(actor) {
    const nameOf = await featureNameLookup(FEATURE_SUBJECTS);
    const model = modelOf(actor, ZhitaActorModel);
    return model && { model, candidate: candidateOf(model), nameOf, weapons: weaponsOf(model) };
  },

  offered(actor, editing) {
    if (modelOf(actor, HeroModel)) return ["race", "class", "edge", "hindrance"];
    // Few creatures have any, so empty headings stay off the stat block.
    return editing ? ["edge", "hindrance"] : [];
  },

  async afterTaking(actor, { kind, key }) {
    // A GM's own race names no kingdom, so it leaves the one on the sheet.
    if (kind === "race" && !isHomebrew(key)) await saveValue(actor, "system.kingdom", RACE_KINGDOMS[key] ?? "birds");
    if (actor.sheet instanceof ZhitaHeroSheet) await actor.sheet.turnTo("features");
  },
};

export const features: Chapter = { sections: [featuresSection(zhitaFeatures)], start: warnOfAmbushes };
