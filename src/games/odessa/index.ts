import type { GameDefinition } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { grappling } from "../savage/chapters/grappling.ts";
import { sceneLight } from "../savage/chapters/light.ts";
import { savage } from "../savage/index.ts";
import { FeatureModel } from "../savage/models/feature.ts";
import { AbilityModel, AttackModel } from "../savage/models/natural.ts";
import { OdessaCreatureSheet, OdessaHeroSheet, OdessaVehicleSheet } from "./apps/actor-sheets.ts";
import { OdessaFeatureSheet, OdessaItemSheet } from "./apps/item-sheets.ts";
import { characters } from "./chapters/characters.ts";
import { commands } from "./chapters/commands.ts";
import { chips } from "./chapters/chips.ts";
import { fights, initiative } from "./chapters/fights.ts";
import { companions, followers } from "./chapters/retinue.ts";
import { ailments, society } from "./chapters/society.ts";
import { CreatureModel } from "./models/creature.ts";
import { HeroModel } from "./models/hero.ts";
import { GoodsModel, WeaponModel } from "./models/items.ts";
import { OpeningModel } from "./models/opening.ts";
import { VehicleModel } from "./models/vehicle.ts";
import { PowerModel } from "../savage/models/power.ts";
import { giftChapters } from "./chapters/gifts.ts";
import { OdessaPowerSheet } from "./gifts/power-sheet.ts";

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
  turnOrder: { ...savage.turnOrder, type: "odessaSides", model: OpeningModel },
  grid: { type: CONST.GRID_TYPES.SQUARE, distance: 2, units: "m" },
  heroPack: "heroes",
  heroType: "odessaHero",
  party: async () => (await import("./party.ts")).partyRules,
  browser: async () => (await import("./browser.ts")).browserRules,
  sampleFoe: "raider",
  chapters: [
    initiative,
    chips,
    society,
    ...savage.chapters,
    grappling,
    sceneLight,
    fights,
    ailments,
    characters,
    followers,
    companions,
    ...giftChapters,
    commands,
    partyAndBrowser,
  ],
};
