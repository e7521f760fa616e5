import { note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type SoloCheck, soloRules } from "../../savage/rules/solo-roll.ts";
import { type Judgement, verdictOf } from "../../savage/rules/trait-roll.ts";
import { halfOf } from "../../savage/rules/traits.ts";
import { type Tie, tying, untying } from "./ties.ts";

const CLIMB_RAISE = 2;

export function jumpCells(runUp: boolean, { success, raises }: Judgement): number {
  return (runUp ? 2 : 1) + Number(success) + Number(raises > 0);
}

/** Null is a fall. Half of an untrained skill would be nothing, and a success gains at least a cell. */
export function climbCells(rating: number, { success, raises, total, critical }: Judgement): number | null {
  if (!success) return critical || total <= 1 ? null : 0;
  return Math.max(1, halfOf(rating)) + (raises > 0 ? CLIMB_RAISE : 0);
}

export const jumpRules = soloRules<SoloCheck & { runUp: boolean }>(({ check }, result) => {
  const tone = result.raises > 0 ? "great" : result.success ? "good" : "plain";
  return { rows: [verdict(say("moves.jumped", { count: jumpCells(check.runUp, result) }), tone)] };
});

export const scaleRules = soloRules<SoloCheck & { rating: number }>(({ check }, result) => {
  const count = climbCells(check.rating, result);
  if (count === null) return { rows: [verdict(say("moves.fell"), "harm")] };
  if (count === 0) return { rows: [verdict(say("moves.stayed"), "bad")] };
  return { rows: [verdict(say("moves.climbed", { count }), result.raises > 0 ? "great" : "good")] };
});

export interface ClamberCheck extends SoloCheck {
  tie: Tie;
  spot: string;
  place: Phrase;
}

/** Moving about on a climbed foe. */
export const clamberRules = soloRules<ClamberCheck>(({ check: { tie, spot, place } }, result) =>
  result.success
    ? {
        rows: [verdictOf(result), note(say("holds.reached", { place }))],
        changes: [...untying(tie), ...tying({ ...tie, spot })],
      }
    : { rows: [verdict(say("moves.stayed"), "bad")] },
);
