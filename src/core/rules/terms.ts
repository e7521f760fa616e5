/** The named options of an action, as a macro passes them or a text link spells them. */
import { shown } from "./arguments.ts";
import { Refusal } from "./phrase.ts";
import { readNumber } from "./typed.ts";

/** A whole number within limits, one of some words, or a switch. */
export type TermRule = { min: number; max: number } | readonly string[] | "switch";
export type TermRules = Readonly<Record<string, TermRule>>;
export type Terms = Partial<Record<string, string | number | boolean>>;

function fault(rule: TermRule, value: unknown): string | null {
  if (rule === "switch") return typeof value === "boolean" ? null : "true or false";
  if (!("min" in rule)) return rule.some((each) => each === value) ? null : `one of ${rule.join(", ")}`;
  const fits = typeof value === "number" && Number.isInteger(value) && value >= rule.min && value <= rule.max;
  return fits ? null : `a whole number from ${rule.min} to ${rule.max}`;
}

export function mistake(caller: string, name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${caller}: ${name} must be ${expected}, but got ${shown(value)}`);
}

/** From a macro. `others` are options that the caller checks itself. */
export function checkedTerms(caller: string, given: unknown, rules: TermRules, others: readonly string[] = []): Terms {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw mistake(caller, "options", "an object", given);
  const terms: Terms = {};
  for (const [name, value] of Object.entries<unknown>({ ...given })) {
    if (value === undefined || others.includes(name)) continue;
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) {
      const known = [...Object.keys(rules), ...others].join(", ") || "none";
      throw new TypeError(`${caller}: there is no option "${name}". In this game it takes ${known}`);
    }
    const expected = fault(rule, value);
    if (expected) throw mistake(caller, name, expected, value);
    if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") terms[name] = value;
  }
  return terms;
}

/** Evens out the letter case, and the spaces and invisible marks that an editor slips in. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
}

export function wordAmong(words: readonly string[], typed: string): string | undefined {
  return words.find((word) => word.toLowerCase() === plain(typed));
}

/** From the parts of a link, such as `difficulty=6` or `nonlethal`. */
export function typedTerms(parts: readonly string[], rules: TermRules): Terms {
  const terms: Terms = {};
  for (const part of parts.filter((each) => plain(each) !== "")) {
    const [typed = "", ...rest] = part.split("=");
    const [name = "", text, value] = [wordAmong(Object.keys(rules), typed), part.trim(), rest.join("=")];
    const rule = rules[name];
    if (!rule) throw new Refusal("linkOption", { text, known: Object.keys(rules).join(", ") || "—" });
    if (name in terms) throw new Refusal("linkTwice", { text: name });
    if (rule === "switch") {
      if (rest.length > 0) throw new Refusal("linkSwitch", { text: name });
      terms[name] = true;
    } else if ("min" in rule) terms[name] = readNumber(value, { ...rule, integer: true });
    else {
      terms[name] = wordAmong(rule, value);
      if (!terms[name]) throw new Refusal("linkOption", { text, known: rule.join(", ") });
    }
  }
  return terms;
}

/** As an intent carries them. A switch that is off is left out. */
export function asOptions(terms: Terms): Record<string, string> {
  const set = Object.entries(terms).filter(([, value]) => value !== undefined && value !== false);
  return Object.fromEntries(set.map(([name, value]) => [name, String(value)]));
}
