import * as z from "zod/mini";
import { NOTHING_PENDING } from "../../../savage/rules/advance-picks.ts";
import { ADVANCE_KINDS, type FeatureEntry, MAX_TEXT } from "../../../savage/rules/advances.ts";
import type { BaseArms } from "../../../savage/rules/arms.ts";
import type { Garment } from "../../../savage/rules/numbers.ts";
import { ATTRIBUTES } from "../../../savage/rules/traits.ts";
import type { PowerEntry } from "../../../savage/rules/powers/learning.ts";

export const MAX_BOUGHT = 30;
const MAX_LIST = 30;

const key = z.string().check(z.maxLength(MAX_TEXT));
const keys = z.array(key).check(z.maxLength(MAX_LIST));
const count = z.int().check(z.minimum(0), z.maximum(MAX_BOUGHT));
const rating = z.int().check(z.refine((value) => [0, 4, 6, 8, 10, 12].includes(value)));
const edge = z.object({ kind: z.enum(ADVANCE_KINDS), keys, chosen: key });

export const draftSchema = z.object({
  name: key,
  movement: key,
  origin: key,
  /** Those that earn points. An imprint among them takes the place of a Major one. */
  hindrances: keys,
  /** One for each starting rank above Novice. */
  imprints: keys,
  attributes: z.record(z.enum(ATTRIBUTES), rating.check(z.minimum(4))),
  /** The dice bought with points. */
  skills: z.record(key, rating),
  specialisations: z.array(z.object({ skill: key, name: key })).check(z.maxLength(MAX_LIST)),
  edges: z.array(edge).check(z.maxLength(MAX_LIST)),
  powers: keys,
  /** More helpings of the starting funds. */
  helpings: count,
  basket: z.record(key, count),
  /** A specialisation and an edge that are still being entered. */
  field: key,
  pending: edge,
});

export type Draft = z.infer<typeof draftSchema>;

export function blankDraft(): Draft {
  return {
    name: "",
    movement: "",
    origin: "",
    hindrances: [],
    imprints: [],
    attributes: { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4 },
    skills: {},
    specialisations: [],
    edges: [],
    powers: [],
    helpings: 0,
    basket: {},
    field: "",
    pending: NOTHING_PENDING,
  };
}

export const SHELVES = ["firearm", "melee", "grenade", "cartridges", "kits", "goods"] as const;

/** One lot of something on sale. Its id is its key, or for homebrew its item's id. */
export interface Ware extends Garment {
  id: string;
  img: string;
  text: string;
  shelf: (typeof SHELVES)[number];
  /** Of the whole lot. */
  price: number;
  /** Of one piece. */
  weight: number;
  calibre: string;
  arms?: BaseArms;
}

/** All that is on offer, and the GM's terms. */
export interface Catalogue {
  features: readonly FeatureEntry[];
  wares: readonly Ware[];
  powers?: readonly PowerEntry[];
  /** How many ranks above Novice heroes start at. */
  rank: number;
  funds: number;
  specialisationCost: number;
}
