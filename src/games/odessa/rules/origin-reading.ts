import type { Lift } from "../../../core/rules/changes.ts";
import { noAdjustments } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Offer, note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Target } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import { askedRoll, oddsOf, switchOffers } from "../../savage/rules/asked-roll.ts";
import { holding } from "../../savage/rules/health.ts";
import type { TraitCheck } from "../../savage/rules/traits.ts";
import { SOCIAL_ORIGINS, originName } from "./movements.ts";
import { type Bearing, READ_ORIGIN } from "./society.ts";

export interface ReadingCheck {
  roll: TraitCheck;
  /** Class Instinct reads an Origin that is not hidden without a roll. */
  instinct: boolean;
}

export interface Stranger {
  origin: string;
  bearing: Bearing;
  /** Their Smarts, rolled against the reader's if they are disguised. */
  disguise: TraitCheck;
  /** Forgets what the reader took them for before. */
  forget: Lift;
}

type OriginReading = ActionRecord<ReadingCheck, Stranger>;

function isEvident({ check }: OriginReading, { bearing }: Stranger): boolean {
  return bearing === "declared" || (check.instinct && bearing === "plain");
}

/** Only the GM knows whether the reader has heard of a Distinguishing Mark, or that there is a disguise at all. */
function disguiseOffers(record: OriginReading, { party, defence }: Target<Stranger>): Offer[] {
  const own = defence.disguise.modifiers.filter(({ key }) => key.endsWith(".for.disguise"));
  const offers = defence.bearing === "disguised" ? switchOffers(record, party, own, "disguise") : [];
  return offers.map((offer) => ({ ...offer, gmOnly: true }));
}

/** The dice, and the Origin that they point to. */
function attempted(record: OriginReading, { party, defence }: Target<Stranger>): Step & { seen: string | null } {
  if (isEvident(record, defence)) return { ...step(), seen: defence.origin };
  const own = askedRoll(record, record.actor, { roll: record.check.roll, asks: false });
  if (!own.result) return { ...own, seen: null };
  if (own.result.critical) {
    const others = SOCIAL_ORIGINS.filter((each) => each !== defence.origin);
    const guess = summedRoll(record, { slot: "guess", label: say("odessa.reading.guess"), sides: [others.length] });
    return { ...joined(own, guess), seen: others[(guess.total ?? 0) - 1] ?? null };
  }
  if (!own.result.success || defence.bearing !== "disguised")
    return { ...own, seen: own.result.success ? defence.origin : null };
  const terms = { name: "disguise", adjustments: noAdjustments() };
  const theirs = askedRoll(record, party, { roll: defence.disguise, asks: false }, terms);
  const pierced = theirs.result && (theirs.result.critical || own.result.total > theirs.result.total);
  return { ...joined(own, { ...theirs, offers: [] }), seen: pierced ? defence.origin : null };
}

/** Players see only the answer, so that a wrong one looks just like the truth. The dice are for the GM. */
export const originReadingRules: ActionRules<ReadingCheck, Stranger> = {
  resolve(record) {
    const {
      actor,
      targets: [target],
    } = record;
    if (!target) return outcomeOf([null, step({ rows: [note(say("odessa.reading.whom"))] })]);
    const { party, defence } = target;
    const { needs, rows, offers, seen } = attempted(record, target);
    const answer =
      seen === null
        ? { ...ruled(say("odessa.reading.unsure"), "plain"), offers }
        : ruled(
            say("odessa.reading.seen", { origin: originName(seen) }),
            "plain",
            defence.forget,
            holding(actor.uuid, READ_ORIGIN, { other: party.uuid, detail: seen }),
          );
    const truth = say(seen !== null && seen !== defence.origin ? "odessa.reading.wrong" : "odessa.reading.truth", {
      origin: originName(defence.origin),
    });
    const { sections, changes } = outcomeOf([party, answer]);
    return {
      needs,
      changes,
      sections: [
        ...sections,
        { party: null, rows: [...rows, note(truth)], offers: disguiseOffers(record, target), gmOnly: true },
      ],
    };
  },
  // Odds would tell of a disguise, so they are those against somebody in their own clothes.
  odds: (record) => [oddsOf(record, null, record.check.roll)],
  modifiers: ({ check }) => check.roll.modifiers,
};
