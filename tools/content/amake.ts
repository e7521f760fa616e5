import * as z from "zod";
import { FIGHTING } from "../../src/games/amake/rules/attack.ts";
import { DESCRIPTORS } from "../../src/games/amake/rules/creation/draft.ts";
import { MERIT_KINDS } from "../../src/games/amake/rules/merits.ts";
import { MAX_MARKS, SEVERITIES } from "../../src/games/amake/rules/sanity.ts";
import { STATS, SWITCHABLE_STATS } from "../../src/games/amake/rules/stats.ts";
import { ABILITIES, ATTRIBUTES, MAX_RATING, POWER, STEP } from "../../src/games/amake/rules/traits.ts";
import { DISPOSITION, count, declaredModifiers, token } from "./common.ts";
import { type EntryType, bilingual } from "./entry.ts";

const BARS_FOR_OWNER = 40;

const rating = count.max(MAX_RATING).multipleOf(STEP);
const marks = count.max(MAX_MARKS);
const modifiers = declaredModifiers(STATS, SWITCHABLE_STATS);

const actor = z.strictObject({
  person: z.partialRecord(z.enum(DESCRIPTORS), bilingual),
  attributes: z.partialRecord(z.enum(ATTRIBUTES), rating),
  abilities: z.partialRecord(z.enum(ABILITIES), rating),
  personal: z.array(z.strictObject({ ability: z.enum(ABILITIES), name: bilingual, penumbra: bilingual })).optional(),
  willpower: count,
  sanity: z.strictObject({ failed: marks, hardened: marks, psychoses: count }).partial().optional(),
  freebies: z.partialRecord(z.enum([...ATTRIBUTES, ...ABILITIES, POWER, "willpower", "merits"]), count).optional(),
  supernatural: z.boolean().optional(),
  power: rating.optional(),
});

const arms = z.strictObject({
  ability: z.enum(FIGHTING),
  bonus: count.optional(),
  cap: count.optional(),
  delay: count,
});

const requirement = z.union([
  z.strictObject({ trait: z.enum([...ATTRIBUTES, ...ABILITIES]), rating }),
  z.strictObject({ merit: z.string() }),
]);

const merit = z.strictObject({
  kind: z.enum(MERIT_KINDS),
  points: rating,
  maxPoints: rating.optional(),
  creationOnly: z.boolean().optional(),
  requirements: z.array(requirement).default([]),
  chosen: z.enum(ATTRIBUTES).optional(),
  modifiers,
});

const withBar = { ...token, bar1: { attribute: "health" }, displayBars: BARS_FOR_OWNER };

export const amakeTypes: Record<string, EntryType> = {
  amakeHero: {
    schema: actor,
    color: () => "sea",
    token: () => ({ ...withBar, actorLink: true, disposition: DISPOSITION.friendly, sight: { enabled: true } }),
  },
  amakeExtra: {
    schema: actor.extend({ stress: marks.optional() }),
    color: ({ supernatural }) => (supernatural ? "clay" : "deep"),
    token: () => ({ ...withBar, actorLink: false, appendNumber: true, disposition: DISPOSITION.hostile }),
  },
  amakeWeapon: {
    schema: arms.extend({
      blade: z.boolean().optional(),
      drawn: z.literal(1).optional(),
      shots: count.optional(),
      loaded: count.optional(),
      spare: count.optional(),
    }),
    color: () => "clay",
  },
  amakeAttack: { schema: arms, color: () => "clay" },
  amakeKit: {
    schema: z.strictObject({ melee: count, firearms: count, carry: z.literal("worn").optional() }),
    color: () => "deep",
  },
  amakeMerit: {
    schema: merit,
    color: ({ kind }) => (kind === "flaw" ? "clay" : "deep"),
    references: (system) => merit.parse(system).requirements.flatMap((each) => ("merit" in each ? each.merit : [])),
  },
  amakeArt: {
    schema: z.strictObject({
      rating: rating.optional(),
      gifts: z.array(z.strictObject({ name: bilingual, text: bilingual })),
    }),
    color: () => "deep",
  },
  amakePsychosis: { schema: z.strictObject({ severity: z.enum(SEVERITIES) }), color: () => "ink" },
};
