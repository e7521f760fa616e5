import * as z from "zod";
import { ABILITIES, MAX_SCORE, MIN_SCORE } from "../../src/games/oldschool/rules/abilities.ts";
import { INFLICTED } from "../../src/games/oldschool/rules/conditions.ts";
import { PICKS } from "../../src/games/oldschool/rules/feats.ts";
import { ARMOR_CATEGORIES, PROPERTIES, WEAPON_CATEGORIES, WEIGHTS } from "../../src/games/oldschool/rules/loadout.ts";
import { SKILLS } from "../../src/games/oldschool/rules/skills.ts";
import { SPELL_AIMS, SPELL_DEFENCES } from "../../src/games/oldschool/rules/spell.ts";
import { DAMAGE_TYPES, STATS, SWITCHABLE_STATS } from "../../src/games/oldschool/rules/stats.ts";
import { TIERS } from "../../src/games/oldschool/rules/tiers.ts";
import { DISPOSITION, count, declaredModifiers, formula, token } from "./common.ts";
import { type EntryType, bilingual } from "./entry.ts";

const BAR_FOR_OWNER = 40;

const modifiers = declaredModifiers(STATS, SWITCHABLE_STATS);
const skill = z.enum(SKILLS);
const flag = z.boolean().optional();
const die = z.strictObject({ level1: count }).optional();

const gear = z.strictObject({ quantity: count.optional(), carry: z.enum(["worn", "oneHand", "twoHands"]).optional() });

const arms = {
  category: z.enum(WEAPON_CATEGORIES).optional(),
  damage: formula.optional(),
  damageType: z.enum(DAMAGE_TYPES).optional(),
  critical: z.int().min(2).max(20).optional(),
  attack: z.int().optional(),
  range: count.optional(),
  properties: z.array(z.enum(PROPERTIES)).optional(),
};

const withBar = { ...token, displayBars: BAR_FOR_OWNER, bar1: { attribute: "hp" } };

export const oldschoolTypes: Record<string, EntryType> = {
  oldschoolHero: {
    schema: z.strictObject({
      abilities: z.record(z.enum(ABILITIES), z.int().min(MIN_SCORE).max(MAX_SCORE)),
      hitDice: die,
      hitRolls: die,
      background: bilingual,
      backgroundSkill: skill,
      extraSkills: z.array(skill),
      languages: bilingual,
      frontLiner: flag,
    }),
    color: () => "deep",
    token: () => ({ ...withBar, actorLink: true, disposition: DISPOSITION.friendly, sight: { enabled: true } }),
  },
  oldschoolCreature: {
    schema: z.strictObject({
      tier: z.enum(TIERS),
      role: z.enum(["companion", "familiar"]).optional(),
      own: z.strictObject({ attack: z.int() }).optional(),
      abilities: z.partialRecord(z.enum(ABILITIES), count).optional(),
      pace: count.optional(),
      frontLiner: flag,
      known: flag,
    }),
    color: ({ role, tier }) => (role ? "sea" : tier === "weak" || tier === "average" ? "clay" : "ink"),
    token: ({ role }) =>
      role
        ? { ...withBar, actorLink: true, disposition: DISPOSITION.friendly }
        : { ...withBar, actorLink: false, appendNumber: true, disposition: DISPOSITION.hostile },
  },
  oldschoolWeapon: { schema: gear.extend({ ...arms, reload: count.optional() }), color: () => "deep" },
  oldschoolAttack: { schema: z.strictObject(arms), color: () => "clay" },
  oldschoolArmor: {
    schema: gear.extend({
      category: z.enum(ARMOR_CATEGORIES),
      bonus: count,
      maxDex: count.optional(),
      heft: z.enum(WEIGHTS),
      uses: count.optional(),
    }),
    color: () => "sea",
  },
  oldschoolSundry: {
    schema: gear.extend({ use: z.enum(["firstAid", "poison", "trap"]).optional(), detail: bilingual.optional() }),
    color: () => "ink",
  },
  oldschoolFeat: {
    schema: z.strictObject({
      modifiers,
      times: count.optional(),
      pick: z.enum(PICKS).optional(),
      chosen: z.string().optional(),
      needsSkill: skill.optional(),
      needsFeat: z.string().optional(),
    }),
    color: () => "deep",
    references: ({ needsFeat }) => (typeof needsFeat === "string" ? [needsFeat] : []),
  },
  oldschoolTrait: { schema: z.strictObject({ modifiers }), color: () => "ink" },
  oldschoolSpell: {
    schema: z.strictObject({
      source: z.literal("ownSlot").optional(),
      prepared: flag,
      rounds: count,
      aim: z.enum(SPELL_AIMS),
      defence: z.enum(SPELL_DEFENCES),
      radius: count.optional(),
      damage: formula.optional(),
      damageType: z.enum(DAMAGE_TYPES).optional(),
      healing: formula.optional(),
      condition: z.enum(INFLICTED).optional(),
      duration: count.optional(),
      modifiers,
      words: bilingual,
      gesture: bilingual,
      language: bilingual,
    }),
    color: () => "clay",
  },
  oldschoolBackground: { schema: z.strictObject({ skill }), color: () => "sea" },
  oldschoolKit: {
    schema: z.strictObject({
      /** How many of each, by its key. */
      contents: z
        .record(z.string(), count)
        .transform((all) => Object.entries(all).map(([entry, quantity]) => ({ entry, quantity }))),
      arms: z.literal([1, 2]),
      weapons: z.array(z.string()),
      armors: z.array(z.string()),
      frontLiner: flag,
    }),
    color: () => "ink",
  },
};
