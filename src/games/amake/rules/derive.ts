import { Arguments } from "../../../core/rules/arguments.ts";
import { DOT, MAX_RATING } from "./traits.ts";

export const BASE_HEALTH = 50;
export const SLOWEST_TEMPO = 7;
export const EXHAUSTION = -10;
/** At this much Health or less a character is unconscious. */
export const LAST_HEALTH = 10;

/** The shift at each Health and above. Below the last rung it is `WORST_SHIFT`. */
export const LADDER = [
  { from: 50, shift: 0 },
  { from: 40, shift: -10 },
  { from: 30, shift: -20 },
  { from: 20, shift: -30 },
];
export const WORST_SHIFT = -50;

export type State = "active" | "unconscious" | "dead";

export interface DeriveInput {
  dexterity: number;
  wits: number;
  stamina: number;
  resolve: number;
  conviction: number;
  dodge: number;
  athletics: number;
  brawl: number;
  /** Current, and possibly negative. */
  health: number;
  /** Current. */
  willpower: number;
  /** The points of Resolve and Conviction that were bought with freebies, and so give no Willpower. */
  freebiePoints?: number;
  /** Willpower bought with freebies. */
  boughtWillpower?: number;
}

export interface Derived {
  maxHealth: number;
  maxWillpower: number;
  /** From wounds and exhaustion together. */
  shift: number;
  defence: number;
  initiative: number;
  speed: number;
  /** The ticks that an unarmed attack takes. */
  tempo: number;
  state: State;
}

export function tensIn(value: number): number {
  return Math.floor(value / DOT);
}

export function halved(value: number): number {
  return Math.max(0, Math.floor(value / 2));
}

export function maxHealthOf(stamina: number): number {
  return tensIn(BASE_HEALTH + stamina / 2) * DOT;
}

export function maxWillpowerOf(
  input: Pick<DeriveInput, "resolve" | "conviction" | "freebiePoints" | "boughtWillpower">,
): number {
  const { resolve, conviction, freebiePoints = 0, boughtWillpower = 0 } = input;
  return Math.max(0, tensIn(resolve + conviction - freebiePoints)) + boughtWillpower;
}

export function woundShift(health: number): number {
  return LADDER.find(({ from }) => health >= from)?.shift ?? WORST_SHIFT;
}

export function stateOf(health: number): State {
  if (health < 0) return "dead";
  return health <= LAST_HEALTH ? "unconscious" : "active";
}

export function tempoOf(dexterity: number, ability: number): number {
  return Math.max(1, SLOWEST_TEMPO - tensIn((dexterity + ability) / 2));
}

const RATINGS = ["dexterity", "wits", "stamina", "resolve", "conviction", "dodge", "athletics", "brawl"] as const;

/** A character's derived values, before Merits and Flaws. */
export function derive(input: DeriveInput): Derived {
  const given = new Arguments("amake.derive", input);
  for (const name of RATINGS) given.number(name, input[name], { min: 0, max: MAX_RATING });
  given.number("health", input.health);
  given.number("willpower", input.willpower, { min: 0 });
  for (const name of ["freebiePoints", "boughtWillpower"] as const) given.number(name, input[name] ?? 0, { min: 0 });

  const { dexterity, health } = input;
  const shift = woundShift(health) + (input.willpower === 0 ? EXHAUSTION : 0);
  return {
    maxHealth: maxHealthOf(input.stamina),
    maxWillpower: maxWillpowerOf(input),
    shift,
    defence: halved(dexterity + input.dodge + shift),
    initiative: halved(dexterity + input.wits + shift),
    speed: tensIn(dexterity + input.athletics),
    tempo: tempoOf(dexterity, input.brawl),
    state: stateOf(health),
  };
}
