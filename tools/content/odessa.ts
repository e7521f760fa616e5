import * as z from "zod";
import { BEINGS, cellsAcross } from "../../src/games/odessa/rules/beings.ts";
import { STARTING_CHIPS } from "../../src/games/odessa/rules/chips.ts";
import { ARMOR_PARTS } from "../../src/games/odessa/rules/derive.ts";
import { CALIBRES } from "../../src/games/odessa/rules/gear.ts";
import { KIT_SKILLS, SKILLS } from "../../src/games/odessa/rules/skills.ts";
import { BEARINGS } from "../../src/games/odessa/rules/society.ts";
import { STAT_GROUPS } from "../../src/games/odessa/rules/stats.ts";
import { WEAPON_KINDS, WEAPON_PROPERTIES } from "../../src/games/savage/rules/arms.ts";
import { ATTRIBUTES } from "../../src/games/savage/rules/traits.ts";
import type { Color } from "../art.ts";
import { DISPOSITION, count, declaredModifiers, formula, token } from "./common.ts";
import type { EntryType } from "./entry.ts";
import { featureType, rating } from "./savage.ts";
import { CHOSEN_STEP, POWER_STAT_GROUPS } from "../../src/games/odessa/rules/gifts/stats.ts";
import { powerType } from "./powers.ts";

const NEUTRAL = 0;

const modifiers = declaredModifiers(Object.values(STAT_GROUPS).flat(), [...STAT_GROUPS.attacks, ...STAT_GROUPS.rolls]);

const ware = z.strictObject({
  weight: z.number().min(0),
  price: z.number().min(0),
  quantity: count.optional(),
  carry: z.enum(["worn", "oneHand", "twoHands"]).optional(),
  modifiers,
});

const weapon = ware.extend({
  category: z.enum(WEAPON_KINDS),
  damage: formula,
  range: count.optional(),
  reach: count.optional(),
  ap: count.optional(),
  parry: z.int().optional(),
  rof: count.optional(),
  shots: count.default(0),
  calibre: z.enum(CALIBRES).optional(),
  minStrength: z.literal([6, 8, 10, 12]).optional(),
  blast: count.optional(),
  properties: z.array(z.enum(WEAPON_PROPERTIES)).optional(),
});

const actor = z.strictObject({
  attributes: z.record(z.enum(ATTRIBUTES), rating),
  skills: z.partialRecord(z.enum(Object.keys(SKILLS)), rating),
  money: count.optional(),
  chips: count.optional(),
  bearing: z.enum(BEARINGS).optional(),
});

const body = { size: z.int().default(0), pace: count.optional(), hide: count.optional(), seats: count.optional() };

const creature = actor.extend({
  ...body,
  being: z.enum(BEINGS),
  wildCard: z.boolean().default(false),
  official: z.boolean().optional(),
  swim: count.optional(),
  fly: count.optional(),
});

/** Whatever can be ridden starts on nobody's side. */
function unlinked({ size = 0, seats }: Record<string, unknown>): object {
  const cells = cellsAcross(Number(size));
  const disposition = seats ? NEUTRAL : DISPOSITION.hostile;
  return { ...token, actorLink: false, appendNumber: true, disposition, width: cells, height: cells };
}

const features = featureType(Object.keys(SKILLS), modifiers);
const INKS: Record<string, Color> = { red: "clay", white: "deep", green: "sea", black: "ink" };

export const odessaTypes: Record<string, EntryType> = {
  odessaHero: {
    schema: actor,
    color: () => "sea",
    token: () => ({ ...token, actorLink: true, disposition: DISPOSITION.friendly, sight: { enabled: true } }),
  },
  odessaCreature: {
    schema: creature.transform((each) => ({ ...each, chips: each.wildCard ? STARTING_CHIPS : 0 })),
    color: ({ being }) => (being === "human" ? "clay" : being === "animal" ? "ink" : "deep"),
    token: unlinked,
  },
  odessaVehicle: { schema: z.strictObject({ ...body, hull: count }), color: () => "ink", token: unlinked },
  odessaWeapon: { schema: weapon.transform((each) => ({ ...each, loaded: each.shots })), color: () => "clay" },
  odessaGoods: {
    schema: ware.extend({
      calibre: z.enum(CALIBRES).optional(),
      kit: z.enum(KIT_SKILLS).optional(),
      armor: count.optional(),
      covers: z.array(z.enum(ARMOR_PARTS)).optional(),
    }),
    color: () => "deep",
  },
  odessaAttack: {
    schema: z.strictObject({
      addsStrength: z.boolean().default(true),
      damage: formula,
      reach: count.optional(),
      ap: count.optional(),
    }),
    color: () => "clay",
  },
  odessaAbility: { schema: z.strictObject({ modifiers }), color: () => "ink" },
  odessaPower: powerType([...Object.values(POWER_STAT_GROUPS).flat(), CHOSEN_STEP]),
  odessaFeature: { ...features, color: (system) => INKS[String(system.key)] ?? features.color(system) },
};
