import type { GameDefinition } from "../../core/game-definition.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { FeatureModel } from "../savage/models/feature.ts";
import { AbilityModel, AttackModel } from "../savage/models/natural.ts";
import { PowerModel } from "../savage/models/power.ts";
import { conditions } from "./conditions.ts";
import { houseRules } from "./house-rules.ts";
import { CreatureModel } from "./models/creature.ts";
import { HeroModel } from "./models/hero.ts";
import { GoodsModel, WeaponModel } from "./models/items.ts";
import { OpeningModel } from "./models/opening.ts";
import { VehicleModel } from "./models/vehicle.ts";
import {
  OdessaCreatureSheet,
  OdessaFeatureSheet,
  OdessaHeroSheet,
  OdessaItemSheet,
  OdessaPowerSheet,
  OdessaVehicleSheet,
} from "./sheets.ts";

export const odessa: GameDefinition = {
  key: "odessa",
  img: tokenPath("revolver"),
  actors: {
    odessaHero: { model: HeroModel, sheet: OdessaHeroSheet, img: tokenPath("fedora") },
    odessaCreature: { model: CreatureModel, sheet: OdessaCreatureSheet, img: tokenPath("person") },
    odessaVehicle: { model: VehicleModel, sheet: OdessaVehicleSheet, img: tokenPath("old-wagon") },
  },
  items: {
    odessaWeapon: { model: WeaponModel, sheet: OdessaItemSheet, img: iconPath("revolver") },
    odessaGoods: { model: GoodsModel, sheet: OdessaItemSheet, img: iconPath("knapsack") },
    odessaAttack: { model: AttackModel, sheet: OdessaItemSheet, img: iconPath("claw-slashes") },
    odessaAbility: { model: AbilityModel, sheet: OdessaItemSheet, img: iconPath("spectre") },
    odessaPower: { model: PowerModel, sheet: OdessaPowerSheet, img: iconPath("magic-swirl") },
    odessaFeature: { model: FeatureModel, sheet: OdessaFeatureSheet, img: iconPath("poker-hand") },
  },
  turnOrder: { type: "odessaSides", model: OpeningModel },
  conditions,
  houseRules,
  grid: { type: CONST.GRID_TYPES.SQUARE, distance: 2, units: "m" },
  heroPack: "heroes",
  heroType: "odessaHero",
  sampleFoe: "raider",
  piles: {
    actor: "odessaCreature",
    price: "system.price",
    money: { path: "system.money", name: "module.roubles", abbreviation: "module.rub", img: iconPath("two-coins") },
    alike: ["loaded", "charm.maker", "charm.power", "charm.options", "charm.raise", "charm.points", "charm.skill"],
  },
  load: async () => (await import("./gameplay.ts")).gameplay,
};
