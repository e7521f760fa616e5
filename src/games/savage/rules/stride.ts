export const CRAWL = 2;
export const STANDING_UP = 2;

/** How somebody is moving this turn, in cells. */
export interface Stride {
  pace: number;
  /** What an action spent on moving adds, such as a run. */
  extra: number;
  airborne: boolean;
}

export function allowanceOf({ pace, extra }: Stride, prone: boolean): number {
  return prone ? Math.min(CRAWL, pace) : pace + extra;
}

export function costOf(cells: number, { airborne }: Stride, rough: boolean): number {
  return rough && !airborne ? 2 * cells : cells;
}
