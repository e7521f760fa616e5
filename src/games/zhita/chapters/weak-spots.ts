import { previewLink } from "../../../core/apps/roll-buttons.ts";
import type { Chapter, SheetSection } from "../../../core/chapter.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import { say } from "../../../core/rules/phrase.ts";
import { endHurts } from "../../savage/actions/healed-hurts.ts";
import { changeMarks } from "../../savage/actions/marks.ts";
import { WOUNDS } from "../../savage/rules/conditions.ts";
import { BLIND_IN_COMPANY, type MarkKit } from "../../savage/rules/marks.ts";
import { saveEye, spotRoll } from "../actions/spot-effects.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import * as spots from "../rules/spots.ts";

/** A lost eye spoils every attack here, and not only those at a distance. */
const LOST_EYES: MarkKit["effects"] = {
  "one-eye": [
    ["attack", -2],
    ["rolls", -2, true],
  ],
  blind: [["attack", -4], ["rolls", -4, true], ...BLIND_IN_COMPANY],
};

const eyeSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const button = { kind: saveEye.key, subject: "", label: say("zhita.eye.save") };
    return previewLink(actor, button) && { title: say("zhita.weakSpots"), buttons: [button] };
  },
};

/** A pet's wounds are on its owner's sheet, so its hurts end when those heal. */
async function endWhatHasHealed(healed: Actor): Promise<void> {
  for (const actor of everyActor()) {
    const keeper = modelOf(actor, ZhitaActorModel)?.woundKeeper;
    if (keeper?.parent !== healed || keeper.wounds > 0) continue;
    await endHurts(actor, ({ condition }) => spots.UNTIL_HEALED.includes(condition), true);
  }
}

/** What a called shot does besides its damage. Each second eye adds to the first's penalty. */
export const weakSpots: Chapter = {
  actions: [spotRoll, saveEye],
  sections: [eyeSection],
  start() {
    changeMarks(LOST_EYES);
    Hooks.on("updateActor", (actor, changed) => {
      if (isWriter() && foundry.utils.getProperty(changed, WOUNDS) === 0) attempt(() => endWhatHasHealed(actor));
    });
  },
};
