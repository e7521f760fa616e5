import { ROOT, readText } from "../../tools/paths.ts";

/** What releases have promised. A release may add to that file, and never take from it. */
export const SURFACE = JSON.parse(readText(ROOT, "tests/public-surface.json"));
