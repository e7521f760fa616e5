import * as z from "zod/mini";
import type { Merit } from "../merits.ts";
import { GROUPS, MAX_RATING, REALMS } from "../traits.ts";

export const MAX_TEXT = 200;
const MAX_LIST = 100;

export const PASSIONS = ["fear", "rage", "noble"] as const;
/** What says who a character is, in words. */
export const DESCRIPTORS = ["obsession", ...PASSIONS, "personality"] as const;
export type Descriptor = (typeof DESCRIPTORS)[number];

const text = z.string().check(z.maxLength(MAX_TEXT));
const points = z.record(text, z.int().check(z.minimum(0), z.maximum(MAX_RATING)));
const order = <Key extends string>(keys: readonly Key[]): z.ZodMiniType<Key[]> =>
  z.array(z.enum(keys)).check(
    z.length(keys.length),
    z.refine((list) => new Set(list).size === keys.length),
  );

export const draftSchema = z.object({
  name: text,
  person: z.record(z.enum(DESCRIPTORS), text),
  /** From the largest budget to the smallest. */
  realms: order(REALMS),
  groups: order(GROUPS),
  /** Points from the budgets, by the key of an Attribute or Ability, or the id of an Art. */
  points,
  /** Points bought with freebies, by the same keys; also of Power, and of Willpower. */
  bought: points,
  /** The points in each Merit and Flaw taken. */
  merits: points,
  /** The Attribute that a Flaw lowers. */
  chosen: text,
  supernatural: z.boolean(),
  gear: z.array(text).check(z.maxLength(MAX_LIST)),
});

export type Draft = z.infer<typeof draftSchema>;

export function blankDraft(): Draft {
  return {
    name: "",
    person: { obsession: "", fear: "", rage: "", noble: "", personality: "" },
    realms: [...REALMS],
    groups: [...GROUPS],
    points: {},
    bought: {},
    merits: {},
    chosen: "",
    supernatural: false,
    gear: [],
  };
}

export interface Listing {
  id: string;
  name: string;
  img: string;
  text: string;
}

export interface Catalogue {
  merits: readonly Merit[];
  arts: readonly Listing[];
  /** A weapon has the Ability that it is used with. */
  gear: readonly (Listing & { ability: string | null })[];
}
