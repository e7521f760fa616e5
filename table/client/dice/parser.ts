import { Die } from "./die.ts";
import { FunctionTerm, ParentheticalTerm, PoolTerm } from "./nested-terms.ts";
import { NumericTerm, OperatorTerm, type RollTerm } from "./term.ts";

const MODIFIERS = /^[^\s(){}[\]+\-*/%,]*/;
const ONE_MODIFIER = /(?:xo|x|kh|kl|k|dh|dl|d|[a-z]+)[^a-z]*/g;

class Parser {
  readonly #formula: string;
  #rest: string;

  constructor(formula: string) {
    this.#formula = formula;
    this.#rest = formula;
  }

  parse(): RollTerm[] {
    if (!this.#rest.trim()) return [];
    const terms = this.#expression();
    if (this.#rest.trim()) this.#fail();
    return terms;
  }

  #fail(): never {
    throw new Error(`Cannot read the formula "${this.#formula}" at "${this.#rest.trim() || "its end"}"`);
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.#rest);
    if (match) this.#rest = this.#rest.slice(match[0].length);
    return match;
  }

  /** Reads a run of signs; true when they come to a minus. */
  #negative(): boolean {
    return (this.#take(/^[\s+-]*/)?.[0].split("-").length ?? 1) % 2 === 0;
  }

  #expression(): RollTerm[] {
    const terms = [this.#signed()];
    for (;;) {
      const product = this.#take(/^\s*([*/%])/)?.[1];
      if (product) terms.push(new OperatorTerm({ operator: product }), this.#signed());
      else if (/^\s*[+-]/.test(this.#rest)) {
        terms.push(new OperatorTerm({ operator: this.#negative() ? "-" : "+" }), this.#operand());
      } else return terms;
    }
  }

  #signed(): RollTerm {
    const negative = this.#negative();
    const term = this.#operand();
    if (!negative) return term;
    if (term instanceof NumericTerm) return new NumericTerm({ number: -term.number, options: term.options });
    return new ParentheticalTerm({ term: `${term.formula} * -1` });
  }

  #operand(): RollTerm {
    const term = this.#bareOperand();
    const flavor = this.#take(/^\[([^[\]]+)\]/)?.[1];
    if (flavor) term.options.flavor = flavor;
    return term;
  }

  #bareOperand(): RollTerm {
    const die = this.#take(/^(\d*)d(\d+)/i);
    if (die) return new Die({ number: Number(die[1] || 1), faces: Number(die[2]), modifiers: this.#modifiers() });
    const number = this.#take(/^\d+(\.\d+)?/);
    if (number) return new NumericTerm({ number: Number(number[0]) });
    if (this.#take(/^\{/)) return new PoolTerm({ terms: this.#list(/^\s*\}/), modifiers: this.#modifiers() });
    const fn = (this.#take(/^([a-z]*)\(/i) ?? this.#fail())[1];
    const terms = this.#list(/^\s*\)/);
    if (fn) return new FunctionTerm({ fn, terms });
    return terms.length === 1 ? new ParentheticalTerm({ term: terms.join("") }) : this.#fail();
  }

  #list(closer: RegExp): string[] {
    const formulas: string[] = [];
    do formulas.push(formulaOf(this.#expression()));
    while (this.#take(/^\s*,/));
    return this.#take(closer) ? formulas : this.#fail();
  }

  #modifiers(): string[] {
    const text = this.#take(MODIFIERS)?.[0].toLowerCase() ?? "";
    const modifiers: string[] = text.match(ONE_MODIFIER) ?? [];
    return modifiers.join("") === text ? modifiers : this.#fail();
  }
}

export function formulaOf(terms: RollTerm[]): string {
  return terms.map((term) => term.formula).join("");
}

export function parseFormula(formula: string): RollTerm[] {
  return new Parser(formula).parse();
}

/** Works out alternating operands and operators, products before sums. */
export function totalOf(terms: RollTerm[]): number {
  let sum = 0;
  let product = 0;
  let operator = "+";
  for (const [index, term] of terms.entries()) {
    if (term instanceof OperatorTerm !== (index % 2 === 1)) throw new Error(`"${formulaOf(terms)}" is no arithmetic`);
    if (term instanceof OperatorTerm) {
      operator = term.operator;
      continue;
    }
    const value = Number(term.total);
    if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else if (operator === "%") product %= value;
    else {
      sum += product;
      product = operator === "-" ? -value : value;
    }
  }
  if (!Number.isFinite(sum + product)) throw new Error(`"${formulaOf(terms)}" does not come to a number`);
  return sum + product;
}
