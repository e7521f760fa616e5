import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Outcome, type RollRow, note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { thrownIn } from "../../../core/rules/record.ts";
import { judge, traitRoll } from "../../savage/rules/trait-roll.ts";
import type { TraitCheck } from "../../savage/rules/traits.ts";
import { markDay } from "./deed.ts";
import { acquire } from "./supplies.ts";

export const D6 = { sides: 6, aces: false };

/** Six-sided dice added up, each as its chain of faces. */
export function sixesRow(label: Phrase, chains: number[][], modifiers: Modifier[], total: number): RollRow {
  const dice = chains.map((faces) => ({ sides: D6.sides, faces, role: label, special: false, kept: true }));
  return { type: "roll", label, tries: [{ dice, kept: true }], modifiers, total };
}

/** The Ocelot's Die: on 1 or 2 it is done for the day, on 3 to 5 it does not lie, and on 6 it tells all it can. */
export const oracleRules: ActionRules<{ day: number }, never> = {
  resolve(record) {
    const face = thrownIn(record, "die")?.dice[0]?.faces[0];
    if (!face) return { needs: [{ slot: "die", dice: [D6], keep: "all" }], changes: [], sections: [] };
    const silent = face <= 2;
    const answer = silent
      ? [verdict(say("callings.die.silent"), "bad")]
      : [
          face === D6.sides ? verdict(say("callings.die.truth"), "great") : verdict(say("callings.die.noLie"), "good"),
          note(say("callings.die.answers")),
        ];
    return {
      needs: [],
      changes: silent ? [markDay(record.actor.uuid, "dieSilent", record.check.day)] : [],
      sections: [{ party: null, rows: [sixesRow(record.title, [[face]], [], face), ...answer], offers: [] }],
    };
  },
  odds: () => [{ party: null, chances: [{ label: say("callings.die.odds"), chance: 4 / 6 }] }],
  modifiers: () => [],
};

/** The skills that a Pchits can earn a living by. */
export const TRADES = [
  "lockpicking",
  "boating",
  "gambling",
  "survival",
  "husbandry",
  "knowledge",
  "healing",
  "art",
  "investigation",
  "repair",
];

export interface WorkCheck {
  roll: TraitCheck;
  day: number;
  /** The data of the batch that the pay goes into. */
  eggs: object;
}

/** A day's work earns the roll's total in eggs. */
export const workRules: ActionRules<WorkCheck, never> = {
  resolve(record): Outcome {
    const { id, actor, check, intent } = record;
    const roll = traitRoll(record, { name: "trait", check: check.roll, by: actor.uuid });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
    const modifiers = adjusted(check.roll.modifiers, intent.adjustments, "roll");
    const count = Math.max(0, judge(roll, modifiers, 0).total);
    const pay = count > 0 ? [acquire(id, actor.uuid, "pay", check.eggs, count)] : [];
    const earned = say("callings.work.earned", { eggs: say("provisions.eggs", { count }) });
    const rows = [roll.row(modifiers), verdict(earned, count > 0 ? "good" : "bad")];
    return {
      needs: [],
      changes: [...pay, markDay(actor.uuid, "worked", check.day)],
      sections: [{ party: null, rows, offers: [roll.reroll] }],
    };
  },
  odds: () => [],
  modifiers: (record) => record.check.roll.modifiers,
};

/** What Poverty takes each week. The odd egg stays. */
export function squandered(eggs: number): number {
  return Math.floor(eggs / 2);
}
