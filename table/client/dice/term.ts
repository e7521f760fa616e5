export interface EvaluationOptions {
  minimize?: boolean;
  maximize?: boolean;
  strict?: boolean;
  allowInteractive?: boolean;
  async?: boolean;
}

export interface TermOptions {
  flavor?: string;
  [key: string]: unknown;
}

export interface TermResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  exploded?: boolean;
}

/** What any term is built from or stored as; each class reads its own keys. */
export interface TermData {
  class?: string;
  options?: TermOptions;
  evaluated?: boolean;
  number?: number;
  faces?: number;
  operator?: string;
  modifiers?: string[];
  results?: TermResult[];
  term?: string;
  terms?: string[];
  fn?: string;
  roll?: InnerRoll | RollData;
  rolls?: (InnerRoll | RollData)[];
}

export interface RollData {
  class?: string;
  options?: TermOptions;
  dice?: TermData[];
  formula: string;
  terms: TermData[];
  total?: number | null | undefined;
  evaluated?: boolean;
}

/** The part of a Roll that the terms nesting one rely on. */
export interface InnerRoll {
  readonly formula: string;
  readonly total: number | undefined;
  readonly dice: RollTerm[];
  readonly isDeterministic: boolean;
  _evaluated: boolean;
  _resolve(options: EvaluationOptions): unknown;
  toJSON(): RollData;
}

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: TermOptions;
  _evaluated = false;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  /** The dice nested inside this term. */
  get dice(): RollTerm[] {
    return [];
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    this._resolve(options);
    return this;
  }

  _resolve(_options: EvaluationOptions): void {
    if (this._evaluated) throw new Error(`The term ${this.formula} is already evaluated and cannot change`);
    this._evaluated = true;
  }

  toJSON(): TermData {
    const keys: string[] = Reflect.get(this.constructor, "SERIALIZE_ATTRIBUTES") as string[];
    const own = Object.fromEntries(keys.map((key): [string, unknown] => [key, Reflect.get(this, key)]));
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...own };
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: TermData = {}) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: TermData = {}) {
    super(data);
    this.operator = data.operator ?? "+";
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export function activeSum(results: TermResult[]): number {
  return results.reduce((sum, { result, active }) => (active ? sum + result : sum), 0);
}

/** Applies `kh`, `kl`, `dh` or `dl` with its count; false when the modifier is another one. */
export function keepOrDrop(results: TermResult[], modifier: string): boolean {
  const match = /^(kh|kl|k|dh|dl|d)(\d*)$/.exec(modifier);
  if (!match) return false;
  const [, kind = "", digits] = match;
  const count = Number(digits) || 1;
  const live = results.filter(({ active }) => active);
  const dropsHighest = kind === "kl" || kind === "dh";
  live.sort((a, b) => (dropsHighest ? b.result - a.result : a.result - b.result));
  const dropped = kind.startsWith("k") ? Math.max(0, live.length - count) : count;
  for (const result of live.slice(0, dropped)) Object.assign(result, { active: false, discarded: true });
  return true;
}
