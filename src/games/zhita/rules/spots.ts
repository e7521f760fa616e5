import type { Aftermath } from "../../savage/rules/aim.ts";
import { BROKEN_LEG, CHOIR_SILENCED, LOOSEN_ACTION, TORN_WING } from "./bestiary/marks.ts";

export const ONE_EYE = "oneEye";
export const BLINDED = "blinded";
export const EYE_HURT = "eyeHurt";
export const EYES_OUT = "eyesOut";
/** `detail` is the id of the item dropped. */
export const DISARMED = "disarmed";
export const LIMPING = "limping";
/** Limping that leaves the run as it is. */
export const HOBBLED = "hobbled";
export const WINDED = "winded";
export const DAZZLED = "dazzled";
export const GROUNDED = "grounded";
export const HEAD_WOUND = "headWound";
export const EYE_WOUND = "eyeWound";

/** The conditions that last until the wounds have healed. */
export const UNTIL_HEALED = [WINDED, DAZZLED, GROUNDED, HEAD_WOUND, EYE_WOUND];

export const SPOT_ACTION = "zhita.spot";

export interface SideEffect {
  on: Aftermath["on"];
  /** The trait rolled against the damage. With one, a failure gives the first condition the victim lacks; without, it gets them all. */
  resist?: string;
  conditions: string[];
  woundFactor?: number;
  /** A kind of card that settles it, in place of the rest. */
  card?: string;
}

/** What a blow at a weak spot can do besides its damage. */
export const SIDE_EFFECTS = {
  loseEye: { on: "hit", resist: "vigor", conditions: [ONE_EYE, BLINDED] },
  hurtEyes: { on: "hit", resist: "vigor", conditions: [EYE_HURT, EYES_OUT] },
  blind: { on: "wound", conditions: [ONE_EYE, BLINDED] },
  dazzle: { on: "wound", resist: "vigor", conditions: [DAZZLED] },
  dropItem: { on: "hit", resist: "strength", conditions: [DISARMED] },
  limp: { on: "hit", conditions: [LIMPING] },
  hobble: { on: "wound", conditions: [HOBBLED] },
  choke: { on: "wound", resist: "vigor", conditions: [WINDED] },
  ground: { on: "wound", conditions: [GROUNDED] },
  tearHarness: { on: "wound", conditions: [], woundFactor: 0 },
  doubleWounds: { on: "wound", conditions: [], woundFactor: 2 },
  dropHeld: { on: "shaken", conditions: [], card: LOOSEN_ACTION },
  releaseOne: { on: "shaken", conditions: [], card: LOOSEN_ACTION },
  loseGrip: { on: "hit", conditions: [], card: LOOSEN_ACTION },
  submerged: { on: "hit", conditions: [] },
  silenceChoir: { on: "wound", resist: "vigor", conditions: [CHOIR_SILENCED] },
  breakLeg: { on: "wound", conditions: [BROKEN_LEG] },
  tearWing: { on: "wound", conditions: [TORN_WING] },
} satisfies Record<string, SideEffect>;

export function sideEffectOf(key: string): SideEffect | undefined {
  return Object.entries<SideEffect>(SIDE_EFFECTS).find(([name]) => name === key)?.[1];
}

/** The attacker picks which hand to strike, by the id of the item in it. That travels after a spot's or effect's key. */
export function withHand(key: string, item: string): string {
  return item ? `${key}@${item}` : key;
}

export function splitHand(called = ""): [key: string, item: string] {
  const [key = "", item = ""] = called.split("@");
  return [key, item];
}
