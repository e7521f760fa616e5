import type { Rank } from "../feature.ts";
import { dieText } from "../traits.ts";

export const REACHES = ["self", "touch", "smarts", "twiceSmarts", "ranged", "any"] as const;
export const AREAS = ["", "small", "medium", "large", "cone", "wall"] as const;
/** The last three are counted by `timeDice`. */
export const TIMES = ["action", "free", "turns", "tenMinutes", "hours"] as const;
/** What keeps a power running. */
export const UPKEEPS = ["", "concentration", "forget", "maintained"] as const;
/** What the duration of a maintained power is counted in. */
export const UNITS = ["rounds", "minutes", "hours"] as const;
export const ROLLS = ["plain", "attack", "deviates", "safe", "unlessPaid", "none"] as const;
/** What the caster names on casting. `options` only opens the dialog, for its variants or the game's own options. */
export const CHOICES = ["", "trait", "weapon", "count", "difficulty", "words", "options"] as const;

export const EFFECT_TYPES = [
  "damage",
  "heal",
  "condition",
  "lasting",
  "recurring",
  "push",
  "scatter",
  "fear",
  "test",
  "note",
  "backfire",
  "special",
] as const;
/** `raise`, `one` and `twoOnes` add to `cast`; the last two go by the resisting dice. `later` waits for a button. */
export const PHASES = ["cast", "raise", "one", "twoOnes", "resisted", "later", "miscast"] as const;
export const RECIPIENTS = ["target", "caster"] as const;
/** `power` is as long as the upkeep lasts. The last four are counted by the effect's dice. */
export const SPANS = [
  "power",
  "ended",
  "turnStart",
  "turnEnd",
  "casterTurn",
  "shaken",
  "rounds",
  "minutes",
  "hours",
  "days",
] as const;

export type Phase = (typeof PHASES)[number];
export type Upkeep = (typeof UPKEEPS)[number];
export type EffectType = (typeof EFFECT_TYPES)[number];

/** A declared modifier that may be greater on a raise. */
export interface PowerModifier {
  stat: string;
  value: number;
  raise: number | null;
  when: string;
}

/** One thing that a power does. Each type reads only the fields that `EFFECT_FIELDS` lists for it. */
export interface Effect {
  type: EffectType;
  when: Phase;
  on: (typeof RECIPIENTS)[number];
  dice: string;
  /** Blank is the same as without a raise. */
  raiseDice: string;
  ignoresArmor: boolean;
  /** A condition, a way to backfire, a special effect, or the caster's attribute that adds its die to damage. */
  key: string;
  lasts: (typeof SPANS)[number];
  /** The traits that shake it off, or that are tested. */
  traits: string[];
  value: number;
  raise: number | null;
  /** `{n}` stands for what its dice show. */
  text: string;
  modifiers: PowerModifier[];
}

export const EFFECT_FIELDS = {
  damage: ["dice", "raiseDice", "key", "value", "ignoresArmor"],
  heal: ["value", "raise", "key"],
  condition: ["key"],
  lasting: ["key", "lasts", "dice", "raiseDice", "traits", "value", "raise", "text", "modifiers"],
  recurring: ["dice", "value", "ignoresArmor", "traits", "key", "text"],
  push: ["dice"],
  scatter: ["dice"],
  fear: [],
  test: ["traits", "value", "raise", "text"],
  note: ["dice", "raiseDice", "text"],
  backfire: ["key"],
  special: ["key"],
} satisfies Record<EffectType, (keyof Effect)[]>;

/** How a power falls on its caster: plainly, with a raise, with its area on them, or in a medium burst round them. */
export const BACKFIRES = ["success", "raise", "centre", "burst"] as const;
/** The key of healing that has no limit of an hour. */
export const ANY_AGE = "anyAge";

/** One way of casting a power. The first is the power itself, and the others are its variants. */
export interface Form {
  key: string;
  name: string;
  text: string;
  rank: Rank;
  cost: number;
  /** For each target, or whatever else is counted, after the first. */
  extraCost: number;
  most: number;
  reach: (typeof REACHES)[number];
  /** The short range, where the reach is `ranged`. */
  range: number;
  area: (typeof AREAS)[number];
  time: (typeof TIMES)[number];
  timeDice: string;
  upkeep: Upkeep;
  /** A maintained power lasts `duration` units, and then `period` more for each payment. */
  unit: (typeof UNITS)[number];
  duration: number;
  period: number;
  /** 0 is the same as without a raise. */
  raisePeriod: number;
  upkeepCost: number;
  extraUpkeep: number;
  /** A second casting adds to the first. */
  stacks: boolean;
  roll: (typeof ROLLS)[number];
  modifier: number;
  bolts: number;
  choice: (typeof CHOICES)[number];
  /** The trait that targets resist with, `arcane` for their own arcane skill, or blank. */
  resist: string;
  opposed: boolean;
  penalty: number;
  raisePenalty: number;
  /** It passes by the undead and machines. */
  livingOnly: boolean;
  /** Its area leaves the caster out. */
  sparesCaster: boolean;
  /** Its area can be moved on later turns. */
  movable: boolean;
  /** A miscast draws on the game's table as well. */
  table: boolean;
  effects: Effect[];
}

export function effect(type: EffectType, rest: Partial<Effect> = {}): Effect {
  const blank = { dice: "", raiseDice: "", key: "", text: "", ignoresArmor: false, value: 0, raise: null };
  return { type, when: "cast", on: "target", lasts: "power", traits: [], modifiers: [], ...blank, ...rest };
}

export function form(rest: Partial<Form> = {}): Form {
  return {
    key: "",
    name: "",
    text: "",
    rank: "novice",
    cost: 1,
    extraCost: 0,
    most: 1,
    reach: "touch",
    range: 12,
    area: "",
    time: "action",
    timeDice: "",
    upkeep: "",
    roll: "plain",
    modifier: 0,
    bolts: 1,
    choice: "",
    resist: "",
    opposed: false,
    penalty: 0,
    raisePenalty: 0,
    unit: "rounds",
    duration: 3,
    period: 1,
    raisePeriod: 0,
    upkeepCost: 1,
    extraUpkeep: 0,
    stacks: false,
    livingOnly: false,
    sparesCaster: false,
    movable: false,
    table: true,
    effects: [],
    ...rest,
  };
}

export function effectsIn({ effects }: Pick<Form, "effects">, ...phases: Phase[]): Effect[] {
  return effects.filter(({ when }) => phases.includes(when));
}

/** Whether it is meant for foes, so that with no target it does not fall on its caster. */
export function isHostile(of: Form): boolean {
  const harms = ({ type, key, on }: Effect): boolean => on === "target" && (type === "damage" || key === "controlled");
  return of.resist !== "" || effectsIn(of, "cast").some(harms);
}

/** Whether anything in it falls on targets, and not only on its caster. */
export function takesTargets(of: Form): boolean {
  return effectsIn(of, "cast").some(({ type, on }) => on === "target" && type !== "test");
}

export function takesLong({ time }: Form): boolean {
  return time !== "action" && time !== "free";
}

/** Puts the caster's dice into its effects: `{smarts*2}` in a text, and the die that damage adds. */
export function personal(of: Form, ratings: Readonly<Record<string, number>>): Form {
  const effects = of.effects.map((each) => {
    const text = each.text.replaceAll(/\{(\w+)(?:\*(\d+))?\}/g, (whole, key: string, times: string | undefined) =>
      Object.hasOwn(ratings, key) ? String((ratings[key] ?? 0) * Number(times ?? 1)) : whole,
    );
    const rating = each.type === "damage" ? ratings[each.key] : undefined;
    if (rating === undefined) return { ...each, text };
    const own = dieText(rating);
    const added = (dice: string): string => [own, dice].filter(Boolean).join("+");
    return { ...each, text, key: "", dice: added(each.dice), raiseDice: each.raiseDice && added(each.raiseDice) };
  });
  return { ...of, effects };
}

export function costOf({ cost, extraCost }: Form, count: number): number {
  return cost + extraCost * Math.max(0, count - 1);
}

export function upkeepCostOf({ upkeepCost, extraUpkeep }: Form, count: number): number {
  return upkeepCost + extraUpkeep * Math.max(0, count - 1);
}

/** Whether the power ends with its caster's attention. */
export function isKept(upkeep: Upkeep): boolean {
  return upkeep === "concentration" || upkeep === "maintained";
}

/** In cells; null where distance does not matter. Smarts counts as its die's number of faces. */
export function reachOf({ reach, range }: Pick<Form, "reach" | "range">, smarts: number): number | null {
  return { self: 0, touch: 1, smarts, twiceSmarts: smarts * 2, ranged: range * 4, any: null }[reach];
}

/** Boost/Lower Trait is resisted only when it lowers, and then its steps go down. */
export function turned(of: Form, lowers: boolean): Form {
  if (!lowers) return { ...of, resist: "" };
  const down = ({ value, raise, ...rest }: PowerModifier): PowerModifier => ({
    ...rest,
    value: -value,
    raise: raise === null ? null : -raise,
  });
  const effects = of.effects.map((each) =>
    each.when === "miscast" ? each : { ...each, key: "weakened", modifiers: each.modifiers.map(down) },
  );
  return { ...of, effects };
}
