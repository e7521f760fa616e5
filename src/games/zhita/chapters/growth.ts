import type { Chapter } from "../../../core/chapter.ts";
import { growthSection, transcendenceSection } from "../apps/growth.ts";

export const growth: Chapter = { sections: [growthSection, transcendenceSection] };
