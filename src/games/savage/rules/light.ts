import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";

export const LIGHTS = ["bright", "dim", "dark", "pitch"] as const;
export type Light = (typeof LIGHTS)[number];

const PENALTIES: Record<Light, number> = { bright: 0, dim: -1, dark: -2, pitch: -4 };
const WITH_NIGHT_VISION: Record<Light, number> = { bright: 0, dim: 0, dark: 0, pitch: -2 };

const ATTACK_SKILLS = ["fighting", "shooting", "throwing"];
/** These can go by ear or by nose, so on them the penalty waits to be switched on. */
const SEARCH_SKILLS = ["notice", "tracking"];

export function lightPenalty(light: Light, nightVision = false): number {
  return (nightVision ? WITH_NIGHT_VISION : PENALTIES)[light];
}

export function lightModifiers(light: Light, trait: string, nightVision: boolean): Modifier[] {
  const penalty = lightPenalty(light, nightVision);
  const on = ATTACK_SKILLS.includes(trait);
  if (penalty === 0 || !(on || SEARCH_SKILLS.includes(trait))) return [];
  return [modifier("light", penalty, { label: say(`surroundings.light.${light}`), on })];
}

/** How many cells one can see in the dark. */
export const DARK_SIGHT = 10;

export function isOutOfSight(light: Light, cells: number | null, nightVision: boolean): boolean {
  return lightPenalty(light, nightVision) <= PENALTIES.dark && cells !== null && cells > DARK_SIGHT;
}
