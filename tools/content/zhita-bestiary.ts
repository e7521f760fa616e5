/** The schemas of what Zhita's creatures attack and do with. */
import * as z from "zod";
import { ATTRIBUTES } from "../../src/games/savage/rules/traits.ts";
import {
  ABILITY_TRIGGERS,
  ATTACK_TRIGGERS,
  EFFECT_AREAS,
  MOMENTA,
} from "../../src/games/zhita/rules/bestiary/ability.ts";
import { SKILLS } from "../../src/games/zhita/rules/skills.ts";
import type { Color } from "../art.ts";
import { count, formula } from "./common.ts";
import { rating } from "./savage.ts";

export const KINGDOM_COLORS: Record<string, Color> = { grasses: "sea", birds: "clay", zhit: "ink" };

const trait = z.enum([...ATTRIBUTES, ...Object.keys(SKILLS)]);

const effect = z
  .strictObject({
    area: z.enum(EFFECT_AREAS),
    reach: count,
    maxSize: z.int(),
    resist: trait,
    modifier: z.int(),
    opposed: trait,
    rating,
    damage: formula,
    fire: z.boolean(),
    poison: z.boolean(),
    fear: z.boolean(),
    condition: z.string(),
    maxHeld: count,
  })
  .partial();

export const abilityEffect = effect.extend({ trigger: z.enum(ABILITY_TRIGGERS) }).optional();

export const attackFields = {
  addsStrength: z.boolean(),
  damage: formula,
  reach: count.optional(),
  ap: count.optional(),
  sweeps: z.boolean().optional(),
  heavy: z.boolean().optional(),
  rating: rating.optional(),
  momentum: z.enum(MOMENTA).optional(),
  momentumCells: count.optional(),
  squeezes: z.boolean().optional(),
  effect: effect.extend({ trigger: z.enum(ATTACK_TRIGGERS) }).optional(),
};
