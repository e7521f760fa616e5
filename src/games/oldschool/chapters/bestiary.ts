import type { Chapter } from "../../../core/chapter.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { CreatureModel } from "../models/creature.ts";
import { partyLevel } from "../models/hero.ts";

/** A foe takes the party's measure as it is placed, and does not grow in the middle of a fight. */
export const bestiary: Chapter = {
  start() {
    // Only the tab that asked for a token sees its `pre` hook.
    let placing = 0;
    Hooks.on("preCreateToken", () => void (placing += 1));
    Hooks.on("createToken", ({ actor }, _options, userId) => {
      if (userId !== game.user.id || placing === 0) return;
      placing -= 1;
      const creature = modelOf(actor, CreatureModel);
      if (actor?.isOwner && creature?.role === "foe" && creature.scaledTo === null)
        attempt(() => updateDocument(actor, { "system.scaledTo": partyLevel() }));
    });
  },
};
