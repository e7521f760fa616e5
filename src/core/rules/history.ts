/** The history of one stored number, which is played again whenever a step of it changes. */

/** One card's step in it. */
export interface BookedAmount {
  path: string;
  wanted: number;
  /** What was really done, after the number's limits. */
  applied: number;
  /** The number as this step found it. */
  before: number;
  /** What was done between this step and the next by no card, or by one since deleted. */
  byHand: number;
  min: number;
  max: number | null;
}

function clamped(value: number, { min, max }: BookedAmount, known: number): number {
  // A value already past its limit, set by hand or under other limits, is not dragged back to it.
  return Math.min(Math.max(value, Math.min(min, known)), Math.max(max ?? Infinity, known));
}

/** Whatever the steps do not account for was done by hand. */
export function noteHandChanges(history: readonly BookedAmount[], current: number): void {
  for (const [index, step] of history.entries()) {
    const [left, found] = [step.before + step.applied, history[index + 1]?.before ?? current];
    if (clamped(left + step.byHand, step, found) !== found) step.byHand = found - left;
  }
}

/** Brings each step up to date with what it and those before it now want, and gives the number that results. */
export function replayed(history: readonly BookedAmount[], current: number): number {
  let value = history[0]?.before ?? current;
  for (const [index, step] of history.entries()) {
    const found = history[index + 1]?.before ?? current;
    const left = clamped(value + step.wanted, step, value);
    step.before = value;
    step.applied = left - value;
    value = step.byHand === 0 ? left : clamped(left + step.byHand, step, found);
  }
  return value;
}
