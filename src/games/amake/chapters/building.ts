import type { Chapter } from "../../../core/chapter.ts";
import { createHeroOperation } from "../../../core/creation/operation.ts";
import { openCreation } from "../../../core/creation/window.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { award, learn } from "../actions/growth.ts";
import { drops } from "../apps/drops.ts";
import { askEpisode } from "../apps/forms.ts";
import { amakeGuide } from "../creation/guide.ts";
import { keptArts, keptMerits } from "../models/catalogue.ts";

const create = (): void => attempt(() => openCreation(amakeGuide));
const begin = (): void => attempt(askEpisode);

/** Making characters, and their growth from episode to episode. */
export const building: Chapter = {
  actions: [learn, award],
  sections: [drops],
  operations: [createHeroOperation(amakeGuide)],
  tools: [
    { name: "createHero", title: "FK.creation.title", icon: "fa-solid fa-user-plus", open: create },
    {
      name: "amakeEpisode",
      title: "FK.amake.episode.title",
      icon: "fa-solid fa-clapperboard",
      gmOnly: true,
      open: begin,
    },
  ],
  start() {
    keptMerits.keep();
    keptArts.keep();
  },
};
