import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";

/** The base game's called shots: the penalty to hit, the bonus to damage, and whose armour counts. */
export const CALLED_SHOTS: Readonly<Record<string, { penalty: number; damage: number; part: string | null }>> = {
  arms: { penalty: -2, damage: 0, part: "arms" },
  legs: { penalty: -2, damage: 0, part: "legs" },
  disarm: { penalty: -2, damage: 0, part: "arms" },
  head: { penalty: -4, damage: 4, part: "head" },
  vitals: { penalty: -4, damage: 4, part: "torso" },
  small: { penalty: -4, damage: 0, part: "torso" },
  tiny: { penalty: -6, damage: 0, part: null },
};

export const DISARM_ACTION = "savage.disarm";
/** `detail` is the id of the item dropped. */
export const DROPPED = "dropped";

export function calledShotAt(key: string | undefined): (typeof CALLED_SHOTS)[string] | undefined {
  return key !== undefined && Object.hasOwn(CALLED_SHOTS, key) ? CALLED_SHOTS[key] : undefined;
}

/** `lifeless` creatures have nothing vital to hit. */
export function calledShotModifiers(key: string | undefined, lifeless: boolean): Modifier[] {
  const shot = calledShotAt(key);
  if (!shot) return [];
  const label = say(`savage.calledShot.${key}`);
  const damage = shot.damage > 0 && !lifeless ? [modifier("calledShot", shot.damage, { label, scope: "damage" })] : [];
  return [modifier("calledShot", shot.penalty, { label }), ...damage];
}

export function sizeModifiers(size: number): Modifier[] {
  const [key, value] = size <= -2 ? ["small", -2] : size >= 8 ? ["huge", 4] : size >= 4 ? ["large", 2] : ["", 0];
  return value === 0 ? [] : [modifier("size", value, { label: say(`savage.size.${key}`) })];
}
