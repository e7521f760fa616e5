import { intentOf } from "../../../core/actions/read.ts";
import { fieldView } from "../../../core/apps/field-view.ts";
import type { Order } from "../../../core/party/definition.ts";
import { say } from "../../../core/rules/phrase.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { GAME_EXPERIENCE, experience } from "../actions/chips.ts";

const USUAL_EXPERIENCE = 2;

export const experienceOrder: Order = {
  key: "award",
  title: say("odessa.growth.award"),
  icon: "fa-solid fa-star",
  hint: say("odessa.growth.awardHint"),
  fields: () => [fieldView("number", "amount", say("odessa.growth.experience"), USUAL_EXPERIENCE)],
  read(entered, heroes) {
    const targets = heroes.map(({ uuid }) => uuid);
    const subject = String(readNumber(entered("amount")[0] ?? "", GAME_EXPERIENCE));
    return { intents: [intentOf(experience.key, targets[0] ?? "", { subject, targets })] };
  },
};
