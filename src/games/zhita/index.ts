import type { GameDefinition } from "../../core/game-definition.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { FeatureModel } from "../savage/models/feature.ts";
import { PowerModel } from "../savage/models/power.ts";
import { SidesModel } from "../savage/models/sides.ts";
import { SUPPLY_ICONS } from "./models/catalogue.ts";
import { conditions } from "./conditions.ts";
import { CreatureModel } from "./models/creature.ts";
import { HeroModel } from "./models/hero.ts";
import { ArmorModel, ArmsModel } from "./models/items.ts";
import { ZhitaAbilityModel, ZhitaAttackModel } from "./models/natural.ts";
import { SupplyModel } from "./models/supply.ts";
import { ZhitaCreatureSheet, ZhitaFeatureSheet, ZhitaHeroSheet, ZhitaItemSheet, ZhitaPowerSheet } from "./sheets.ts";

export const zhita: GameDefinition = {
  key: "zhita",
  img: tokenPath("sperm-whale"),
  actors: {
    zhitaHero: { model: HeroModel, sheet: ZhitaHeroSheet, img: tokenPath("tribal-mask") },
    zhitaCreature: { model: CreatureModel, sheet: ZhitaCreatureSheet, img: tokenPath("paw-print") },
  },
  items: {
    zhitaArms: { model: ArmsModel, sheet: ZhitaItemSheet, img: iconPath("stone-axe") },
    zhitaArmor: { model: ArmorModel, sheet: ZhitaItemSheet, img: iconPath("leather-armor") },
    zhitaSupply: { model: SupplyModel, sheet: ZhitaItemSheet, img: SUPPLY_ICONS.egg },
    zhitaAttack: { model: ZhitaAttackModel, sheet: ZhitaItemSheet, img: iconPath("claw-slashes") },
    zhitaAbility: { model: ZhitaAbilityModel, sheet: ZhitaItemSheet, img: iconPath("feather") },
    zhitaFeature: { model: FeatureModel, sheet: ZhitaFeatureSheet, img: iconPath("tribal-pendant") },
    zhitaPower: { model: PowerModel, sheet: ZhitaPowerSheet, img: iconPath("magic-swirl") },
  },
  conditions,
  turnOrder: { type: "sides", model: SidesModel },
  grid: { type: CONST.GRID_TYPES.SQUARE, distance: 1, units: "m" },
  heroPack: "heroes",
  heroType: "zhitaHero",
  sampleFoe: "boar",
  // Eggs are dated batches that spoil, so piles hold them as things, and know no money.
  piles: { actor: "zhitaCreature", alike: ["trueName", "fits", "unloaded", "supply", "since", "flaw", "state"] },
  load: async () => (await import("./gameplay.ts")).gameplay,
};
