import type { Chapter } from "../../../core/chapter.ts";

export const features: Chapter = {};
