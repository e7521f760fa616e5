import { Refusal } from "./phrase.ts";

export const MAX_DICE = 100;
const MAX_SIDES = 100;
const MAX_BONUS = 999;
const MAX_LENGTH = 200;

export interface NumberLimits {
  min: number;
  max: number;
  integer: boolean;
}

/** Dice to add up, and a flat bonus. */
export interface Formula {
  dice: number[];
  bonus: number;
}

/** Evens out what keyboards and pasting vary: dashes, odd spaces, invisible marks and full-width digits. */
function evened(text: string): string {
  // Superscripts and fractions are left to be refused: normalising them would turn 10² into 102.
  return text
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .trim()
    .replace(/\s*([+-])\s*/g, "$1");
}

/** Reads a number as people type it: `1,5`, `−2`, `+3`, `15 000`. */
export function readNumber(text: string, { min, max, integer }: NumberLimits): number {
  if (text.length > MAX_LENGTH) throw new Refusal("tooLong", { max: MAX_LENGTH });
  const plain = evened(text).replace(/(?<=\d)\s(?=\d{3}\b)/g, "");
  if (plain === "") throw new Refusal("blankNumber");
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain)) throw new Refusal("notNumber", { text });
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain)) throw new Refusal("ambiguousNumber", { text });
  // Adding zero turns −0 into 0.
  const value = Number(plain.replace(",", ".")) + 0;
  if (integer && !Number.isInteger(value)) throw new Refusal("notWhole", { text });
  if (value < min || value > max) throw new Refusal("outOfRange", { text, min, max });
  return value;
}

/** Reads dice and a bonus, such as `2d12+6` or `2к6 − 1`. Blank is no dice and no bonus. */
export function readFormula(text: string): Formula {
  if (text.length > MAX_LENGTH) throw new Refusal("tooLong", { max: MAX_LENGTH });
  const plain = evened(text)
    .toLowerCase()
    .replace(/\s*[dкдk]\s*/g, "d");
  const formula: Formula = { dice: [], bonus: 0 };
  for (const term of plain === "" ? [] : plain.split(/(?=[+-])/)) {
    const dice = /^\+?(\d*)d(\d+)$/.exec(term);
    if (dice) {
      const count = Number(dice[1] || 1);
      const sides = Number(dice[2]);
      if (formula.dice.length + count > MAX_DICE) throw new Refusal("tooManyDice", { max: MAX_DICE });
      if (sides < 2 || sides > MAX_SIDES) throw new Refusal("badDie", { text, max: MAX_SIDES });
      formula.dice.push(...Array.from({ length: count }, () => sides));
    } else if (/^[+-]?\d+$/.test(term)) formula.bonus += Number(term);
    else throw new Refusal("badFormula", { text });
  }
  if (Math.abs(formula.bonus) > MAX_BONUS) throw new Refusal("outOfRange", { text, min: -MAX_BONUS, max: MAX_BONUS });
  return formula;
}

/** A stored formula that a macro or an effect has broken counts as no dice, so that its owner's sheet still opens. */
export function formulaOrNothing(text: string): Formula {
  try {
    return readFormula(text);
  } catch {
    return { dice: [], bonus: 0 };
  }
}

/** Such a formula is not rolled: this throws a `Refusal` that names whose it is. */
export function requireFormula(text: string, name: string): void {
  try {
    readFormula(text);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("brokenFormula", { name, reason: error.reason }) : error;
  }
}

/** The usual spelling, with like dice gathered: `2d12+6`. */
export function writeFormula({ dice, bonus }: Formula): string {
  const groups = [...new Set(dice)].map((sides) => {
    const count = dice.filter((each) => each === sides).length;
    return `${count > 1 ? count : ""}d${sides}`;
  });
  const flat = bonus === 0 ? [] : [String(bonus)];
  return [...groups, ...flat].join("+").replace("+-", "-").replace("-", "−");
}
