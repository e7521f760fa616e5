import { endHoldings } from "../../../core/actions/conditions.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { onTimePassed } from "../../../core/clock.ts";
import { everyActor } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { PLOY_ICONS, ploy } from "../actions/ploy.ts";
import { rage, stance, withdrawal } from "../actions/stances.ts";
import { ageAim, spoilAimByMoving } from "../actions/strides.ts";
import { ploySection, turnSection } from "../apps/manoeuvre-sections.ts";
import { addInfluence } from "../influences.ts";
import * as stances from "../rules/stances.ts";
import { STANDING_UP } from "../rules/stride.ts";
import { onTurnEvent } from "../turn-events.ts";

const RAGE = { "trait.fighting": 2, "trait.strength": 2, meleeDamage: 2, toughness: 2, parry: -2, woundsIgnored: 4 };

async function soberUp(): Promise<void> {
  for (const actor of everyActor()) {
    await endHoldings(
      actor,
      ({ condition, detail }) => condition === stances.TIPSY && Number(detail) <= game.time.worldTime,
    );
  }
}

/** What a fighter can do besides a plain attack. */
export const manoeuvres: Chapter = {
  conditions: [
    { key: stances.RAN, img: iconPath("sprint"), until: "turnEnd" },
    { key: stances.STOOD_UP, img: iconPath("kneeling"), until: "turnEnd", hud: false, bonuses: { pace: -STANDING_UP } },
    { key: stances.ROUGH_GROUND, img: iconPath("stone-pile") },
    { key: stances.TWO_ACTIONS, img: iconPath("dice-six-faces-two"), until: "turnEnd", hud: false },
    { key: stances.THREE_ACTIONS, img: iconPath("dice-six-faces-three"), until: "turnEnd", hud: false },
    { key: stances.AIMING, img: iconPath("bullseye"), until: "fightEnd" },
    { key: stances.DEFENDING, img: iconPath("shield-reflect"), until: "turnStart", bonuses: { parry: 2 } },
    { key: stances.FULL_DEFENCE, img: iconPath("surrounded-shield"), until: "turnStart", hud: false },
    { key: stances.WILD_ATTACK, img: iconPath("axe-swing"), until: "turnStart", bonuses: { parry: -2 } },
    { key: stances.TRICKED, img: PLOY_ICONS.trick, until: "turnStart", bonuses: { parry: -2 } },
    { key: stances.UPPER_HAND, img: PLOY_ICONS.testOfWill, until: "fightEnd", hud: false },
    { key: stances.BERSERK, img: iconPath("enrage"), bonuses: RAGE },
    { key: stances.TIPSY, img: iconPath("drinking"), hud: false, bonuses: { "step.vigor": 1, woundsIgnored: 1 } },
    { key: stances.COUNTERED, img: iconPath("sword-clash"), until: "turnStart", hud: false },
    { key: stances.STRUCK_FIRST, img: iconPath("quick-slash"), until: "turnStart", hud: false },
  ],
  actions: [stance, ploy, rage, withdrawal],
  sections: [turnSection, ploySection],
  start() {
    addInfluence({
      bonuses: (model) =>
        model.holdingsOf(stances.FULL_DEFENCE).map(({ source, detail }) => {
          const label = say("condition.fullDefence");
          return { key: source, label, stat: "parryAtLeast", value: Number(detail) || 0, situational: false };
        }),
    });
    onTimePassed(soberUp);
    onTurnEvent("roundStart", ageAim);
    spoilAimByMoving();
  },
};
