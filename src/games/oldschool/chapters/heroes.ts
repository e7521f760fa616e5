import type { Chapter } from "../../../core/chapter.ts";
import { createHeroOperation } from "../../../core/creation/operation.ts";
import { creationSection, openCreation } from "../../../core/creation/window.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { advance, award, karma } from "../actions/career.ts";
import { companionOperation } from "../actions/companion.ts";
import { rest } from "../actions/rest.ts";
import { takesDrop } from "../apps/hero-drops.ts";
import { oldSchoolGuide } from "../creation/guide.ts";
import { KEPT } from "../models/catalogue.ts";

/** Making a hero, and all that changes one between fights. */
export const heroes: Chapter = {
  actions: [advance, award, karma, rest],
  operations: [createHeroOperation(oldSchoolGuide), companionOperation],
  sections: [{ ...creationSection(oldSchoolGuide, "oldschoolHero"), takesDrop }],
  tools: [
    {
      name: "createHero",
      title: "FK.creation.title",
      icon: "fa-solid fa-user-plus",
      open: () => attempt(() => openCreation(oldSchoolGuide)),
    },
  ],
  start() {
    for (const entries of Object.values(KEPT)) entries.keep();
  },
};
