import { type Modifier, SCOPES, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { BaseArms } from "./arms.ts";
import type { RangeBand, Weapon } from "./weapon.ts";

export const FIRE_MODES = ["shot", "doubleTap", "threeRound", "auto", "suppress"] as const;
export type FireMode = (typeof FIRE_MODES)[number];

/** Has moved in this turn. */
export const MOVED = "moved";
const SUPPRESSING_BURSTS = 5;
const SHOTGUN_DICE_LOST = { short: 0, medium: 1, long: 2 };

export interface Firer {
  moved: boolean;
  rockAndRoll: boolean;
  /** The range to the target, where it is known. */
  band: RangeBand;
}

export function fireModesOf({ rof, properties }: BaseArms): FireMode[] {
  const able = {
    shot: true,
    doubleTap: properties.includes("semiAuto"),
    threeRound: properties.includes("threeRound"),
    auto: rof > 1,
    suppress: rof > 1,
  };
  return FIRE_MODES.filter((mode) => able[mode]);
}

/** A nearly empty belt gives fewer dice. */
function burstsIn({ rof, loaded }: BaseArms): number {
  return Math.min(rof, Math.max(1, Math.floor(loaded / rof)));
}

export function roundsFor(arms: BaseArms, mode: FireMode): number {
  const { rof } = arms;
  return { shot: 1, doubleTap: 2, threeRound: 3, auto: burstsIn(arms) * rof, suppress: SUPPRESSING_BURSTS * rof }[mode];
}

function modeModifiers(mode: FireMode, { moved, rockAndRoll }: Firer): Modifier[] {
  if (mode === "shot") return [];
  if (mode === "auto" || mode === "suppress") return [modifier("autofire", -2, { on: moved || !rockAndRoll })];
  const label = say(`savage.fireMode.${mode}`);
  return SCOPES.map((scope) => modifier(mode, mode === "doubleTap" ? 1 : 2, { label, scope }));
}

/** A firearm's attack in one of its ways of firing. */
export function fired(weapon: Weapon, arms: BaseArms, mode: FireMode, firer: Firer): Weapon {
  const shotgun = arms.properties.includes("shotgun");
  const dice = Math.max(1, weapon.damage.length - (shotgun ? SHOTGUN_DICE_LOST[firer.band] : 0));
  return {
    ...weapon,
    device: true,
    damage: weapon.damage.slice(0, dice),
    dice: mode === "auto" ? burstsIn(arms) : 1,
    modifiers: [
      ...weapon.modifiers,
      ...modeModifiers(mode, firer),
      ...(shotgun ? [modifier("shotgun", 2)] : []),
      ...(arms.properties.includes("snapfire") ? [modifier("snapfire", -2, { on: firer.moved })] : []),
    ],
  };
}
