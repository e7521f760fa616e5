import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, reduced, sumOf } from "../../../core/rules/sum.ts";
import {
  adjustmentBonuses,
  basePart,
  bestWorn,
  halfPart,
  parryOf,
  parryParts,
  runOf,
  scaledBy,
  toughnessParts,
} from "../../savage/rules/numbers.ts";
import { woundPenalty } from "../../savage/rules/traits.ts";
import { BODY_PARTS, type BodyPart } from "./body.ts";
import { type Burden, atLeast, burdenOf, overloadBonuses, slowed, stoppedIfHeavy } from "./burden.ts";
import { type Possession, inUse, isHandWeapon } from "./gear.ts";
import { type LoadLimits, load } from "./load.ts";
import { gearBonuses } from "./words.ts";

/** The derived numbers that a GM, an effect or a declared modifier may adjust. */
export const ADJUSTABLE = [
  "parry",
  "toughness",
  "armor",
  "charisma",
  "pace",
  "run",
  "swim",
  "climb",
  "fly",
  "capacity",
] as const;
export type Adjustable = (typeof ADJUSTABLE)[number];

/** The ratings and size that the formulas read. */
export interface Build {
  size: number;
  strength: number;
  vigor: number;
  fighting: number;
  swimming: number;
  climbing: number;
}

/** A stat block's numbers. They win over the formulas; null leaves one to its formula. */
export interface Printed {
  /** The build they were printed for. Whatever changes it since applies as a difference. */
  build: Build;
  parry: number | null;
  toughness: number | null;
  swim: number | null;
  limits: LoadLimits | null;
}

export interface Body {
  build: Build;
  printed: Printed | null;
  pace: number;
  fly: number | null;
  hide: number;
  wounds: number;
  items: readonly Possession[];
  /** What weighs on it besides its gear, such as a rider. */
  borne?: readonly Part[];
  /** From features other than gear. */
  bonuses: readonly Bonus[];
  adjust: Readonly<Record<Adjustable, number>>;
}

export interface Derived {
  parry: Sum;
  /** Without armour. */
  toughness: Sum;
  charisma: Sum;
  speeds: { pace: Sum; run: Sum; swim: Sum; climb: Sum; fly: Sum | null };
  /** The best worn armour on each part. */
  worn: Record<BodyPart, Part | null>;
  burden: Burden;
  bonuses: Bonus[];
}

type Formula = (build: Build) => [Part, ...Part[]];

const FORMULAS = {
  parry: parryParts,
  toughness: toughnessParts,
  swim: (build) => [basePart(2), halfPart("swimming", build.swimming)],
  climb: (build) => [basePart(2), halfPart("climbing", build.climbing)],
  capacity: (build) => [{ label: say("zhita.load.formula"), value: load({ ...build, carried: 0 }).capacity }],
} satisfies Record<string, Formula>;

function startOf(body: Body, formula: Formula, printed: number | null | undefined): [Part, ...Part[]] {
  if (!body.printed || printed === null || printed === undefined) return formula(body.build);
  const change = sumOf(...formula(body.build)).total - sumOf(...formula(body.printed.build)).total;
  return [
    { label: say("part.printed"), value: printed },
    { label: say("part.changedTraits"), value: change },
  ];
}

/** Swinging with both hands frees a weapon's die from Strength, and leaves its owner open. */
function gripBonuses(items: readonly Possession[]): Bonus[] {
  const gripped = items.some((item) => inUse(item) && item.hands === 2 && item.arms?.die && isHandWeapon(item.arms));
  const label = say("zhita.twoHanded");
  return gripped ? [{ key: "twoHands", label, stat: "parry", value: -1, situational: false }] : [];
}

/** Every computed number of a hero or creature. */
export function derive(body: Body): Derived {
  const { items, printed } = body;
  const bonuses = [...gearBonuses(items), ...gripBonuses(items), ...body.bonuses, ...adjustmentBonuses(body.adjust)];
  const sum = (stat: Adjustable, [first, ...rest]: [Part, ...Part[]]): Sum =>
    sumOf(first, ...rest, ...standing(bonuses, stat));

  const scaled = (whole: Sum, stat: string, round?: (value: number) => number): Sum =>
    scaledBy(whole, standing(bonuses, stat), round);
  const capacity = scaled(sum("capacity", startOf(body, FORMULAS.capacity, printed?.limits?.[0])), "capacityPercent");
  const conjured = standing(bonuses, "loadTimes").map(({ label, value }) => ({ label, value: value * capacity.total }));
  const weighed = burdenOf(items, capacity, printed?.limits ?? null, [...(body.borne ?? []), ...conjured]);
  const burden = atLeast(weighed, standing(bonuses, "overload"));
  const { level } = burden;
  bonuses.push(...overloadBonuses(level));

  const wounds = { label: say("modifier.wounds"), value: woundPenalty(body.wounds) };
  const fly = sum("fly", [basePart(body.fly ?? 0)]);
  const [torso = null, arms = null, legs = null, head = null, eyes = null] = BODY_PARTS.map((part) =>
    bestWorn(items, part),
  );
  // Bonds that take the whole Pace hold as fast in the water and on a wall, and no haste makes up for them.
  const bonds = standing(bonuses, "pacePercent")
    .filter(({ value }) => value <= -100)
    .slice(0, 1);
  const bound = (speed: Sum): Sum => scaledBy(speed, bonds);
  const walk = slowed(reduced(sum("pace", [basePart(body.pace)]), wounds, 1), level);
  const pace = bonds.length > 0 ? bound(walk) : scaled(walk, "pacePercent", Math.floor);
  const climb = bound(stoppedIfHeavy(sum("climb", FORMULAS.climb(body.build)), level));
  const [spider] = standing(bonuses, "wallPacePercent");
  const onWalls = spider && sumOf({ label: spider.label, value: Math.floor((pace.total * spider.value) / 100) });
  return {
    parry: parryOf(sum("parry", startOf(body, FORMULAS.parry, printed?.parry)), bonuses, level === "none"),
    toughness: sum("toughness", startOf(body, FORMULAS.toughness, printed?.toughness)),
    charisma: sum("charisma", [basePart(0)]),
    speeds: {
      pace,
      run: stoppedIfHeavy(runOf(body.pace, bonuses), level),
      swim: bound(slowed(sum("swim", startOf(body, FORMULAS.swim, printed?.swim)), level)),
      climb: onWalls && onWalls.total > climb.total ? onWalls : climb,
      fly: fly.total > 0 ? scaled(slowed(fly, level), "flyPercent", Math.floor) : null,
    },
    worn: { torso, arms, legs, head, eyes },
    burden,
    bonuses,
  };
}

/** By its nature, whatever slows or stops it just now. */
export function onlySwims({ pace, swim }: Derived["speeds"]): boolean {
  const has = ({ parts }: Sum): boolean => parts.some(({ value }) => value > 0);
  return !has(pace) && has(swim);
}

/** What a stat block's numbers would be if it left them to the formulas. */
export function byFormula(build: Build): { parry: number; toughness: number; swim: number } {
  const total = (formula: Formula): number => sumOf(...formula(build)).total;
  return { parry: total(FORMULAS.parry), toughness: total(FORMULAS.toughness), swim: total(FORMULAS.swim) };
}

/** A stat block's own Parry and Toughness, which its weak spots are printed against. */
export function baseline(printed: Printed): { parry: number; toughness: number } {
  const usual = byFormula(printed.build);
  return { parry: printed.parry ?? usual.parry, toughness: printed.toughness ?? usual.toughness };
}
