import type { ActionKind } from "../../../core/actions/kind.ts";
import { say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { tableOf } from "../../../core/tables.ts";
import { SURGE } from "../rules/spell.ts";
import { SURGE_TABLES, type Surge, surgeRules } from "../rules/surge.ts";
import { fighter, roundNow, victimOf } from "./fighters.ts";

/** Wild magic befalls its actor. Only the GM sees the card, and it changes nothing until they apply it. */
export const surge: ActionKind<Surge, never> = {
  ...surgeRules,
  key: SURGE,
  gmOnly: true,
  secret: true,
  secretDice: true,

  read({ actor, intent }) {
    const caster = fighter(actor);
    const img = iconPath("magic-swirl");
    const check = {
      tables: { boons: tableOf("tables", "boons"), mishaps: tableOf("tables", "mishaps") },
      table: SURGE_TABLES.find((key) => key === intent.subject) ?? null,
      spellRoll: caster.model.spellRoll(),
      caster: victimOf(caster),
      now: roundNow(caster),
      mark: { type: "oldschoolTrait", img },
    };
    return { title: say("oldschool.surge.title"), img, item: null, check, prices: [], warnings: [] };
  },
};
