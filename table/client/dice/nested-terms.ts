import {
  activeSum,
  keepOrDrop,
  RollTerm,
  type EvaluationOptions,
  type InnerRoll,
  type RollData,
  type TermData,
  type TermResult,
} from "./term.ts";

interface RollFactory {
  create(formula: string): InnerRoll;
  fromData(data: RollData): InnerRoll;
}

let factory: RollFactory | undefined;

/** Rolls hold terms and these terms hold rolls; Roll introduces itself here so that the imports run one way. */
export function nestRollsWith(rollClass: RollFactory): void {
  factory = rollClass;
}

function innerRoll(source: string | InnerRoll | RollData): InnerRoll {
  if (!factory) throw new Error("Roll is not loaded");
  if (typeof source === "string") return factory.create(source);
  return "_resolve" in source ? source : factory.fromData(source);
}

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];
  term: string;
  roll: InnerRoll;

  constructor(data: TermData = {}) {
    super(data);
    this.roll = innerRoll(data.roll ?? data.term ?? "");
    this.term = this.roll.formula;
    this._evaluated = this.roll._evaluated;
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.roll.total;
  }

  override get dice(): RollTerm[] {
    return this.roll.dice;
  }

  override get isDeterministic(): boolean {
    return this.roll.isDeterministic;
  }

  override _resolve(options: EvaluationOptions): void {
    super._resolve(options);
    this.roll._resolve(options);
  }
}

abstract class ListTerm extends RollTerm {
  terms: string[];
  rolls: InnerRoll[];

  constructor(data: TermData = {}) {
    super(data);
    this.terms = data.terms ?? [];
    this.rolls = (data.rolls?.length ? data.rolls : this.terms).map(innerRoll);
  }

  override get dice(): RollTerm[] {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  override get isDeterministic(): boolean {
    return this.rolls.every((roll) => roll.isDeterministic);
  }

  override _resolve(options: EvaluationOptions): void {
    super._resolve(options);
    for (const roll of this.rolls) roll._resolve(options);
  }
}

export class PoolTerm extends ListTerm {
  static override SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];
  modifiers: string[];
  results: TermResult[];

  constructor(data: TermData = {}) {
    super(data);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    if (this.results.length > 0) this._evaluated = true;
  }

  static fromRolls(rolls: InnerRoll[] = []): PoolTerm {
    const evaluated = rolls.filter((roll) => roll._evaluated);
    if (evaluated.length > 0 && evaluated.length < rolls.length) {
      throw new Error("PoolTerm.fromRolls needs rolls that are all evaluated, or none of them");
    }
    const results = evaluated.map((roll) => ({ result: roll.total ?? 0, active: true }));
    return new this({ terms: rolls.map((roll) => roll.formula), rolls, results });
  }

  get expression(): string {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this._evaluated ? activeSum(this.results) : undefined;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override _resolve(options: EvaluationOptions): void {
    super._resolve(options);
    this.results = this.rolls.map((roll) => ({ result: roll.total ?? 0, active: true }));
    for (const modifier of this.modifiers) {
      if (!keepOrDrop(this.results, modifier)) throw new Error(`The practice table has no pool modifier "${modifier}"`);
    }
  }
}

const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  round: Math.round,
};

export class FunctionTerm extends ListTerm {
  static override SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];
  fn: string;

  constructor(data: TermData = {}) {
    super(data);
    this.fn = data.fn ?? "";
    if (!Object.hasOwn(FUNCTIONS, this.fn)) throw new Error(`The practice table has no roll function "${this.fn}"`);
  }

  get expression(): string {
    return `${this.fn}(${this.terms.join(",")})`;
  }

  get total(): number | undefined {
    return this._evaluated ? FUNCTIONS[this.fn]?.(...this.rolls.map((roll) => roll.total ?? 0)) : undefined;
  }
}
