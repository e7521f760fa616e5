import { deprecated, generation, unsupported } from "../../common/strict.ts";
import { getProperty } from "../../common/utils/objects.ts";
import { CONFIG, game } from "../game/globals.ts";
import { chance } from "./chance.ts";
import { DiceTerm, Die } from "./die.ts";
import { FunctionTerm, nestRollsWith, ParentheticalTerm, PoolTerm } from "./nested-terms.ts";
import { formulaOf, parseFormula, totalOf } from "./parser.ts";
import { rollHTML, tooltipHTML } from "./roll-html.ts";
import { NumericTerm, OperatorTerm, type RollTerm } from "./term.ts";
import type { EvaluationOptions, RollData, TermData, TermOptions } from "./term.ts";

interface MessageOptions {
  rollMode?: string;
  messageMode?: string;
  create?: boolean;
}

export class Roll {
  data: object;
  options: TermOptions;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula: string = "", data: object = {}, options: TermOptions = {}) {
    if (typeof formula !== "string") throw new Error(`A roll formula must be a string, not ${typeof formula}`);
    this.data = data;
    this.options = options;
    this.terms = Roll.parse(formula, data);
  }

  static get defaultImplementation(): typeof Roll {
    return diceConfig.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: TermOptions): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: object = {}): RollTerm[] {
    return parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path);
      if (value === undefined || value === null) return missing ?? reference;
      if (typeof value === "string" || typeof value === "number") return String(value).trim();
      throw new Error(`${reference} is neither a number nor a formula`);
    });
  }

  static getFormula(terms: RollTerm[]): string {
    return formulaOf(terms);
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ maximize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: TermOptions = {}): Roll {
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < operands.length) {
      throw new Error("Roll.fromTerms needs terms that are all evaluated, or none of them");
    }
    const roll = new this(formulaOf(terms), {}, options);
    roll.terms = terms;
    if (evaluated > 0) Object.assign(roll, { _evaluated: true, _total: totalOf(terms) });
    return roll;
  }

  /** Rebuilds a roll by the name of its class. Its `data` and any extra properties were never stored. */
  static fromData(data: RollData): Roll {
    const cls = data.class ? diceConfig.rolls.find(({ name }) => name === data.class) : this;
    if (!cls) throw new Error(`The roll class ${data.class} is not in CONFIG.Dice.rolls`);
    const roll = new cls(data.formula, {}, data.options);
    roll.terms = data.terms.map(termFromData);
    if (data.evaluated ?? true) Object.assign(roll, { _evaluated: true, _total: data.total });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollData);
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => [...term.dice, term]).filter((term) => term instanceof DiceTerm);
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  _resolve(options: EvaluationOptions): this {
    if (this._evaluated) throw new Error(`The roll ${this.formula} is already evaluated and cannot change`);
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) term._resolve(options);
    this._total = totalOf(this.terms);
    return this;
  }

  async evaluate({ minimize = false, maximize = false, ...rest }: EvaluationOptions = {}): Promise<this> {
    if ("async" in rest) deprecated("The async option of Roll#evaluate", "evaluate() or evaluateSync()");
    // The total is never ready before the caller awaits it.
    await Promise.resolve();
    return this._resolve({ minimize, maximize });
  }

  evaluateSync(options: EvaluationOptions = {}): this {
    const { minimize, maximize, strict = true } = options;
    if (strict && !minimize && !maximize && !this.isDeterministic) {
      throw new Error(`${this.formula} has dice, so it cannot be evaluated synchronously`);
    }
    return this._resolve(options);
  }

  roll(options?: EvaluationOptions): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  reroll(options?: EvaluationOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  toJSON(): RollData {
    const { options, formula, total } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }

  async getTooltip(): Promise<string> {
    return tooltipHTML(this.dice);
  }

  async render(options: { flavor?: string; isPrivate?: boolean; template?: string } = {}): Promise<string> {
    if (options.template) unsupported("The template option of Roll#render");
    if (!this._evaluated) await this.evaluate();
    if (options.isPrivate) return rollHTML({ formula: "???", flavor: "", tooltip: "", total: "?" });
    const flavor = options.flavor ?? this.options.flavor ?? "";
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return rollHTML({ formula: this.formula, flavor, tooltip: await this.getTooltip(), total });
  }

  async toMessage(messageData: object = {}, { create = true, ...options }: MessageOptions = {}): Promise<unknown> {
    const modeKey = generation() >= 14 ? "messageMode" : "rollMode";
    if (modeKey === "messageMode" && "rollMode" in options) deprecated("The rollMode option", "messageMode");
    if (modeKey === "rollMode" && "messageMode" in options) unsupported("On v13, the messageMode option");
    const mode = options[modeKey] ?? String(game.settings.get("core", modeKey));
    if (!this._evaluated) await this.evaluate();
    const cls = CONFIG.ChatMessage.documentClass;
    const data = { author: game.user.id, content: String(this.total), ...messageData, rolls: [JSON.stringify(this)] };
    if (create) return cls.create(data, { [modeKey]: mode });
    const message = new cls(data);
    if (modeKey === "messageMode") message.applyMode(mode);
    else message.applyRollMode(mode);
    return message.toObject();
  }
}

type TermClass = new (data: TermData) => RollTerm;

const registries: { rolls: (typeof Roll)[]; terms: Record<string, TermClass>; termTypes: Record<string, TermClass> } = {
  rolls: [Roll],
  terms: { d: Die },
  termTypes: { DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm },
};

/** `CONFIG.Dice`. */
export const diceConfig = Object.assign(chance, registries);

function termFromData(data: TermData): RollTerm {
  const known = [...Object.values(diceConfig.terms), ...Object.values(diceConfig.termTypes)];
  const cls = known.find(({ name }) => name === data.class);
  if (!cls) throw new Error(`The term class ${data.class} is not in CONFIG.Dice.terms or termTypes`);
  return Object.assign(new cls(data), { _evaluated: data.evaluated ?? true });
}

nestRollsWith(Roll);
