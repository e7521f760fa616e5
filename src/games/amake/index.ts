import type { GameDefinition } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { FIST_ICON } from "./actions/attack.ts";
import { PSYCHOSIS_ICON } from "./actions/stress.ts";
import { AmakeActorSheet } from "./apps/actor-sheet.ts";
import { AmakeItemSheet } from "./apps/item-sheet.ts";
import { TimelineWindow } from "./apps/timeline-window.ts";
import { building } from "./chapters/building.ts";
import { commands } from "./chapters/commands.ts";
import { fighting } from "./chapters/fighting.ts";
import { rolls } from "./chapters/rolls.ts";
import { sanity } from "./chapters/sanity.ts";
import { HERO_TOKEN } from "./creation/guide.ts";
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
  chapters: [fighting, sanity, rolls, building, commands, partyAndBrowser],
  turnOrder: { type: "ticks", model: FightModel, openWindow: () => TimelineWindow.open() },
  grid: { type: CONST.GRID_TYPES.SQUARE, distance: 1, units: "m" },
  heroPack: "heroes",
  heroType: "amakeHero",
  party: async () => (await import("./party.ts")).partyRules,
  browser: async () => (await import("./browser.ts")).browserRules,
  sampleFoe: "street-thug",
};
