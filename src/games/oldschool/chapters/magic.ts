import type { Chapter } from "../../../core/chapter.ts";
import { cast } from "../actions/cast.ts";
import { surge } from "../actions/surge.ts";
import { surgeTool } from "../apps/gm-tools.ts";

export const magic: Chapter = {
  actions: [cast, surge],
  tools: [surgeTool],
};
