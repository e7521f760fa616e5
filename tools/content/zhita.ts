import * as z from "zod";
import { OWN_ATTACK_STATS } from "../../src/games/savage/rules/stats.ts";
import { ATTRIBUTES } from "../../src/games/savage/rules/traits.ts";
import { BODY_PARTS, KINGDOMS, cellsAcross } from "../../src/games/zhita/rules/body.ts";
import { attemptName } from "../../src/games/zhita/rules/forge/true-name.ts";
import {
  ARMOR_CATEGORIES,
  ARMOR_WORDS,
  ARMS_CATEGORIES,
  ARMS_WORDS,
  PROPERTIES,
  SUPPLIES,
} from "../../src/games/zhita/rules/gear.ts";
import { SKILLS } from "../../src/games/zhita/rules/skills.ts";
import { SIDE_EFFECTS } from "../../src/games/zhita/rules/spots.ts";
import { POWER_STAT_GROUPS, STATS, SWITCHABLE_STATS } from "../../src/games/zhita/rules/stats.ts";
import { DISPOSITION, count, declaredModifiers, token } from "./common.ts";
import { type EntryType, bilingual } from "./entry.ts";
import { featureType, rating } from "./savage.ts";
import { powerType } from "./powers.ts";
import { KINGDOM_COLORS, abilityEffect, attackFields } from "./zhita-bestiary.ts";

const ownerModifiers = declaredModifiers(STATS, SWITCHABLE_STATS);

const modifiers = z
  .array(z.strictObject({ stat: z.enum(OWN_ATTACK_STATS), value: z.int(), when: bilingual }))
  .optional();

const gear = z.strictObject({
  weight: z.number().min(0),
  quantity: count.optional(),
  carry: z.enum(["worn", "oneHand", "twoHands"]).optional(),
});

const crafted = gear.extend({
  /** Forest, Mountains, Coast. */
  complexity: z.tuple([count, count, count]).transform(([forest, mountains, coast]) => ({ forest, mountains, coast })),
  trueName: z
    .string()
    .refine((text) => !attemptName(text).fault, "is not a legal true name")
    .optional(),
});

const actor = z.strictObject({
  kingdom: z.enum(KINGDOMS),
  attributes: z.record(z.enum(ATTRIBUTES), rating),
  skills: z.partialRecord(z.enum(Object.keys(SKILLS)), rating),
});

const weakSpot = z.strictObject({
  name: bilingual,
  effect: bilingual.optional(),
  size: z.int(),
  parry: count,
  toughness: count,
  hide: count.optional(),
  part: z.enum(BODY_PARTS).optional(),
  sideEffect: z.enum(Object.keys(SIDE_EFFECTS)).optional(),
});

export const zhitaTypes: Record<string, EntryType> = {
  zhitaHero: {
    schema: actor,
    color: () => "sea",
    token: () => ({ ...token, actorLink: true, disposition: DISPOSITION.friendly, sight: { enabled: true } }),
  },
  zhitaCreature: {
    schema: actor.extend({
      size: z.int(),
      mass: count,
      wildCard: z.boolean().optional(),
      known: z.boolean(),
      woundLimit: count.optional(),
      wildness: count.optional(),
      parry: count,
      toughness: count,
      hide: count.optional(),
      pace: count,
      swim: count,
      fly: count.optional(),
      limits: z.tuple([count, count, count]).transform(([none, light, medium]) => ({ none, light, medium })),
      weakSpots: z.array(weakSpot),
    }),
    color: ({ kingdom }) => KINGDOM_COLORS[String(kingdom)] ?? "deep",
    token({ size }) {
      const cells = cellsAcross(Number(size));
      return {
        ...token,
        actorLink: false,
        appendNumber: true,
        disposition: DISPOSITION.hostile,
        width: cells,
        height: cells,
      };
    },
  },
  zhitaArms: {
    schema: crafted.extend({
      category: z.enum(ARMS_CATEGORIES),
      die: z.literal([0, 4, 6, 8, 10, 12]),
      ammunition: z.literal([4, 6, 8]).optional(),
      reach: count.optional(),
      range: count.optional(),
      ap: count.optional(),
      reload: count.optional(),
      properties: z.array(z.enum(PROPERTIES)).optional(),
      words: z.array(z.enum(ARMS_WORDS)).optional(),
    }),
    color: () => "clay",
  },
  zhitaArmor: {
    schema: crafted.extend({
      category: z.enum(ARMOR_CATEGORIES),
      armor: count.optional(),
      covers: z.array(z.enum(BODY_PARTS)).optional(),
      fits: z.int().optional(),
      words: z.array(z.enum(ARMOR_WORDS)).optional(),
    }),
    color: () => "sea",
  },
  zhitaSupply: { schema: gear.extend({ supply: z.enum(SUPPLIES) }), color: () => "ink" },
  zhitaAttack: {
    schema: z.strictObject({ ...attackFields, modifiers }),
    color: () => "clay",
  },
  zhitaAbility: {
    schema: z.strictObject({
      use: z.enum(["action", "free"]).optional(),
      effect: abilityEffect,
      modifiers: ownerModifiers,
    }),
    color: () => "ink",
  },
  zhitaPower: powerType(Object.values(POWER_STAT_GROUPS).flat()),
  zhitaFeature: featureType(Object.keys(SKILLS), ownerModifiers),
};
