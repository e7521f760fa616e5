import type { Change } from "../../../core/rules/changes.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { type Step, joined, ruled, step } from "../../../core/rules/steps.ts";
import { FALL_ACTION } from "../../savage/rules/hazards.ts";
import { type SoloCheck, soloRules } from "../../savage/rules/solo-roll.ts";
import { type Judgement, verdictOf } from "../../savage/rules/trait-roll.ts";
import { halfOf } from "../../savage/rules/traits.ts";
import { type Tie, tying, untying } from "./ties.ts";

const CLIMB_RAISE = 2;
/** In metres. Each is a die of damage more, up to the most that a fall deals. */
const FALLS = Array.from({ length: 10 }, (_, index) => 3 * (index + 1));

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

export interface ClimbCheck extends SoloCheck {
  /** Notes that the turn has had its climb. */
  uses?: Change[];
}

/** The rules do not know how high the climber got, so the card asks, and the damage follows. */
function fall(record: ActionRecord): Step {
  const { actor, intent } = record;
  const fell = ruled(say("moves.fell"), "harm");
  const offers = FALLS.map((number) => ({
    id: `fall:${number}`,
    label: say("moves.metres", { number }),
    by: actor.uuid,
  }));
  const height = FALLS.find((number) => hasChosen(record, `fall:${number}`));
  if (!height) return joined(fell, step({ rows: [note(say("moves.howFar"))], offers }));
  const followUps = [{ kind: FALL_ACTION, actor: intent.actor, subject: String(height), targets: [intent.actor] }];
  return { ...fell, followUps };
}

export const scaleRules = soloRules<ClimbCheck & { rating: number }>((record, result) => {
  const { rating, uses = [] } = record.check;
  const count = climbCells(rating, result);
  if (count === null) return joined(fall(record), step({ changes: uses }));
  if (count === 0) return ruled(say("moves.stayed"), "bad", ...uses);
  return ruled(say("moves.climbed", { count }), result.raises > 0 ? "great" : "good", ...uses);
});

export interface ClamberCheck extends ClimbCheck {
  tie: Tie;
  spot: string;
  place: Phrase;
}

/** Moving about on a climbed foe. */
export const clamberRules = soloRules<ClamberCheck>(({ check: { tie, spot, place, uses = [] } }, result) => {
  if (!result.success) return ruled(say("moves.stayed"), "bad", ...uses);
  const rows = [verdictOf(result), note(say("holds.reached", { place }))];
  return { rows, changes: [...untying(tie), ...tying({ ...tie, spot }), ...uses] };
});
