import type { GameDefinition } from "../../core/game-definition.ts";
import { iconPath, tokenPath } from "../../core/system.ts";
import { conditions } from "./conditions.ts";
import { houseRules } from "./house.ts";
import { CreatureModel } from "./models/creature.ts";
import { HERO_IMAGE, HeroModel } from "./models/hero.ts";
import { ArmorModel, BackgroundModel, FeatModel, KitModel, SundryModel, TraitModel } from "./models/items.ts";
import { ROUND_TYPE, RoundModel } from "./models/round.ts";
import { SpellModel } from "./models/spell.ts";
import { NaturalAttackModel, WeaponModel } from "./models/weapons.ts";
import { OldSchoolCreatureSheet, OldSchoolHeroSheet, OldSchoolItemSheet } from "./sheets.ts";

export const oldschool: GameDefinition = {
  key: "oldschool",
  img: tokenPath("dungeon-gate"),
  actors: {
    oldschoolHero: { model: HeroModel, sheet: OldSchoolHeroSheet, img: HERO_IMAGE },
    oldschoolCreature: { model: CreatureModel, sheet: OldSchoolCreatureSheet, img: tokenPath("beast-eye") },
  },
  items: {
    oldschoolWeapon: { model: WeaponModel, sheet: OldSchoolItemSheet, img: iconPath("broadsword") },
    oldschoolArmor: { model: ArmorModel, sheet: OldSchoolItemSheet, img: iconPath("chain-mail") },
    oldschoolSundry: { model: SundryModel, sheet: OldSchoolItemSheet, img: iconPath("knapsack") },
    oldschoolFeat: { model: FeatModel, sheet: OldSchoolItemSheet, img: iconPath("skills") },
    oldschoolSpell: { model: SpellModel, sheet: OldSchoolItemSheet, img: iconPath("spell-book") },
    oldschoolAttack: { model: NaturalAttackModel, sheet: OldSchoolItemSheet, img: iconPath("fangs") },
    oldschoolTrait: { model: TraitModel, sheet: OldSchoolItemSheet, img: iconPath("third-eye") },
    oldschoolBackground: { model: BackgroundModel, sheet: OldSchoolItemSheet, img: iconPath("farmer") },
    oldschoolKit: { model: KitModel, sheet: OldSchoolItemSheet, img: iconPath("backpack") },
  },
  turnOrder: { type: ROUND_TYPE, model: RoundModel },
  conditions,
  houseRules,
  tracked: { bar: ["hp"], value: [] },
  grid: { type: CONST.GRID_TYPES.HEXODDR, distance: 1, units: "" },
  heroPack: "heroes",
  heroType: "oldschoolHero",
  sampleFoe: "bandit",
  // Only a hero has a purse, so a pile is one.
  piles: {
    actor: "oldschoolHero",
    money: { path: "system.money", name: "module.coins", abbreviation: "module.coin", img: iconPath("two-coins") },
    alike: ["wear", "detail"],
  },
  load: async () => (await import("./gameplay.ts")).gameplay,
};
