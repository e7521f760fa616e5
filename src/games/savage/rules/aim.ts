import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { TARGET_NUMBER } from "./odds.ts";
import type { Brittle } from "./protections.ts";
import { RANGE_PENALTIES, type RangeBand, type Weapon, rangeBand, rangeLimits } from "./weapon.ts";

const UNARMED_DEFENDER = 2;

/** What else a blow at a spot does, if it does at least as much as `on` says. */
export interface Aftermath {
  on: "hit" | "shaken" | "wound";
  changes: Change[];
  /** A roll that the victim makes against the damage, which is added to its subject. */
  roll?: { kind: string; subject: string };
}

export interface Spot {
  name: Phrase;
  effect: Phrase;
  /** How much its Parry exceeds the creature's own. */
  harder: number;
  /** Each wound there counts as this many. */
  woundFactor?: number;
  aftermath?: Aftermath[];
}

/** How a creature stands up to a blow at one place on its body. */
export interface Guard {
  parry: number;
  toughness: number;
  armor: number;
  heavyArmor: boolean;
  armed: boolean;
  /** What is worn there and may break. */
  brittle?: Brittle[];
  /** Set for a called shot. */
  spot: Spot | null;
}

/** What it takes to hit one target. */
export interface Aim {
  difficulty: number;
  againstParry: boolean;
  /** What makes it miss whatever is rolled. */
  foiled?: Phrase;
  modifiers: Modifier[];
  warnings: Phrase[];
}

export function rangeModifier(band: RangeBand): Modifier[] {
  if (band === "short") return [];
  return [modifier("range", RANGE_PENALTIES[band], { label: say(`savage.range.${band}`) })];
}

function meleeAim(weapon: Weapon, guard: Guard, cells: number | null): Aim {
  const beyond = cells !== null && cells > weapon.distance;
  return {
    difficulty: guard.parry,
    againstParry: true,
    modifiers: weapon.armed ? [modifier("unarmedDefender", UNARMED_DEFENDER, { on: !guard.armed })] : [],
    warnings: beyond ? [say("savage.warning.reach", { cells, reach: weapon.distance })] : [],
  };
}

/** What distance alone does to a shot or a throw. */
export function overDistance({ distance }: Weapon, cells: number | null): Pick<Aim, "modifiers" | "warnings"> {
  if (cells === null) return { modifiers: [], warnings: [] };
  const [, , long] = rangeLimits(distance);
  const warnings = cells > long ? [say("savage.warning.range", { cells, range: long })] : [];
  return { modifiers: rangeModifier(rangeBand(distance, cells)), warnings };
}

function rangedAim(weapon: Weapon, guard: Guard, cells: number | null): Aim {
  if ((weapon.mode === "shot" || weapon.blast === 0) && cells !== null && cells <= 1) {
    const warnings = weapon.pistol || weapon.mode !== "shot" ? [] : [say("savage.warning.shootingInMelee")];
    return { difficulty: guard.parry, againstParry: true, modifiers: [], warnings };
  }
  const { modifiers, warnings } = overDistance(weapon, cells);
  const { spot } = guard;
  const called = spot && spot.harder !== 0 ? [modifier("calledShot", -spot.harder)] : [];
  return { difficulty: TARGET_NUMBER, againstParry: false, modifiers: [...modifiers, ...called], warnings };
}

/** `cells` is null where the distance is not read from a map. */
export function aimAt(weapon: Weapon, guard: Guard, cells: number | null): Aim {
  return weapon.mode === "melee" ? meleeAim(weapon, guard, cells) : rangedAim(weapon, guard, cells);
}
