import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import { WILD_ATTACK } from "./stances.ts";
import { ACTION_PENALTY } from "./traits.ts";
import type { Weapon } from "./weapon.ts";

export const COVER: Readonly<Record<string, number>> = { light: 1, medium: 2, heavy: 4, slit: 6 };
const MAX_GANG_UP = 4;
const PRONE_COVER = 2;
/** Lying down is no cover from a shot this near. */
const PRONE_RANGE = 3;

/** The attacker, as far as these modifiers care. */
export interface Attacker {
  has(edge: string): boolean;
  aiming: boolean;
}

/** One switch that adds to both the attack and its damage. */
function toBoth(key: string, value: number): Modifier[] {
  return [modifier(key, value, { on: false }), modifier(key, value, { on: false, scope: "damage" })];
}

function handModifiers({ hand }: Weapon, attacker: Attacker): Modifier[] {
  return [
    ...(hand && !attacker.has("two-fisted") ? [modifier("bothHands", ACTION_PENALTY, { on: false })] : []),
    ...(hand === "off" && !attacker.has("ambidextrous") ? [modifier("offHand", -2)] : []),
  ];
}

/** What an attacker brings to an attack, whoever it is at. */
export function attackerModifiers(weapon: Weapon, attacker: Attacker): Modifier[] {
  const aim = attacker.aiming ? modifier("aim", 2) : modifier("marksman", 2, { on: false });
  return [
    ...handModifiers(weapon, attacker),
    ...(weapon.mode === "melee" ? toBoth(WILD_ATTACK, 2) : attacker.aiming || attacker.has("marksman") ? [aim] : []),
    ...toBoth("drop", 4),
  ];
}

/** `others` are the attacker's allies next to the target. */
export function gangUp(others: number, florentineDefender: boolean): Modifier[] {
  const value = Math.max(0, Math.min(others, MAX_GANG_UP) - Number(florentineDefender));
  return value > 0 ? [modifier("gangUp", value)] : [];
}

/** Cover from the dialog, or lying prone against a distant shot: whichever is better. */
export function coverModifier(
  cover: string | undefined,
  prone: boolean,
  weapon: Weapon,
  cells: number | null,
): Modifier[] {
  const chosen = COVER[cover ?? ""] ?? 0;
  const lying = prone && weapon.mode !== "melee" && (cells === null || cells > PRONE_RANGE) ? PRONE_COVER : 0;
  if (lying > chosen) return [modifier("cover", -lying, { label: say("modifier.proneTarget") })];
  return chosen > 0 ? [modifier("cover", -chosen, { label: say(`savage.cover.${cover}`) })] : [];
}
