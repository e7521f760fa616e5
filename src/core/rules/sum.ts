import type { Phrase } from "./phrase.ts";

export interface Part {
  label: Phrase;
  value: number;
}

/** A computed number that can show where it came from. */
export interface Sum {
  total: number;
  parts: Part[];
}

export function totalOf(parts: readonly { value: number }[]): number {
  return parts.reduce((total, part) => total + part.value, 0);
}

/** The base is always listed; other parts only when they change something. */
export function sumOf(base: Part, ...others: Part[]): Sum {
  const parts = [base, ...others.filter((part) => part.value !== 0)].map(({ label, value }) => ({ label, value }));
  return { total: totalOf(parts), parts };
}

/** Adds a penalty, cut short where it would take the sum below `floor`. */
export function reduced(sum: Sum, penalty: Part, floor: number): Sum {
  const value = Math.min(0, Math.max(penalty.value, floor - sum.total));
  return value < 0 ? { total: sum.total + value, parts: [...sum.parts, { label: penalty.label, value }] } : sum;
}
