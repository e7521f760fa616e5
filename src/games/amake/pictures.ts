/** Pictures that both the definition and the rules name. */
import { iconPath, tokenPath } from "../../core/system.ts";

export const FIST_ICON = iconPath("punch", "clay");
export const PSYCHOSIS_ICON = iconPath("brainstorm");
export const HERO_TOKEN = tokenPath("spy");
