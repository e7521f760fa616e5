import type { Chapter } from "../../../core/chapter.ts";
import { commission } from "../actions/purchase.ts";
import { forgeTool } from "../forge/workshop.ts";

/** Things made by their true names, and what the words of those names do in play. */
export const forge: Chapter = {
  actions: [commission],
  tools: [forgeTool],
};
