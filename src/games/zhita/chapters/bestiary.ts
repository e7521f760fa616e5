import type { Chapter } from "../../../core/chapter.ts";
import { addInfluence } from "../../savage/influences.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { ability } from "../bestiary/ability.ts";
import { beastBlows } from "../bestiary/blows.ts";
import { mustLand, shave, tame } from "../bestiary/care.ts";
import { dyingHen, loosen, tornHarness } from "../bestiary/fates.ts";
import { giveLore, unlockLore, warnOfStrangers } from "../bestiary/lore-actions.ts";
import { LoreWindow } from "../bestiary/lore-window.ts";
import { keepTrail, onMove } from "../bestiary/moves.ts";
import { carryAlong, preyOf } from "../bestiary/passengers.ts";
import { abilitiesSection, husbandrySection } from "../bestiary/sections.ts";
import { blazeAtTurnStart, forgetLastRound, landAtTurnEnd, squeezeAtTurnStart } from "../bestiary/turns.ts";
import { copySection, importTool } from "../importing/buttons.ts";

/** Creatures' abilities, taming, and what the players know of them. */
export const bestiary: Chapter = {
  actions: [ability, dyingHen, loosen, tornHarness, shave, mustLand, tame, unlockLore, giveLore],
  sections: [abilitiesSection, husbandrySection, copySection],
  tools: [
    {
      name: "fourKingdomsBestiary",
      title: "FK.bestiary.lore.title",
      icon: "fa-solid fa-paw",
      open: () => LoreWindow.open(),
    },
    importTool,
  ],

  start() {
    addInfluence(beastBlows);
    onMove(keepTrail);
    carryAlong(preyOf);
    warnOfStrangers();
    onTurnEvent("roundStart", forgetLastRound);
    onTurnEvent("turnStart", blazeAtTurnStart);
    onTurnEvent("turnStart", squeezeAtTurnStart);
    onTurnEvent("turnEnd", landAtTurnEnd);
  },
};
