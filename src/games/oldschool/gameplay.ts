import type { Gameplay } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { OldSchoolCreaturePresenter } from "./apps/creature-presenter.ts";
import { OldSchoolHeroPresenter } from "./apps/hero-presenter.ts";
import { OldSchoolItemPresenter } from "./apps/item-presenter.ts";
import { RoundWindow } from "./apps/round-window.ts";
import { browserRules } from "./browser.ts";
import { bestiary } from "./chapters/bestiary.ts";
import { commands } from "./chapters/commands.ts";
import { fighting } from "./chapters/fighting.ts";
import { heroes } from "./chapters/heroes.ts";
import { magic } from "./chapters/magic.ts";
import { partyRules } from "./party.ts";

export const gameplay: Gameplay = {
  chapters: [fighting, magic, heroes, bestiary, commands, partyAndBrowser],
  presenters: {
    actors: {
      oldschoolHero: OldSchoolHeroPresenter,
      oldschoolCreature: OldSchoolCreaturePresenter,
    },
    items: {
      oldschoolWeapon: OldSchoolItemPresenter,
      oldschoolArmor: OldSchoolItemPresenter,
      oldschoolSundry: OldSchoolItemPresenter,
      oldschoolFeat: OldSchoolItemPresenter,
      oldschoolSpell: OldSchoolItemPresenter,
      oldschoolAttack: OldSchoolItemPresenter,
      oldschoolTrait: OldSchoolItemPresenter,
      oldschoolBackground: OldSchoolItemPresenter,
      oldschoolKit: OldSchoolItemPresenter,
    },
  },
  partials: ["oldschool"],
  openTurns: () => RoundWindow.open(),
  party: partyRules,
  browser: browserRules,
};
