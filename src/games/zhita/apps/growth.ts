import { DocumentFields } from "../../../core/apps/field-view.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { HeroModel } from "../models/hero.ts";

export const transcendenceSection: SheetSection = {
  slot: "edit",
  partial: "zhita-growth-fields",
  view(actor) {
    if (!game.user.isGM || !modelOf(actor, HeroModel)) return null;
    const fields = new DocumentFields(actor);
    const keys = ["transcendence", "startingAdvances", "startingEdges"];
    return { fields: keys.map((key) => fields.number(`system.${key}`, say(`growth.${key}`))) };
  },
};
