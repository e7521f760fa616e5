import type { Chapter } from "../../../core/chapter.ts";
import { suppliesSection } from "../apps/supplies.ts";

export const provisions: Chapter = { sections: [suppliesSection] };
