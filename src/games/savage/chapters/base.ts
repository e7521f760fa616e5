import type { Chapter } from "../../../core/chapter.ts";
import { edgeUses } from "./edge-uses.ts";
import { fighting } from "./fighting.ts";
import { health } from "./health.ts";
import { manoeuvres } from "./manoeuvres.ts";
import { requests } from "./requests.ts";

/** The chapters that every Savage Worlds game has. */
export const baseChapters: Chapter[] = [fighting, manoeuvres, health, requests, edgeUses];
