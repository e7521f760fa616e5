import { Refusal } from "../../../../core/rules/phrase.ts";
import { readNumber } from "../../../../core/rules/typed.ts";
import { MAX_STAT } from "../body.ts";
import type { Doubt } from "./block.ts";

export interface Range {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** Keeps what one block's text holds besides its numbers, and all that was doubtful in it. */
export class Reader {
  readonly notes: string[] = [];
  readonly doubts: Doubt[] = [];

  doubt(kind: Doubt["kind"], text: string, used?: string | number): void {
    this.doubts.push(used === undefined ? { kind, text } : { kind, text, used: String(used) });
  }

  /** For words that would otherwise be lost. */
  keep(kind: Doubt["kind"], text: string, used?: string | number): void {
    this.notes.push(text);
    this.doubt(kind, text, used);
  }

  /** `source` is the text that the value was read from. */
  within(value: number, source: string, { min = 0, max = MAX_STAT }: Range = {}): number {
    const nearest = Math.min(Math.max(value, min), max);
    if (nearest !== value) this.keep("clamped", source, nearest);
    return nearest;
  }

  /** Undefined if there is none, or it cannot be read. */
  number(digits: string | undefined, source: string, range: Range = {}): number | undefined {
    if (digits === undefined) return undefined;
    const { integer = true } = range;
    // Only where there can be no fraction must a comma or a point mark thousands.
    const plain = digits.replaceAll(integer ? /(?<=\d)[ ,.'](?=\d{3}(?!\d))/g : /'/g, "");
    try {
      return this.within(readNumber(plain, { min: -Infinity, max: Infinity, integer }), source, range);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.keep("badNumber", source);
      return undefined;
    }
  }
}
