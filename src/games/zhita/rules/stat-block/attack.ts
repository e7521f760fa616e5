/** Reads the numbers of an attack from its entry. */
import { Refusal } from "../../../../core/rules/phrase.ts";
import { readFormula, writeFormula } from "../../../../core/rules/typed.ts";
import type { MOMENTA } from "../bestiary/ability.ts";
import { MAX_STAT } from "../body.ts";
import type { AttackBonus, BlockAttack } from "./block.ts";
import { ATTACK, ratingOf, signedNumber } from "./marks.ts";
import { type Passage, cut, endOf, fold, hasWords, joined, pattern, split, trimmed } from "./passage.ts";
import type { Reader } from "./reader.ts";
import { WORDS, anyOf } from "./terms.ts";

const r = String.raw;

const MAX_REACH = 999;
const MAX_WHEN = 160;

const word = (source: string): string => r`(?<!\p{L})${source}(?!\p{L})`;
const CELLS = r`(\d{1,3}) (?:клет\p{L}{0,3}|cells?|squares?)`;
const STRENGTH = anyOf(WORDS.strength);
const DAMAGE_WORD = anyOf(WORDS.damage);

const NUMBERS = pattern(ATTACK, "d");
const MEANT_AS_ATTACK = pattern(r`^${anyOf(WORDS.melee)}|\(${anyOf(WORDS.toHit)}[.:]? ?[dkд]\d`);
const CLAUSES = pattern(r`;|(?<!\d),|,(?!\d)|(?= (?:или|or) )`, "g");
const CONDITION = pattern(word("(?:если|когда|после|при|if|when|after|while)"));
const ADDS_STRENGTH = pattern(r`^${STRENGTH}\.?(?= ?[+-]|$)|\+ ?${STRENGTH}$`);
const LABEL = pattern(r`^(?:или |or )?(?:${DAMAGE_WORD}:? )?| ?${DAMAGE_WORD}$`, "g");
const AP = pattern(r`^${anyOf(WORDS.ap)} ?(\d{1,9})$`);
const REACH = pattern(r`^${anyOf(WORDS.reach)} ?(\d{1,9})$`);
const HEAVY = pattern(`^${anyOf(WORDS.heavy)}$`);
const OTHERWISE = pattern("^(?:или|or) ");
const MELEE = pattern(`^${anyOf(WORDS.melee)}`);
const SWEEPS = pattern(anyOf(WORDS.sweeps));
const WITHIN = pattern(
  r`(?:на расстоянии(?: до)?|в пределах|within|up to) ${CELLS}(?: от существа| of (?:it|the creature))?`,
);
const BONUS = pattern(
  r`(?<![\p{L}\d])(?:([+-] ?\d{1,2}) (?:(${anyOf(WORDS.attackBonus)})|${anyOf(WORDS.damageBonus)})(?!\p{L})|${DAMAGE_WORD} ([+-]\d{1,2})(?!\d))`,
);
const RUN = pattern(CELLS);
const STRAIGHT = pattern("прям|straight");
const FLIGHT = pattern("в полёте|в воздухе|in flight|in the air|flying");

function damageOf({ folded }: Passage): { addsStrength: boolean; dice: number[]; bonus: number } | null {
  const bare = folded.replaceAll(LABEL, "");
  try {
    return bare === ""
      ? null
      : { addsStrength: ADDS_STRENGTH.test(bare), ...readFormula(bare.replace(ADDS_STRENGTH, "")) };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function without(passage: Passage, match: RegExpExecArray | null): Passage {
  return match ? trimmed(joined(trimmed(cut(passage, 0, match.index)), trimmed(cut(passage, endOf(match))))) : passage;
}

/** The situation is what follows the bonus, or else the clause that says "if", or else the rest of the sentence. */
function bonusIn(sentence: Passage): AttackBonus | null {
  const match = BONUS.exec(sentence.folded);
  if (!match) return null;
  const after = trimmed(cut(sentence, endOf(match)));
  const before = cut(sentence, 0, match.index);
  const condition = split(before, /,/g).find(({ folded }) => CONDITION.test(folded));
  const when = hasWords(after) ? after : trimmed(condition ?? before);
  const value = signedNumber(match[1] ?? match[3] ?? "");
  return { to: match[2] ? "attack" : "damage", value, when: when.text.slice(0, MAX_WHEN) };
}

/** Such as "+4 damage after a run": each becomes a switch on the attack. */
export function bonusesInProse(prose: Passage): AttackBonus[] {
  return split(prose, /[.!?;](?!\d)/g).flatMap((sentence) => bonusIn(sentence) ?? []);
}

/** The move that a bonus's situation speaks of, if the map can tell that it was made. */
export function momentumIn(when: string): { momentum: (typeof MOMENTA)[number]; momentumCells?: number } {
  const folded = fold(when);
  const momentumCells = Number(RUN.exec(folded)?.[1]);
  if (momentumCells > 0) return { momentum: STRAIGHT.test(folded) ? "straight" : "any", momentumCells };
  return { momentum: FLIGHT.test(folded) ? "flight" : "" };
}

/** Reads what follows the damage in the brackets, and gives the clauses that it does not understand. */
function readClauses(attack: BlockAttack, [first, ...clauses]: Passage[], reader: Reader): Passage[] {
  const usual = first && damageOf(first);
  let conditional: AttackBonus | undefined;
  return clauses.filter((clause) => {
    const { folded, text } = clause;
    const [ap, reach] = [AP, REACH].map((each) => each.exec(folded)?.[1]);
    const condition = CONDITION.exec(folded)?.index;
    const other = OTHERWISE.test(folded) ? damageOf(trimmed(cut(clause, 0, condition))) : null;
    const sameDice = usual && other?.addsStrength === usual.addsStrength && String(other.dice) === String(usual.dice);
    const bonus: AttackBonus | null = sameDice
      ? { to: "damage", value: other.bonus - usual.bonus, when: text.slice(condition ?? 0) }
      : bonusIn(clause);
    const waiting = conditional;
    conditional = bonus ?? undefined;
    if (ap) attack.ap = reader.within(Number(ap), text);
    else if (reach) attack.reach = reader.within(Number(reach), text, { min: 1, max: MAX_REACH });
    else if (HEAVY.test(folded)) attack.heavy = true;
    else if (bonus)
      attack.bonuses.push(Object.assign(bonus, { value: reader.within(bonus.value, text, { min: -MAX_STAT }) }));
    else if (waiting && condition === 0) waiting.when = text;
    else return true;
    return false;
  });
}

/** Null if the entry is no attack, or is one whose numbers cannot be read. */
export function attackOf(name: string, entry: Passage, reader: Reader): BlockAttack | null {
  const match = NUMBERS.exec(entry.folded);
  const [start = 0, end = 0] = match?.indices?.[3] ?? [];
  const clauses = split(cut(entry, start, end), CLAUSES)
    .map(trimmed)
    .filter(hasWords);
  const rating = match && ratingOf(match[1], match[2]);
  const damage = clauses[0] && damageOf(clauses[0]);
  if (!match || rating === null || !damage) {
    if (MEANT_AS_ATTACK.test(entry.folded)) reader.doubt("badAttack", `${name}: ${entry.text}`);
    return null;
  }
  const lead = trimmed(cut(entry, 0, match.index));
  const prose = trimmed(cut(entry, endOf(match) + Number(entry.folded.charAt(endOf(match)) === ".")));
  const attack: BlockAttack = {
    name,
    rating,
    addsStrength: damage.addsStrength,
    damage: writeFormula(damage),
    reach: Math.max(1, Number(WITHIN.exec(lead.folded)?.[1] ?? 1)),
    ap: 0,
    sweeps: SWEEPS.test(lead.folded),
    heavy: false,
    bonuses: [],
    text: "",
  };
  const unread = readClauses(attack, clauses, reader);
  for (const { text } of unread) reader.keep("unread", text);
  if (NUMBERS.test(prose.folded)) reader.doubt("badAttack", `${name}: ${prose.text}`);
  const told = [MELEE, SWEEPS, WITHIN].reduce((rest, known) => without(rest, known.exec(rest.folded)), lead);
  const words = [told, prose].filter(hasWords);
  // The brackets outrank the prose, which may be out of date; `+0` there says that there is no bonus.
  const stated = attack.bonuses.length > 0 ? attack.bonuses : words.flatMap(bonusesInProse);
  const bonuses = stated.filter(({ value }) => value !== 0);
  return { ...attack, bonuses, text: words.map(({ text }) => text).join(". ") };
}
