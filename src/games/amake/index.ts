import type { GameDefinition } from "../../core/game-definition.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { conditions } from "./conditions.ts";
import { house } from "./house.ts";
import { ExtraModel, HeroModel } from "./models/actor.ts";
import { FightModel } from "./models/fight.ts";
import {
  AbilityModel,
  ArtModel,
  AttackModel,
  KitModel,
  MeritModel,
  PsychosisModel,
  WeaponModel,
} from "./models/items.ts";
import { FIST_ICON, HERO_TOKEN, PSYCHOSIS_ICON } from "./pictures.ts";
import { AmakeActorSheet, AmakeItemSheet } from "./sheets.ts";

export const amake: GameDefinition = {
  key: "amake",
  img: tokenPath("finger-print"),
  actors: {
    amakeHero: { model: HeroModel, sheet: AmakeActorSheet, img: HERO_TOKEN },
    amakeExtra: { model: ExtraModel, sheet: AmakeActorSheet, img: tokenPath("hoodie") },
  },
  items: {
    amakeWeapon: { model: WeaponModel, sheet: AmakeItemSheet, img: iconPath("pistol-gun") },
    amakeKit: { model: KitModel, sheet: AmakeItemSheet, img: iconPath("briefcase") },
    amakeAttack: { model: AttackModel, sheet: AmakeItemSheet, img: FIST_ICON },
    amakeMerit: { model: MeritModel, sheet: AmakeItemSheet, img: iconPath("ribbon-medal") },
    amakeAbility: { model: AbilityModel, sheet: AmakeItemSheet, img: iconPath("skills") },
    amakeArt: { model: ArtModel, sheet: AmakeItemSheet, img: iconPath("magic-swirl") },
    amakePsychosis: { model: PsychosisModel, sheet: AmakeItemSheet, img: PSYCHOSIS_ICON },
  },
  turnOrder: { type: "ticks", model: FightModel },
  conditions,
  houseRules: house,
  // Health is worked out and not stored, so Foundry would not offer it for a token's bar by itself.
  tracked: { bar: ["health", "energy"], value: ["willpower"] },
  grid: { type: CONST.GRID_TYPES.SQUARE, distance: 1, units: "m" },
  heroPack: "heroes",
  heroType: "amakeHero",
  sampleFoe: "street-thug",
  piles: { actor: "amakeExtra", alike: ["drawn", "loaded", "spare"], fresh: { drawn: 0 } },
  load: async () => (await import("./gameplay.ts")).gameplay,
};
