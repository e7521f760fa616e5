/** World time is counted in seconds, from midnight of the first day. */
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const NIGHT = 8 * HOUR;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** A stretch of world time, without its start and with its end. */
export interface Span {
  from: number;
  to: number;
}

/** The first day is day 1. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY) + 1;
}

export function timeOfDay(time: number): string {
  const seconds = time - (dayOf(time) - 1) * DAY;
  const parts = [Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / MINUTE)];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** How many whole periods, such as days, end within a span. None end in one that runs backwards. */
export function endingsIn({ from, to }: Span, period: number): number {
  return Math.max(0, Math.floor(to / period) - Math.floor(from / period));
}
