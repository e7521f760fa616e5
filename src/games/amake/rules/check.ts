import { type Bonus, rollModifiers } from "../../../core/rules/bonuses.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { type Adjustments, type Modifier, adjusted, modifier, netModifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Part } from "../../../core/rules/sum.ts";
import { EXHAUSTION } from "./derive.ts";
import type { House } from "./house.ts";
import { type Trait, realmOf, untrainedShift } from "./traits.ts";

/** What a personalised Ability gains or loses by how well it suits the task. */
const FIT = 10;
/** Rage is no help in work that takes care. Every Knowledge is such work too. */
const CAREFUL = ["crafts", "larceny", "stealth"];

/** What may change a roll after it is seen, at no cost in Willpower. Each is also the name of its price. */
export const AIDS = ["fear", "rage", "luck"] as const;
export type Aid = (typeof AIDS)[number];
export const WILLPOWER = "willpower";

/** One character's roll, as it was read. */
export interface Check {
  label: Phrase;
  /** The ratings that make up the target. */
  parts: Part[];
  modifiers: Modifier[];
  /** Why it fails without dice. */
  barred: Phrase | null;
  /** Willpower has been paid to ignore wounds and subjective shifts. */
  steeled: boolean;
  /** Willpower has been paid for the option to flip or reroll. */
  determined: boolean;
  takesWillpower: boolean;
  aids: Aid[];
  /** What making the roll uses up. */
  spends: Change[];
  house: { criticals: boolean; matched: boolean; shiftLimit: number };
}

/** What the rules need of whoever rolls. */
export interface Roller {
  wounds: number;
  exhausted: boolean;
  bonuses: readonly Bonus[];
  aids: readonly Aid[];
}

export function shift(key: string, value: number, rest: Partial<Modifier> = {}): Modifier {
  return modifier(key, value, { label: say(`amake.shift.${key.split(".")[0]}`), ...rest });
}

export function isSubjective({ key }: Modifier): boolean {
  return key === "wounds" || key.endsWith(".strain");
}

function barOn(traits: readonly Trait[]): Phrase | null {
  const spent = traits.find(({ kind, rating }) => kind === "attribute" && rating <= 0);
  if (spent) return say("amake.barred.attribute", { name: spent.label });
  const unknown = traits.find((trait) => untrainedShift(trait) === null);
  return unknown ? say("amake.barred.knowledge", { name: unknown.label }) : null;
}

function shiftsOn(traits: readonly Trait[], { wounds, exhausted, bonuses }: Roller): Modifier[] {
  const stats = traits.flatMap(({ key }) => [`trait.${key}`, `roll.${realmOf(key)}`]);
  const fit = traits.some(({ personal }) => personal) ? FIT : 0;
  return [
    ...traits.map((trait) => shift("untrained", untrainedShift(trait) ?? 0)),
    shift("wounds", wounds),
    shift("exhaustion", exhausted ? EXHAUSTION : 0),
    ...rollModifiers(bonuses, ["roll", "strain", ...stats]),
    shift("suits", fit, { on: false }),
    shift("illSuited", -fit, { on: false }),
  ].filter(({ value }) => value !== 0);
}

/** A Background is rolled by itself: what ails its owner does not touch it, and neither do Willpower and Passions. */
export function checkOf(traits: readonly [Trait] | readonly [Trait, Trait], roller: Roller, house: House): Check {
  const [first, second] = traits;
  const careful = traits.some(({ key, kind }) => kind === "knowledge" || CAREFUL.includes(key));
  return {
    label: second ? say("amake.pair", { first: first.label, second: second.label }) : first.label,
    parts: traits.map(({ label, rating }) => ({ label, value: rating })),
    modifiers: second ? shiftsOn(traits, roller) : [],
    barred: barOn(traits),
    steeled: false,
    determined: false,
    takesWillpower: second !== undefined,
    aids: roller.aids.filter((aid) => aid === "luck" || (second && !(aid === "rage" && careful))),
    spends: [],
    house: {
      criticals: house.isOn("criticals"),
      matched: house.isOn("matched"),
      shiftLimit: house.number("shiftLimit"),
    },
  };
}

export function withShifts(check: Check, ...more: Modifier[]): Check {
  return { ...check, modifiers: [...check.modifiers, ...more.filter(({ value }) => value !== 0)] };
}

export function without(check: Check, ...aids: Aid[]): Check {
  return { ...check, aids: check.aids.filter((aid) => !aids.includes(aid)) };
}

/** What takes back the part of the GM's shifts that is past their limit. It has a switch, as the GM overrules. */
function limitOn(check: Check, adjustments: Adjustments): Modifier[] {
  const given = adjusted(check.modifiers, adjustments, "roll").filter(({ key }) => /^(extra\.|requested$)/.test(key));
  const net = netModifier(given);
  const excess = Math.abs(net) - check.house.shiftLimit;
  return excess > 0 ? [shift("limit", -Math.sign(net) * excess)] : [];
}

/** The modifiers that have a switch. */
export function switchesOf(check: Check, adjustments: Adjustments): Modifier[] {
  return [...check.modifiers.filter((each) => !(check.steeled && isSubjective(each))), ...limitOn(check, adjustments)];
}

/** The shifts as they stand. Those that Willpower overrides are listed, struck out. */
export function shiftsOf(check: Check, adjustments: Adjustments): Modifier[] {
  const ignored = check.modifiers.filter((each) => check.steeled && each.on && isSubjective(each));
  return [
    ...ignored.map((each) => ({ ...each, on: false, overruled: true })),
    ...adjusted(switchesOf(check, adjustments), adjustments, "roll"),
  ];
}
