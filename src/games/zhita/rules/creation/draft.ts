import * as z from "zod/mini";
import { NOTHING_PENDING } from "../../../savage/rules/advance-picks.ts";
import { ADVANCE_KINDS, FIELD, type FeatureEntry, MAX_TEXT } from "../../../savage/rules/advances.ts";
import { ATTRIBUTES } from "../../../savage/rules/traits.ts";
import { MAX_NAME } from "../forge/true-name.ts";
import { type Possession, TERRAINS } from "../gear.ts";
import type { PowerEntry } from "../../../savage/rules/powers/learning.ts";

export const MAX_COUNT = 30;
const MAX_LIST = 30;

const key = z.string().check(z.maxLength(FIELD.length + MAX_TEXT));
const keys = z.array(key).check(z.maxLength(MAX_LIST));
/** The id of a thing made to order holds its true name. */
const wareId = z.string().check(z.maxLength(MAX_NAME));
const counts = z.record(wareId, z.int().check(z.minimum(0), z.maximum(MAX_COUNT)));
const rating = z.int().check(z.refine((value) => [0, 4, 6, 8, 10, 12].includes(value)));
const advance = z.object({ kind: z.enum(ADVANCE_KINDS), keys, chosen: wareId });

export const draftSchema = z.object({
  name: key,
  race: key,
  calling: key,
  attributes: z.record(z.enum(ATTRIBUTES), rating.check(z.minimum(4))),
  /** The dice bought with points. */
  skills: z.record(key, rating),
  freeSkills: keys,
  hindrances: keys,
  advances: z.array(advance).check(z.maxLength(MAX_LIST)),
  /** Those chosen; a gift's own come with it. */
  powers: z._default(keys, []),
  terrain: z.enum(TERRAINS),
  basket: counts,
  animals: counts,
  /** A hen or rooster among the animals that is the pet. */
  petFowl: z.optional(key),
  /** A field of Knowledge and an advance that are still being entered. */
  field: key,
  pending: advance,
});

export type Draft = z.infer<typeof draftSchema>;

export function blankDraft(): Draft {
  return {
    name: "",
    race: "",
    calling: "",
    attributes: { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4 },
    skills: {},
    freeSkills: [],
    hindrances: [],
    advances: [],
    powers: [],
    terrain: "forest",
    basket: {},
    animals: {},
    field: "",
    pending: NOTHING_PENDING,
  };
}

/** Something made that may be on sale. Its id is its key, or for homebrew its item's id. */
export interface Ware extends Possession {
  img: string;
  text: string;
  category: string;
  complexity: Record<Draft["terrain"], number>;
}

export interface Catalogue {
  features: readonly FeatureEntry[];
  wares: readonly Ware[];
  powers: readonly PowerEntry[];
}
