import type { Gameplay } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { TurnWindow } from "../savage/apps/turn-window.ts";
import { baseChapters } from "../savage/chapters/base.ts";
import { retinue } from "../savage/chapters/retinue.ts";
import { ZhitaActorPresenter } from "./apps/actor-presenter.ts";
import { ZhitaCreaturePresenter } from "./apps/creature-presenter.ts";
import { ZhitaFeaturePresenter } from "./apps/feature-presenter.ts";
import { ZhitaItemPresenter } from "./apps/item-presenter.ts";
import { ZhitaPowerPresenter } from "./apps/power-presenter.ts";
import { browserRules } from "./browser.ts";
import { bestiary } from "./chapters/bestiary.ts";
import { callings } from "./chapters/callings.ts";
import { commands } from "./chapters/commands.ts";
import { creation } from "./chapters/creation.ts";
import { features } from "./chapters/features.ts";
import { forge } from "./chapters/forge.ts";
import { growth } from "./chapters/growth.ts";
import { holds } from "./chapters/holds.ts";
import { pets } from "./chapters/pets.ts";
import { powerChapters } from "./chapters/powers.ts";
import { provisions } from "./chapters/provisions.ts";
import { surroundings } from "./chapters/surroundings.ts";
import { weakSpots } from "./chapters/weak-spots.ts";
import { whale } from "./chapters/whale.ts";
import { zhitaGuide } from "./creation/guide.ts";
import { partyRules } from "./party.ts";

export const gameplay: Gameplay = {
  chapters: [
    ...baseChapters,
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
  presenters: {
    actors: {
      zhitaHero: ZhitaActorPresenter,
      zhitaCreature: ZhitaCreaturePresenter,
    },
    items: {
      zhitaArms: ZhitaItemPresenter,
      zhitaArmor: ZhitaItemPresenter,
      zhitaSupply: ZhitaItemPresenter,
      zhitaAttack: ZhitaItemPresenter,
      zhitaAbility: ZhitaItemPresenter,
      zhitaFeature: ZhitaFeaturePresenter,
      zhitaPower: ZhitaPowerPresenter,
    },
  },
  partials: ["savage", "zhita"],
  openTurns: () => TurnWindow.open(),
  party: partyRules,
  browser: browserRules,
};
