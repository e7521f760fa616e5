import type { Gameplay } from "../../core/game-definition.ts";
import { partyAndBrowser } from "../../core/party/chapter.ts";
import { AmakeActorPresenter } from "./apps/actor-presenter.ts";
import { AmakeItemPresenter } from "./apps/item-presenter.ts";
import { TimelineWindow } from "./apps/timeline-window.ts";
import { browserRules } from "./browser.ts";
import { building } from "./chapters/building.ts";
import { commands } from "./chapters/commands.ts";
import { fighting } from "./chapters/fighting.ts";
import { rolls } from "./chapters/rolls.ts";
import { sanity } from "./chapters/sanity.ts";
import { partyRules } from "./party.ts";

export const gameplay: Gameplay = {
  chapters: [fighting, sanity, rolls, building, commands, partyAndBrowser],
  presenters: {
    actors: {
      amakeHero: AmakeActorPresenter,
      amakeExtra: AmakeActorPresenter,
    },
    items: {
      amakeWeapon: AmakeItemPresenter,
      amakeKit: AmakeItemPresenter,
      amakeAttack: AmakeItemPresenter,
      amakeMerit: AmakeItemPresenter,
      amakeAbility: AmakeItemPresenter,
      amakeArt: AmakeItemPresenter,
      amakePsychosis: AmakeItemPresenter,
    },
  },
  partials: ["amake"],
  openTurns: () => TimelineWindow.open(),
  party: partyRules,
  browser: browserRules,
};
