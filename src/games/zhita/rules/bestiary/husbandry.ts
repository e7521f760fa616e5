import { gain } from "../../../../core/rules/changes.ts";
import { verdict } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import type { Party } from "../../../../core/rules/record.ts";
import { holding } from "../../../savage/rules/health.ts";
import { type SoloCheck, soloRules } from "../../../savage/rules/solo-roll.ts";
import { HEART_FOUND, TAMING } from "./marks.ts";

export interface TamingCheck extends SoloCheck {
  beast: Party;
  wildness: number;
  day: number;
}

/** A day's work takes the roll's total off the creature's Wildness. */
export const tamingRules = {
  ...soloRules<TamingCheck>(({ actor, check: { beast, wildness, day } }, { total, critical }) => {
    const gained = critical ? 0 : Math.min(Math.max(total, 0), wildness);
    const left = wildness - gained;
    const text = left === 0 ? "bestiary.taming.tamed" : "bestiary.taming.progress";
    return {
      rows: [
        verdict(
          say(text, { name: beast.name, from: wildness, to: left }),
          left === 0 ? "great" : gained ? "good" : "bad",
        ),
      ],
      changes: [
        gain(beast.uuid, "system.wildness", -gained),
        holding(beast.uuid, TAMING, { other: actor.uuid, detail: String(day) }),
      ],
    };
  }),
  odds: () => [],
};

export interface StudyCheck extends SoloCheck {
  hearts: Party[];
}

/** A success shows which part of a whale holds its heart, if any does. */
export const studyRules = soloRules<StudyCheck>(({ check: { hearts } }, { success }) => {
  if (!success) return { rows: [verdict(say("bestiary.study.nothing"), "bad")] };
  if (hearts.length === 0) return { rows: [verdict(say("bestiary.study.noHeart"), "good")] };
  return {
    rows: hearts.map(({ name }) => verdict(say("bestiary.study.heart", { name }), "great")),
    changes: hearts.map(({ uuid }) => holding(uuid, HEART_FOUND)),
  };
});
