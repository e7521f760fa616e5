import { saveValue } from "../../../core/apps/save-field.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { copyOf } from "../../../core/creation/entries.ts";
import { createHeroOperation } from "../../../core/creation/operation.ts";
import { creationSection, openCreation } from "../../../core/creation/window.ts";
import { createItem } from "../../../core/platform/casts.ts";
import { modelOf, storedNumber } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type FeatureGame, featuresSection } from "../../savage/apps/features-section.ts";
import { growthSection } from "../../savage/apps/growth.ts";
import { candidateAt, featureModels } from "../../savage/models/catalogue.ts";
import { featureNameLookup } from "../../savage/models/feature-names.ts";
import type { FeatureModel } from "../../savage/models/feature.ts";
import { followRenames } from "../../savage/renames.ts";
import { rankAt } from "../../savage/rules/experience.ts";
import { FEATURE_SUBJECTS } from "../apps/item-presenters.ts";
import { grantedPick } from "../creation/build.ts";
import { odessaGuide } from "../creation/guide.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { pathOf, powerDice, weaponsOf } from "../models/career.ts";
import { HeroModel } from "../models/hero.ts";
import { SKILLS } from "../rules/skills.ts";
import { OdessaHeroSheet } from "../sheets.ts";

/** An Origin taken on the sheet brings its traits, and the dice that they start at. */
async function addGranted(model: OdessaActorModel, origin: FeatureModel): Promise<void> {
  const grants = origin.grants.filter((key) => !model.has(key));
  // What the hero had already is theirs, and must not leave with the Origin.
  const taken = model.features().find(({ key }) => key === origin.key);
  if (taken && grants.length < origin.grants.length) await saveValue(taken.parent, "system.grants", grants);
  const entries = (await featureModels()).filter(({ key }) => grants.includes(key));
  const actor = model.parent;
  for (const { parent, key } of entries)
    await createItem(actor, copyOf(parent, foundry.utils.randomID(), grantedPick(key)));
  for (const { stat, value } of entries.flatMap(({ modifiers }) => modifiers)) {
    const [family, trait = ""] = stat.split(".");
    const path = `system.${trait in SKILLS ? "skills" : "attributes"}.${trait}`;
    if (family === "start" && storedNumber(actor, path) < value) await saveValue(actor, path, value);
  }
}

export const odessaFeatures: FeatureGame = {
  type: "odessaFeature",

  async bearerOf(actor) {
    const nameOf = await featureNameLookup(FEATURE_SUBJECTS);
    const model = modelOf(actor, OdessaActorModel);
    if (!model) return null;
    // A creature has no experience, so no rank holds it back.
    const bare = candidateAt(model, model instanceof HeroModel ? rankAt(model.experience) : "legendary");
    const dice = Object.entries(powerDice(model)).map(([key, { rating }]) => [key, rating] as const);
    const candidate = { ...bare, ratings: { ...bare.ratings, ...Object.fromEntries(dice) } };
    return { model, candidate, nameOf, weapons: weaponsOf(model).map(({ id, name }) => ({ value: id, label: name })) };
  },

  offered(actor, editing) {
    if (modelOf(actor, HeroModel)) return ["movement", "origin", "imprint", "edge", "hindrance"];
    return editing ? ["movement", "origin", "edge", "hindrance"] : [];
  },

  async afterTaking(actor, feature) {
    const model = modelOf(actor, OdessaActorModel);
    if (model && feature.grants.length > 0) await addGranted(model, feature);
    if (actor.sheet instanceof OdessaHeroSheet) await actor.sheet.turnTo("features");
  },
};

/** Making a hero, their features, and their advances. */
export const characters: Chapter = {
  operations: [createHeroOperation(odessaGuide)],
  tools: [
    {
      name: "createHero",
      title: "FK.creation.title",
      icon: "fa-solid fa-user-plus",
      open: () => attempt(() => openCreation(odessaGuide)),
    },
  ],
  sections: [creationSection(odessaGuide, "odessaHero"), growthSection(pathOf), featuresSection(odessaFeatures)],
  start: () => followRenames(pathOf),
};
