import type { Data } from "./casts.ts";
import { storedValue } from "./lookup.ts";

/**
 * The part of a new token's data that puts it on a floor of a v14 scene: that of the token it appears beside,
 * or else the one in view. v13 has no floors.
 */
export function levelFor(scene: Scene, beside?: TokenDocument): Data {
  if (game.release.generation < 14) return {};
  const inView = (): unknown => canvas?.scene === scene && foundry.utils.getProperty(canvas, "level.id");
  const level = beside ? storedValue(beside, "level") : inView();
  return typeof level === "string" ? { level } : {};
}
