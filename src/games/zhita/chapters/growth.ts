import type { Chapter } from "../../../core/chapter.ts";
import { growthSection } from "../../savage/apps/growth.ts";
import { followRenames } from "../../savage/renames.ts";
import { transcendenceSection } from "../apps/growth.ts";
import { pathOf } from "../models/career.ts";

export const growth: Chapter = {
  sections: [growthSection(pathOf), transcendenceSection],
  start: () => followRenames(pathOf),
};
