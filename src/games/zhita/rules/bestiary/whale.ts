import type { Bonus } from "../../../../core/rules/bonuses.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { halfOf, stepped } from "../../../savage/rules/traits.ts";
import type { WeakSpot } from "../body.ts";

export const PLACES = ["head", "front", "rear", "tail"] as const;
export type Place = (typeof PLACES)[number];

/** The bestiary entry of each part. */
export const PART_KEYS: Record<Place, string> = {
  head: "whale-head",
  front: "whale-body",
  rear: "whale-body",
  tail: "whale-tail",
};

/** By the face of a d20. */
export const MODIFIER_TABLE = [
  "glow",
  "choir",
  "tentacles",
  "bone",
  "bone",
  "shell",
  "shell",
  "fins",
  "grace",
  "mane",
  "turtles",
  "arms",
  "legs",
  "heart",
  "heart",
  "wings",
  "metal",
  "needles",
  "eyes",
  "muscles",
];
export const MODIFIERS = [...new Set(MODIFIER_TABLE)];

/** The key of the ability that a modifier is. */
export function modifierKey(modifier: string): string {
  return `whale-${modifier}`;
}

/** The modifiers on each part that is still there. */
export type Anatomy = Partial<Record<Place, readonly string[]>>;

/** One part, with what the rules of the others need to know of it. */
export interface Segment {
  place: Place;
  anatomy: Anatomy;
}

const isBody = (place: Place): boolean => place === "front" || place === "rear";
const own = ({ place, anatomy }: Segment, modifier: string): boolean => anatomy[place]?.includes(modifier) ?? false;
const countOf = ({ anatomy }: Segment, modifier: string): number =>
  PLACES.flatMap((place) => anatomy[place] ?? []).filter((each) => each === modifier).length;

const RUN = 6;

/** Pace or Fly, of which each wound to the limbs takes half. */
const speedAfter = (wounds: number): number => Math.max(0, 8 - 4 * wounds);

interface State {
  /** Its stored ratings. */
  fighting: number;
  vigor: number;
  /** Wounds to the wings of both bodies. */
  tornWings: number;
  /** Wounds to its own legs. */
  brokenLegs: number;
}

/** What a part's numbers gain from the whole whale, beyond what its own modifiers declare. */
export function whaleBonuses(segment: Segment, { fighting, vigor, tornWings, brokenLegs }: State): Bonus[] {
  const head = segment.place === "head";
  const byFormula = (rating: number, steps: number): number => halfOf(stepped(rating, steps)) - halfOf(rating);
  const gains: Record<string, Record<string, number> | false> = {
    bone: head && { "step.intimidation": countOf(segment, "bone") + Number(own(segment, "bone")) },
    fins: { swim: 2 * countOf(segment, "fins") },
    legs: countOf(segment, "legs") > 0 && { pace: speedAfter(brokenLegs), run: RUN },
    wings: countOf(segment, "wings") > 0 && { fly: speedAfter(tornWings) },
    // The book gives the whole gain, of which the better die has brought a part already.
    grace: own(segment, "grace") && { parry: 2 - byFormula(fighting, 2) },
    muscles: own(segment, "muscles") && { toughness: 1 - byFormula(vigor, 1) },
    eyes: own(segment, "eyes") && {
      "least.smarts": head ? 12 : 8,
      "least.spirit": head ? 12 : 10,
      "least.magic": head ? 12 : 10,
    },
  };
  return Object.entries(gains).flatMap(([modifier, stats]) =>
    Object.entries(stats || {})
      .filter(([, value]) => value !== 0)
      .map(([stat, value]) => {
        const label = say(`bestiary.whale.modifier.${modifier}`);
        return { key: modifierKey(modifier), label, stat, value, situational: false };
      }),
  );
}

/** The weak spots that modifiers add to a part, relative to its own numbers. */
export function whaleSpots(segment: Segment, base: { size: number; parry: number; toughness: number }): WeakSpot[] {
  const { place } = segment;
  const printed: [key: string, has: boolean, size: number, parry: number, toughness: number, sideEffect: string][] = [
    ["choir", own(segment, "choir"), 2, base.parry + 2, base.toughness - 2, "silenceChoir"],
    ["tentacles", own(segment, "tentacles"), 4, 10, 8, "releaseOne"],
    ["arms", own(segment, "arms"), 2, 7, 12, "loseGrip"],
    ["legs", place === "rear" && countOf(segment, "legs") > 0, 2, 7, 12, "breakLeg"],
    ["wings", isBody(place) && countOf(segment, "wings") > 0, 2, 7, 12, "tearWing"],
    ["eyes", isBody(place) && own(segment, "eyes"), 0, 10, 8, "dazzle"],
  ];
  return printed
    .filter(([, has]) => has)
    .map(([key, , size, parry, toughness, sideEffect]) => ({
      key,
      name: say(`bestiary.whale.modifier.${key}`),
      effect: say(`bestiary.whale.spot.${key}`),
      size: size - base.size,
      parry: parry - base.parry,
      toughness: toughness - base.toughness,
      hide: 0,
      part: key === "eyes" ? "eyes" : null,
      sideEffect,
    }));
}

const LIMBS: Record<string, string[]> = {
  tentacles: ["tentacle-grab", "tentacle-crush"],
  mane: ["mane-flare"],
  turtles: ["raise-turtles"],
  arms: ["arm-claws", "arm-grab"],
};

/** The keys of the attacks and abilities that its own modifiers bring a part. */
export function limbsOf({ place, anatomy }: Segment): string[] {
  return [...new Set(anatomy[place]?.flatMap((modifier) => LIMBS[modifier] ?? []))];
}

const INBORN_POWERS = ["slow", "healing", "smite", "boost-trait"];
const POWERS: Record<string, string[]> = {
  glow: ["suggestion", "invisibility", "foresight", "damage-field"],
  mane: ["breeze", "bolt", "blast"],
  heart: ["fear", "dispel", "telekinesis", "blind"],
  legs: ["burst", "meld"],
};

/** The keys of the powers that modifiers bring a part. The head has its first four without them. */
export function powersOf(segment: Segment, onLand: boolean): string[] {
  const added = Object.entries(POWERS).flatMap(([modifier, powers]) =>
    countOf(segment, modifier) > 0 && (onLand || modifier !== "legs") ? powers : [],
  );
  if (segment.place === "head") return added;
  return own(segment, "eyes") ? [...INBORN_POWERS, ...added] : [];
}

/** Whether the whole whale goes down with this part. */
export function isVital(segment: Segment): boolean {
  return segment.place === "head" || own(segment, "heart");
}

export function hasMind(segment: Segment): boolean {
  return own(segment, "eyes");
}
