/** The ways in to the importer, which is loaded only when one is clicked. */
import type { MapTool, SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { say } from "../../../core/rules/phrase.ts";
import { CreatureModel } from "../models/creature.ts";
import { copyStatBlock } from "./copy-out.ts";
import { ImportWindow } from "./window.ts";

export const importTool: MapTool = {
  name: "fourKingdomsStatBlock",
  title: "FK.statBlock.title",
  icon: "fa-solid fa-file-import",
  gmOnly: true,
  open: () => attempt(() => ImportWindow.open()),
};

export const copySection: SheetSection = {
  slot: "notes",
  partial: "fk-action-group",
  view: (actor) =>
    modelOf(actor, CreatureModel) && {
      title: say("statBlock.asText"),
      buttons: [{ run: "copyStatBlock", label: say("statBlock.copy"), hint: say("statBlock.copyHint") }],
    },
  actions: {
    async copyStatBlock(actor) {
      const model = modelOf(actor, CreatureModel);
      if (model) await copyStatBlock(model);
    },
  },
};
