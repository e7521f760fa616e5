import type { GameDefinition } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { OldSchoolCreatureSheet } from "./apps/creature-sheet.ts";
import { OldSchoolHeroSheet } from "./apps/hero-sheet.ts";
import { OldSchoolItemSheet as sheet } from "./apps/item-sheet.ts";
import { RoundWindow } from "./apps/round-window.ts";
import { bestiary } from "./chapters/bestiary.ts";
import { commands } from "./chapters/commands.ts";
import { fighting } from "./chapters/fighting.ts";
import { heroes } from "./chapters/heroes.ts";
import { magic } from "./chapters/magic.ts";
import { HERO_IMAGE } from "./creation/guide.ts";
import { CreatureModel } from "./models/creature.ts";
import { HeroModel } from "./models/hero.ts";
import { ArmorModel, BackgroundModel, FeatModel, KitModel, SundryModel, TraitModel } from "./models/items.ts";
import { ROUND_TYPE, RoundModel } from "./models/round.ts";
import { SpellModel } from "./models/spell.ts";
import { NaturalAttackModel, WeaponModel } from "./models/weapons.ts";

export const oldschool: GameDefinition = {
  key: "oldschool",
  img: tokenPath("dungeon-gate"),
  actors: {
    oldschoolHero: { model: HeroModel, sheet: OldSchoolHeroSheet, img: HERO_IMAGE },
    oldschoolCreature: { model: CreatureModel, sheet: OldSchoolCreatureSheet, img: tokenPath("beast-eye") },
  },
  items: {
    oldschoolWeapon: { model: WeaponModel, sheet, img: iconPath("broadsword") },
    oldschoolArmor: { model: ArmorModel, sheet, img: iconPath("chain-mail") },
    oldschoolSundry: { model: SundryModel, sheet, img: iconPath("knapsack") },
    oldschoolFeat: { model: FeatModel, sheet, img: iconPath("skills") },
    oldschoolSpell: { model: SpellModel, sheet, img: iconPath("spell-book") },
    oldschoolAttack: { model: NaturalAttackModel, sheet, img: iconPath("fangs") },
    oldschoolTrait: { model: TraitModel, sheet, img: iconPath("third-eye") },
    oldschoolBackground: { model: BackgroundModel, sheet, img: iconPath("farmer") },
    oldschoolKit: { model: KitModel, sheet, img: iconPath("backpack") },
  },
  chapters: [fighting, magic, heroes, bestiary, commands, partyAndBrowser],
  turnOrder: { type: ROUND_TYPE, model: RoundModel, openWindow: () => RoundWindow.open() },
  grid: { type: CONST.GRID_TYPES.HEXODDR, distance: 1, units: "" },
  heroPack: "heroes",
  heroType: "oldschoolHero",
  party: async () => (await import("./party.ts")).partyRules,
  browser: async () => (await import("./browser.ts")).browserRules,
  sampleFoe: "bandit",
};
