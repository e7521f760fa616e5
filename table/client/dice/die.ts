import { drawFace } from "./chance.ts";
import { activeSum, keepOrDrop, RollTerm, type EvaluationOptions, type TermData, type TermResult } from "./term.ts";

const MAX_DICE = 999;
const MAX_EXPLOSIONS = 1000;

function compare(face: number, comparison: string, target: number): boolean {
  if (face === target) return comparison.endsWith("=");
  return comparison.startsWith(face > target ? ">" : "<");
}

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  number: number;
  faces: number;
  modifiers: string[];
  results: TermResult[];

  constructor(data: TermData = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    if (this.results.length > 0) this._evaluated = true;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this._evaluated ? activeSum(this.results) : undefined;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get isDeterministic(): boolean {
    return false;
  }

  override _resolve(options: EvaluationOptions): void {
    super._resolve(options);
    if (this.number > MAX_DICE) throw new Error(`A term rolls at most ${MAX_DICE} dice, not ${this.number}`);
    const fixed = options.minimize ? Math.min(1, this.faces) : options.maximize ? this.faces : undefined;
    if (fixed === undefined && options.strict === false) return;
    for (let n = 0; n < this.number; n++) this.results.push({ result: fixed ?? drawFace(this.faces), active: true });
    for (const modifier of this.modifiers) {
      if (keepOrDrop(this.results, modifier)) continue;
      if (!modifier.startsWith("x")) throw new Error(`The practice table has no dice modifier "${modifier}"`);
      if (fixed === undefined) this.#explode(modifier);
    }
  }

  /** Extra dice join the same list of results, so a later `kh` keeps one die and not one chain. */
  #explode(modifier: string): void {
    const match = /^x(o?)(?:([<>]=?|=)?(\d+))?$/.exec(modifier);
    if (!match) throw new Error(`The practice table has no dice modifier "${modifier}"`);
    const [, once, comparison = "=", target = this.faces] = match;
    const first = this.results.length;
    for (const [index, die] of this.results.entries()) {
      if (once && index >= first) break;
      if (index > MAX_EXPLOSIONS) throw new Error(`${this.expression} explodes without end`);
      if (!die.active || !compare(die.result, comparison, Number(target))) continue;
      die.exploded = true;
      this.results.push({ result: drawFace(this.faces), active: true });
    }
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
}
