import type { Chapter } from "../../../core/chapter.ts";

export const surroundings: Chapter = {};
