import type { Chapter } from "../../../core/chapter.ts";
import { createHeroOperation } from "../../../core/creation/operation.ts";
import { creationSection, openCreation } from "../../../core/creation/window.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { zhitaGuide } from "../creation/guide.ts";

const open = (): void => attempt(() => openCreation(zhitaGuide));

export const creation: Chapter = {
  operations: [createHeroOperation(zhitaGuide)],
  sections: [creationSection(zhitaGuide, "zhitaHero")],
  tools: [{ name: "createHero", title: "FK.creation.title", icon: "fa-solid fa-user-plus", open }],
};
