import { endHoldings } from "../../../core/actions/conditions.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { onTimePassed } from "../../../core/clock.ts";
import { everyActor } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { ploy } from "../actions/ploy.ts";
import { rage, stance, withdrawal } from "../actions/stances.ts";
import { ageAim, spoilAimByMoving } from "../actions/strides.ts";
import { ploySection, turnSection } from "../apps/manoeuvre-sections.ts";
import { addInfluence } from "../influences.ts";
import * as stances from "../rules/stances.ts";
import { onTurnEvent } from "../turn-events.ts";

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
