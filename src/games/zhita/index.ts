import type { GameDefinition } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { savage } from "../savage/index.ts";
import { FeatureModel } from "../savage/models/feature.ts";
import { PowerModel } from "../savage/models/power.ts";
import { ZhitaCreatureSheet } from "./apps/creature-sheet.ts";
import { ZhitaFeatureSheet } from "./apps/feature-sheet.ts";
import { ZhitaHeroSheet } from "./apps/hero-sheet.ts";
import { ZhitaItemSheet } from "./apps/item-sheet.ts";
import { ZhitaPowerSheet } from "./apps/power-sheet.ts";
import { SUPPLY_ICONS } from "./apps/supplies.ts";
import { bestiary } from "./chapters/bestiary.ts";
import { commands } from "./chapters/commands.ts";
import { callings } from "./chapters/callings.ts";
import { creation } from "./chapters/creation.ts";
import { features } from "./chapters/features.ts";
import { forge } from "./chapters/forge.ts";
import { growth } from "./chapters/growth.ts";
import { holds } from "./chapters/holds.ts";
import { pets } from "./chapters/pets.ts";
import { powerChapters } from "./chapters/powers.ts";
import { provisions } from "./chapters/provisions.ts";
import { retinue } from "../savage/chapters/retinue.ts";
import { surroundings } from "./chapters/surroundings.ts";
import { weakSpots } from "./chapters/weak-spots.ts";
import { whale } from "./chapters/whale.ts";
import { CreatureModel } from "./models/creature.ts";
import { HeroModel } from "./models/hero.ts";
import { ArmorModel, ArmsModel } from "./models/items.ts";
import { ZhitaAbilityModel, ZhitaAttackModel } from "./models/natural.ts";
import { SupplyModel } from "./models/supply.ts";
import { zhitaGuide } from "./creation/guide.ts";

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
    zhitaAttack: { model: ZhitaAttackModel, sheet: ZhitaItemSheet, img: iconPath("claw-slashes") },
    zhitaAbility: { model: ZhitaAbilityModel, sheet: ZhitaItemSheet, img: iconPath("feather") },
    zhitaFeature: { model: FeatureModel, sheet: ZhitaFeatureSheet, img: iconPath("tribal-pendant") },
    zhitaPower: { model: PowerModel, sheet: ZhitaPowerSheet, img: iconPath("magic-swirl") },
  },
  grid: { type: CONST.GRID_TYPES.SQUARE, distance: 1, units: "m" },
  heroPack: "heroes",
  heroType: "zhitaHero",
  party: async () => (await import("./party.ts")).partyRules,
  browser: async () => (await import("./browser.ts")).browserRules,
  sampleFoe: "boar",
  chapters: [
    ...savage.chapters,
    growth,
    features,
    creation,
    holds,
    weakSpots,
    surroundings,
    provisions,
    forge,
    callings,
    pets,
    bestiary,
    whale,
    retinue(zhitaGuide, () => "human"),
    ...powerChapters,
    commands,
    partyAndBrowser,
  ],
};
