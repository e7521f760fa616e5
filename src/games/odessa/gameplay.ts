import type { Gameplay } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { TurnWindow } from "../savage/apps/turn-window.ts";
import { baseChapters } from "../savage/chapters/base.ts";
import { grappling } from "../savage/chapters/grappling.ts";
import { sceneLight } from "../savage/chapters/light.ts";
import { OdessaCreaturePresenter, OdessaHeroPresenter, OdessaVehiclePresenter } from "./apps/actor-presenters.ts";
import { OdessaFeaturePresenter, OdessaItemPresenter } from "./apps/item-presenters.ts";
import { browserRules } from "./browser.ts";
import { characters } from "./chapters/characters.ts";
import { chips } from "./chapters/chips.ts";
import { commands } from "./chapters/commands.ts";
import { fights, initiative } from "./chapters/fights.ts";
import { giftChapters } from "./chapters/gifts.ts";
import { companions, followers } from "./chapters/retinue.ts";
import { ailments, society } from "./chapters/society.ts";
import { OdessaPowerPresenter } from "./gifts/power-presenter.ts";
import { partyRules } from "./party.ts";

export const gameplay: Gameplay = {
  chapters: [
    initiative,
    chips,
    society,
    ...baseChapters,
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
  presenters: {
    actors: {
      odessaHero: OdessaHeroPresenter,
      odessaCreature: OdessaCreaturePresenter,
      odessaVehicle: OdessaVehiclePresenter,
    },
    items: {
      odessaWeapon: OdessaItemPresenter,
      odessaGoods: OdessaItemPresenter,
      odessaAttack: OdessaItemPresenter,
      odessaAbility: OdessaItemPresenter,
      odessaPower: OdessaPowerPresenter,
      odessaFeature: OdessaFeaturePresenter,
    },
  },
  partials: ["savage", "odessa"],
  openTurns: () => TurnWindow.open(),
  party: partyRules,
  browser: browserRules,
};
