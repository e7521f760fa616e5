/** A roll of 00. */
export const HUNDRED = 100;

export interface Readings {
  tens: number;
  /** A 0 counts as 10. */
  ones: number;
  sum: number;
  whole: number;
}

/** A roll succeeds from the minimum to the target, both included. */
export interface Window {
  minimum: number;
  target: number;
  /** Whether a natural 01 is a critical success, and 00 a fumble. */
  criticals: boolean;
}

export type Grade = "critical" | "success" | "failure" | "fumble";

export function readingsOf(whole: number): Readings {
  const tens = Math.floor(whole / 10) % 10;
  const ones = whole % 10 || 10;
  return { tens, ones, sum: tens + ones, whole };
}

/** The two digits, as the dice show them. */
export function digitsOf(whole: number): string {
  return String(whole % HUNDRED).padStart(2, "0");
}

export function flipped(whole: number): number {
  return (whole % 10) * 10 + readingsOf(whole).tens || HUNDRED;
}

export function isMatched(whole: number): boolean {
  return whole % 11 === 0;
}

/** A 01 that comes of a flip is not `natural`, and is an ordinary 1. */
export function gradeOf(whole: number, { minimum, target, criticals }: Window, natural = true): Grade {
  if (criticals && whole === HUNDRED) return "fumble";
  if (criticals && natural && whole === 1 && target >= 1) return "critical";
  return whole >= minimum && whole <= target ? "success" : "failure";
}

export function succeeds(grade: Grade): boolean {
  return grade === "critical" || grade === "success";
}

export interface Chances {
  /** As the dice fall. */
  plain: number;
  /** Flipping where that helps. */
  withFlip: number;
  /** And rerolling where it does not. */
  withChange: number;
}

export function chancesIn(window: Window): Chances {
  const faces = Array.from({ length: HUNDRED }, (_, index) => index + 1);
  const stands = (face: number): boolean => succeeds(gradeOf(face, window));
  const flips = (face: number): boolean => succeeds(gradeOf(flipped(face), window, false));
  const plain = faces.filter(stands).length / HUNDRED;
  const withFlip = faces.filter((face) => stands(face) || flips(face)).length / HUNDRED;
  return { plain, withFlip, withChange: withFlip + (1 - withFlip) * plain };
}

export interface Result extends Readings {
  grade: Grade;
  matched: boolean;
  target: number;
}

/** Above zero if the first wins, below if the second does, and zero if nothing changes. */
export function contest(first: Result, second: Result): number {
  const rank = ({ grade }: Result): number => Number(succeeds(grade)) + Number(grade === "critical");
  if (rank(first) === 0 && rank(second) === 0) return 0;
  return Math.sign(rank(first) - rank(second) || first.whole - second.whole || first.target - second.target);
}
