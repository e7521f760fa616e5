import { type Bonus, rollModifiers, standing } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Part, totalOf } from "../../../core/rules/sum.ts";
import type { Formula } from "../../../core/rules/typed.ts";
import { FEAT, type Taken, timesTaken } from "./feats.ts";
import type { House } from "./house.ts";
import {
  type Arms,
  type Loadout,
  type Mode,
  type Property,
  has,
  missingTraining,
  swungBesideShield,
} from "./loadout.ts";
import type { DamageType } from "./stats.ts";

const TWO_WEAPONS = { main: -4, off: -6 };
const AMBIDEXTROUS_STEP = 2;
const AWKWARD_CLOSE = -4;

/** Whoever strikes, as far as a blow depends on them. */
export interface Wielder {
  /** Dexterity for a hero, and its tier's bonus for a creature. */
  aim: Part;
  strength: number;
  /** A creature's tier sets its damage, whatever it holds. */
  ownDamage: Formula | null;
  bonuses: readonly Bonus[];
  feats: readonly Taken[];
  loadout: Loadout;
}

export interface Manner {
  mode: Mode;
  /** Which hand of a two-weapon attack. */
  hand?: keyof typeof TWO_WEAPONS;
  /** Whether a standing enemy is in the next hex. */
  pressed: boolean;
}

/** From how near to how far something reaches, in hexes. */
export interface Reach {
  min: number;
  max: number;
}

/** One attack roll and its damage. */
export interface Blow {
  name: Phrase;
  melee: boolean;
  modifiers: Modifier[];
  dice: number[];
  damageType: DamageType;
  critical: number;
  multiplier: number;
  properties: readonly Property[];
  reach: Reach;
}

export function untrainedModifier({ loadout, feats }: Pick<Wielder, "loadout" | "feats">, house: House): Modifier {
  const missing = missingTraining(loadout, timesTaken(feats, FEAT.training));
  return modifier("oldschool.untrained", -missing * house.untrainedPenalty);
}

export function reachOf(arms: Arms, mode: Mode, house: House): Reach {
  if (mode !== "melee") return { min: 0, max: arms.range };
  return { min: has(arms, "notClose") ? 2 : 0, max: has(arms, "reach") ? house.reach : 1 };
}

function attackModifiers(arms: Arms, wielder: Wielder, { mode, hand, pressed }: Manner, house: House): Modifier[] {
  const { aim, feats, loadout, bonuses } = wielder;
  const taken = (id: string): number => timesTaken(feats, id);
  const melee = mode === "melee";
  const oneBlade = !arms.natural && arms.hands <= 1 && !has(arms, "twoHanded") && loadout.weapons.length <= 1;
  const fences = taken(FEAT.fencing) > 0 && melee && oneBlade && !loadout.shield;
  const hampered = !melee && taken(FEAT.eagleEye) === 0 && !has(arms, "closeQuarters");
  const eased = AMBIDEXTROUS_STEP * Math.min(2, taken(FEAT.ambidextrous));
  return [
    modifier("aim", aim.value, { label: aim.label }),
    modifier(`weapon.${arms.id}`, arms.attack, { label: arms.name }),
    ...(hand ? [modifier(`oldschool.${hand}Hand`, TWO_WEAPONS[hand] + eased)] : []),
    modifier("oldschool.fencing", fences ? 1 : 0),
    modifier("oldschool.pressed", hampered ? -house.shootingPenalty : 0, { on: pressed }),
    modifier("oldschool.largeShield", loadout.shield?.large ? -house.largeShieldPenalty : 0),
    ...(wielder.ownDamage ? [] : [untrainedModifier(wielder, house)]),
    ...rollModifiers(bonuses, ["attack", melee ? "meleeAttack" : "rangedAttack", `weapon.${arms.kind}`]),
  ];
}

function damageModifiers(arms: Arms, { strength, bonuses }: Wielder, melee: boolean, flat: number): Modifier[] {
  const scope = "damage";
  return [
    modifier(`flat.${arms.id}`, flat, { label: say("modifier.oldschool.flat"), scope }),
    modifier("oldschool.strength", has(arms, "mechanical") ? 0 : strength, { scope }),
    modifier("oldschool.bothHands", melee && has(arms, "versatile") && arms.hands === 2 ? 1 : 0, { scope }),
    ...rollModifiers(bonuses, melee ? ["damage", "meleeDamage"] : ["damage"], scope),
  ];
}

export function blowOf(arms: Arms, wielder: Wielder, manner: Manner, house: House): Blow {
  const melee = manner.mode === "melee";
  const ownFormula = arms.natural && (arms.damage.dice.length > 0 || arms.damage.bonus !== 0);
  const { dice, bonus } = ownFormula ? arms.damage : (wielder.ownDamage ?? arms.damage);
  const halved = swungBesideShield(arms, wielder.loadout) && wielder.loadout.mighty === 1;
  const modifiers = [...attackModifiers(arms, wielder, manner, house), ...damageModifiers(arms, wielder, melee, bonus)];
  return {
    name: arms.name,
    melee,
    modifiers: modifiers.filter(({ value }) => value !== 0),
    dice: halved ? dice.map((sides) => Math.max(2, Math.floor(sides / 2))) : dice,
    damageType: arms.damageType,
    critical: Math.max(2, arms.critical - totalOf(standing(wielder.bonuses, "critRange"))),
    multiplier: arms.multiplier ?? house.critMultiplier,
    properties: arms.properties,
    reach: reachOf(arms, manner.mode, house),
  };
}

/** What the distance to one target changes. With no map it is left as a switch. */
export function distanceModifiers(blow: Blow, hexes: number | null): Modifier[] {
  const on = hexes !== null && hexes <= 1;
  return blow.melee && has(blow, "awkwardClose") ? [modifier("oldschool.awkwardClose", AWKWARD_CLOSE, { on })] : [];
}

export function reachProblem({ min, max }: Reach, hexes: number | null): "tooFar" | "tooClose" | null {
  if (hexes === null) return null;
  if (hexes > max) return "tooFar";
  return hexes < min ? "tooClose" : null;
}

export function nameOf([first, second]: readonly { name: Phrase }[]): Phrase {
  return first && second ? say("oldschool.pair", { first: first.name, second: second.name }) : (first?.name ?? "");
}
