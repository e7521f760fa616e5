import type { AreaShape } from "../../../core/rules/area.ts";
import { BURST_RADIUS } from "./weapon.ts";

export const CONE: AreaShape = { shape: "cone", length: 9, width: 3 };

export function burst(size: keyof typeof BURST_RADIUS): AreaShape {
  return { shape: "burst", radius: BURST_RADIUS[size] };
}
