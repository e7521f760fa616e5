import { conditionChips } from "../../../core/apps/condition-chips.ts";
import { requestTool } from "../../../core/apps/request-form.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { say } from "../../../core/rules/phrase.ts";
import { commonRolls, giftTest, rollRequest, traitTest } from "../actions/test.ts";
import { inspiration, restoreEnergy, spendWillpower } from "../actions/will.ts";
import { ManualWindow } from "../apps/manual-window.ts";
import { TOLD_CONDITIONS } from "../apps/vitals.ts";

/** Percentile rolls, Willpower and gifts. */
export const rolls: Chapter = {
  actions: [traitTest, giftTest, rollRequest, spendWillpower, inspiration, restoreEnergy],
  sections: [conditionChips(TOLD_CONDITIONS)],
  tools: [
    requestTool(commonRolls, [{ value: rollRequest.key, label: say("request.title") }]),
    {
      name: "amakeManual",
      title: "FK.amake.manual.title",
      icon: "fa-solid fa-clipboard-list",
      open: () => ManualWindow.open(),
    },
  ],
};
