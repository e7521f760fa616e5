/** Reads `@Check[notice|modifier=-2]`, `@Damage[2d6]` and `@Condition[prone]`. */
import { MAX_EXTRA } from "./modifiers.ts";
import { type Phrase, Refusal, say, signed } from "./phrase.ts";
import { type TermRules, type Terms, typedTerms, wordAmong } from "./terms.ts";
import { readFormula, writeFormula } from "./typed.ts";

/** What a game lets its links say. */
export interface Vocabulary {
  /** The rolls that everybody has. */
  checks: readonly { value: string; label: Phrase }[];
  difficulty: { min: number; max: number };
  damage: TermRules;
  /** What the options of some damage come to, in words. */
  damageNotes(terms: Terms): Phrase[];
}

export interface TextLink {
  verb: "check" | "damage" | "condition";
  /** A trait's key, a formula or a condition's key. */
  subject: string;
  terms: Terms;
  /** What it is called unless it has a label, and what its tooltip adds. */
  name: Phrase;
  notes: Phrase[];
}

export const MODIFIER_TERM = { min: -MAX_EXTRA, max: MAX_EXTRA };

/** In its usual spelling. Harm that could never be more than nothing is surely a slip. */
export function damageFormula(text: string): string {
  const formula = readFormula(text);
  if (formula.dice.length === 0 && formula.bonus <= 0) throw new Refusal("badFormula", { text });
  return writeFormula(formula);
}

function checkLink(key: string, parts: string[], { checks, difficulty: limits }: Vocabulary): TextLink {
  const check = checks.find(({ value }) => wordAmong([value], key));
  if (!check) throw new Refusal("linkCheck", { text: key.trim() });
  const terms = typedTerms(parts, { difficulty: limits, modifier: MODIFIER_TERM });
  const { difficulty, modifier } = terms;
  const name = modifier ? say("modifier.line", { label: check.label, value: signed(Number(modifier)) }) : check.label;
  const notes = typeof difficulty === "number" ? [say("link.difficulty", { number: difficulty })] : [];
  return { verb: "check", subject: check.value, terms, name, notes };
}

/** `body` is what stands between the square brackets. Throws a `Refusal` that says what is wrong with it. */
export function readLink(verb: string, body: string, words: Vocabulary, conditions: readonly string[]): TextLink {
  const [key = "", ...parts] = body.split("|");
  if (verb.toLowerCase() === "check") return checkLink(key, parts, words);
  if (verb.toLowerCase() === "damage") {
    const [subject, terms] = [damageFormula(key), typedTerms(parts, words.damage)];
    const name = say("link.damage", { formula: subject });
    return { verb: "damage", subject, terms, name, notes: words.damageNotes(terms) };
  }
  const subject = wordAmong(conditions, key);
  if (!subject) throw new Refusal("linkCondition", { text: key.trim() });
  const terms = typedTerms(parts, { remove: "switch" });
  const condition = say(`condition.${subject}`);
  const name = terms.remove ? say("link.remove", { condition }) : condition;
  return { verb: "condition", subject, terms, name, notes: [] };
}
