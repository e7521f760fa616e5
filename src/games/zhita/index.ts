import type { GameDefinition } from "../../core/game-definition.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { savage } from "../savage/index.ts";
import { ZhitaCreatureSheet } from "./apps/creature-sheet.ts";
import { SUPPLY_ICONS } from "./apps/gear-rows.ts";
import { ZhitaHeroSheet } from "./apps/hero-sheet.ts";
import { ZhitaItemSheet } from "./apps/item-sheet.ts";
import { CreatureModel } from "./models/creature.ts";
import { HeroModel } from "./models/hero.ts";
import { AbilityModel, ArmorModel, ArmsModel, AttackModel, SupplyModel } from "./models/items.ts";

const PARTIALS = ["header", "attacks", "edit", "features", "gear", "stat", "supplies"];

export const zhita: GameDefinition = {
  ...savage,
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
    zhitaAttack: { model: AttackModel, sheet: ZhitaItemSheet, img: iconPath("claw-slashes") },
    zhitaAbility: { model: AbilityModel, sheet: ZhitaItemSheet, img: iconPath("feather") },
  },
  grid: { type: CONST.GRID_TYPES.SQUARE, distance: 1, units: "m" },
  heroPack: "heroes",
  partials: {
    ...savage.partials,
    ...Object.fromEntries(PARTIALS.map((name) => [`zhita-${name}`, `zhita/partials/${name}`])),
  },
};
