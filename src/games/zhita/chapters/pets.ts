import type { Chapter } from "../../../core/chapter.ts";

export const pets: Chapter = {};
