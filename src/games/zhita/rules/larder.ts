import { DAY, type Span, WEEK, endingsIn } from "../../../core/rules/time.ts";
import type { Supply } from "./gear.ts";
import { goesOff } from "./supplies.ts";

/** Eggs or heads of one age. */
export interface Batch {
  id: string;
  supply: Supply;
  quantity: number;
  /** When it was laid or killed; for a head over the fire, when it will be dry. */
  since: number;
  drying: boolean;
}

/** What the table is told. */
export const NEWS = ["laid", "eggsSpoiled", "headsSpoiled", "dried"] as const;
export type News = Record<(typeof NEWS)[number], number>;

export interface Ageing {
  spoiled: Batch[];
  dried: Batch[];
  /** The midnights whose eggs are still good. Each has one egg for each hen. */
  clutches: number[];
  news: News;
}

function total(batches: readonly Batch[], supply: Supply): number {
  return batches.filter((batch) => batch.supply === supply).reduce((sum, batch) => sum + batch.quantity, 0);
}

/** What has become of one keeper's supplies by the time `now`. Hens lay at each midnight of `unlived`. */
export function aged(batches: readonly Batch[], hens: number, unlived: Span, now: number): Ageing {
  const spoiled = batches.filter(({ supply, since }) => goesOff(supply, since) <= now);
  const dried = batches.filter(({ drying, since }) => drying && since <= now);
  const midnights = hens > 0 ? endingsIn(unlived, DAY) : 0;
  const good = Math.min(midnights, WEEK / DAY);
  const first = Math.floor(unlived.to / DAY) - good + 1;
  return {
    spoiled,
    dried,
    clutches: Array.from({ length: good }, (_, index) => (first + index) * DAY),
    news: {
      laid: midnights * hens,
      eggsSpoiled: total(spoiled, "egg") + (midnights - good) * hens,
      headsSpoiled: total(spoiled, "freshHead"),
      dried: total(dried, "driedHead"),
    },
  };
}

/** A living hen or rooster that somebody keeps. */
export interface Fowl {
  keeper: string;
  /** Its keeper is a player's character. */
  inParty: boolean;
  rooster: boolean;
}

/** A hen lays if her keeper has a rooster, or if anyone in the party has and she is the party's too. */
export function layingHens(flock: readonly Fowl[], keeper: string): number {
  const served = (hen: Fowl): boolean =>
    flock.some((cock) => cock.rooster && (cock.keeper === hen.keeper || (cock.inParty && hen.inParty)));
  return flock.filter((fowl) => !fowl.rooster && fowl.keeper === keeper && served(fowl)).length;
}
