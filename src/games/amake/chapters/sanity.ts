import type { Chapter } from "../../../core/chapter.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { therapy } from "../actions/health.ts";
import { endReaction, faceFear, psychosis, stressCheck } from "../actions/stress.ts";
import { askStress } from "../apps/forms.ts";
import { keptPsychoses } from "../models/catalogue.ts";

const open = (): void => attempt(askStress);

export const sanity: Chapter = {
  actions: [stressCheck, faceFear, psychosis, endReaction, therapy],
  tools: [{ name: "amakeStress", title: "FK.amake.stress.tool", icon: "fa-solid fa-brain", gmOnly: true, open }],
  start: () => keptPsychoses.keep(),
};
