import { type Adjustments, type Modifier, netModifier } from "../../../core/rules/modifiers.ts";
import { type Odds, type Offer, type Row, type Tone, note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, hasChosen, thrownIn } from "../../../core/rules/record.ts";
import { type Step, step } from "../../../core/rules/steps.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { type Check, shiftsOf } from "./check.ts";
import {
  type Grade,
  HUNDRED,
  type Result,
  type Window,
  chancesIn,
  digitsOf,
  flipped,
  gradeOf,
  isMatched,
  readingsOf,
  succeeds,
} from "./percentile.ts";

/** Who rolls what, and on which terms. */
export interface Terms {
  party: Party;
  check: Check;
  minimum: number;
  adjustments: Adjustments;
  /** Whose number the minimum is, if it may be a secret. */
  against?: Party;
}

export interface Attempt extends Step {
  /** Null until the dice are rolled, and kept or changed. */
  result: Result | null;
}

export const TONES: Record<Grade, Tone> = { critical: "great", success: "good", failure: "bad", fumble: "harm" };

export function windowOf({ check, minimum, adjustments }: Terms): Window {
  const target = totalOf(check.parts) + netModifier(shiftsOf(check, adjustments));
  return { minimum, target, criticals: check.house.criticals };
}

/** The first is the chance of success, counting the option that was bought. */
export function oddsOf(terms: Terms, party: Party | null, label: Phrase = say("amake.odds.success")): Odds {
  if (terms.check.barred) return { party, chances: [{ label, chance: 0 }] };
  const { plain, withFlip, withChange } = chancesIn(windowOf(terms));
  if (!terms.check.determined) return { party, chances: [{ label, chance: plain }] };
  const chances = [
    { label, chance: withChange },
    { label: say("amake.odds.withFlip"), chance: withFlip },
    { label: say("amake.odds.plain"), chance: plain },
  ];
  return { party, chances };
}

interface Shown {
  whole: number;
  /** What the dice showed before they were flipped or rerolled. */
  earlier: { digits: string; label: Phrase } | null;
}

/** The dice, their readings and the window; before the roll, the window and the odds. */
export function rollRow(terms: Terms, shown: Shown | null): Row {
  const { party, against, check, minimum, adjustments } = terms;
  const shifts = shiftsOf(check, adjustments).filter((each: Modifier) => each.on || each.overruled);
  const chance = shown ? null : oddsOf(terms, null).chances[0]?.chance;
  const upper = { target: windowOf(terms).target, parts: [...check.parts, ...shifts], chance };
  const [tens, ones] = shown ? digitsOf(shown.whole) : [];
  const dice = shown && { tens, ones, earlier: shown.earlier, readings: readingsOf(shown.whole) };
  const lower = { lower: { minimum } };
  return {
    type: "drawn",
    partial: "amake-roll",
    view: { label: check.label, dice, ...(against ? {} : lower) },
    secrets: [{ party, view: { upper } }, ...(against ? [{ party: against, view: lower }] : [])],
  };
}

/** The verdict on a result, with what its readings say. */
export function verdictOn({ grade, matched, tens }: Result, words = "amake.grade"): Row {
  const text = say(`${words}.${grade}`);
  const degree = grade === "success" ? say("amake.degree", { number: tens }) : undefined;
  return verdict(matched ? say("amake.matched", { result: text }) : text, TONES[grade], degree);
}

function failedOutright(terms: Terms, reason: Phrase): Attempt {
  const result: Result = { ...readingsOf(0), grade: "failure", matched: false, target: windowOf(terms).target };
  return { ...step({ rows: [note(reason)], changes: terms.check.spends }), result };
}

/** A percentile roll, with the one change that Willpower, a Passion or luck may make to it. */
export function percentileRoll(record: ActionRecord, terms: Terms): Attempt {
  const { party, check } = terms;
  if (check.barred) return failedOutright(terms, check.barred);
  const id = (what: string): string => `${what}:${party.uuid}`;
  const chose = (what: string): boolean => hasChosen(record, id(what));
  const offer = (what: string, label: Phrase, cost?: string): Offer => ({ id: id(what), label, by: party.uuid, cost });

  const rerolled = chose("reroll") || chose("luck");
  const slots = rerolled ? [id("first"), id("second")] : [id("first")];
  const [first, second] = slots.map((slot) => thrownIn(record, slot)?.dice[0]?.faces[0]);
  if (first === undefined || (rerolled && second === undefined)) {
    const due = slots.filter((slot) => !thrownIn(record, slot));
    const dice = [{ sides: HUNDRED, aces: false }];
    return { ...step({ needs: due.map((slot) => ({ slot, dice, keep: "all" })) }), result: null };
  }

  const window = windowOf(terms);
  const whole = second ?? (chose("flip") ? flipped(first) : first);
  const changed = rerolled || chose("flip");
  const earlier = changed
    ? { digits: digitsOf(first), label: say(`amake.changed.${rerolled ? "reroll" : "flip"}`) }
    : null;
  const used = check.aids.filter(chose).map((aid) => note(say(`amake.aid.${aid}.used`)));
  const rows = [rollRow(terms, { whole, earlier }), ...used];
  const grade = gradeOf(whole, window, !chose("flip"));
  const turned = {
    digits: digitsOf(flipped(first)),
    result: say(`amake.would.${gradeOf(flipped(first), window, false)}`),
  };
  const open = !changed && !chose("keep");

  if (open && (check.determined || used.length > 0)) {
    const offers = [
      offer("keep", say("amake.offer.keep", { digits: digitsOf(first), result: say(`amake.would.${grade}`) })),
      ...(flipped(first) === first ? [] : [offer("flip", say("amake.offer.flip", turned))]),
      offer("reroll", say("amake.offer.reroll")),
    ];
    const wait = { name: party.name, skip: id("keep") };
    return { ...step({ rows, offers, wait, changes: check.spends }), result: null };
  }
  const aids = open && grade !== "critical" ? check.aids : [];
  const tempting = !succeeds(grade) && flipped(first) !== first && aids.some((aid) => aid !== "luck");
  return {
    ...step({
      rows: tempting ? [...rows, note(say("amake.flipWould", turned))] : rows,
      offers: aids.map((aid) => offer(aid, say(`amake.aid.${aid}.offer`), aid)),
      changes: check.spends,
    }),
    result: { ...readingsOf(whole), grade, matched: check.house.matched && isMatched(whole), target: window.target },
  };
}
