import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { addInfluence } from "../../savage/influences.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { HEN_ICON, ability } from "../bestiary/ability.ts";
import { DIVE_BONUS, beastBlows } from "../bestiary/blows.ts";
import { SHAVE_ICON, mustLand, shave, tame } from "../bestiary/care.ts";
import { dyingHen, loosen, tornHarness } from "../bestiary/fates.ts";
import { giveLore, unlockLore, warnOfStrangers } from "../bestiary/lore-actions.ts";
import { LoreWindow } from "../bestiary/lore-window.ts";
import { keepTrail, onMove } from "../bestiary/moves.ts";
import { carryAlong, preyOf } from "../bestiary/passengers.ts";
import { abilitiesSection, husbandrySection } from "../bestiary/sections.ts";
import { blazeAtTurnStart, forgetLastRound, landAtTurnEnd, squeezeAtTurnStart } from "../bestiary/turns.ts";
import { copySection, importTool } from "../importing/buttons.ts";
import * as marks from "../rules/bestiary/marks.ts";

const SAP = { "for.soak": 2, "for.fatigue": 2, "for.naturalHealing": 2 };

/** Creatures' abilities, taming, and what the players know of them. */
export const bestiary: Chapter = {
  conditions: [
    { key: marks.SHAVED, img: SHAVE_ICON },
    {
      key: marks.DIVED,
      img: iconPath("whale-tail"),
      until: "turnStart",
      bonuses: { parry: DIVE_BONUS, "least.stealth": 12 },
    },
    { key: marks.FORTIFIED, img: iconPath("cactus-tap"), until: "fightEnd", bonuses: SAP },
    { key: marks.ENRAGED_HEN, img: HEN_ICON, bonuses: { "least.strength": 4 }, hud: false },
    { key: marks.BLAZING_HEN, img: iconPath("burning-embers"), hud: false },
  ],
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
