import { gain } from "../../../core/rules/changes.ts";
import { type ActionRules, type FollowUp, type Offer, note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, type Target, hasChosen } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { type Asked, askedRoll } from "./asked.ts";
import { switchesOf } from "./check.ts";
import { FRENZY, PARALYSIS, REACTIONS, hold } from "./conditions.ts";
import { type Result, succeeds } from "./percentile.ts";
import { type Terms, oddsOf, verdictOn } from "./roll.ts";
import { MAX_MARKS, trackPath } from "./sanity.ts";

/** The level of a check for meeting one's Fear, which has none. */
export const FEAR_LEVEL = 0;
export const PSYCHOSIS = "amake.psychosis";

export interface StressCheck {
  level: number;
  reason: Phrase;
}

export interface Sufferer extends Asked {
  minimum: number;
  failed: number;
  hardened: number;
  /** Why they make no check at all. */
  spared: Phrase | null;
}

type Card = ActionRecord<StressCheck, Sufferer>;

function termsOf({ intent }: Card, { party, defence }: Target<Sufferer>): Terms {
  return { party, check: defence.check, minimum: defence.minimum, adjustments: intent.adjustments };
}

function isFamiliar({ level }: StressCheck, { hardened }: Sufferer): boolean {
  return level !== FEAR_LEVEL && hardened >= level;
}

function hardening({ party, defence }: Target<Sufferer>): Step {
  const marks = defence.hardened + 1;
  const change = gain(party.uuid, trackPath("hardened"), 1, MAX_MARKS);
  return joined(
    step({
      rows: [verdict(say("amake.stress.hardened"), "good", say("amake.stress.marks", { marks }))],
      changes: [change],
    }),
    marks === MAX_MARKS ? ruled(say("amake.stress.sociopath"), "harm") : step(),
  );
}

function scarring({ party, defence }: Target<Sufferer>): Step {
  if (defence.failed >= MAX_MARKS) return ruled(say("amake.stress.broken"), "harm");
  const marks = defence.failed + 1;
  const change = gain(party.uuid, trackPath("failed"), 1, MAX_MARKS);
  return joined(
    step({
      rows: [verdict(say("amake.stress.failed"), "harm", say("amake.stress.marks", { marks }))],
      changes: [change],
    }),
    marks === MAX_MARKS ? ruled(say("amake.stress.lastMark"), "harm") : step(),
  );
}

/** Each of these cards sees for itself whether a Psychosis is due, as other checks may have left marks meanwhile. */
function psychosesOf({ party, defence }: Target<Sufferer>, { grade }: Result): FollowUp[] {
  const causes = defence.failed >= MAX_MARKS ? [] : grade === "fumble" ? ["fumble", "marks"] : ["marks"];
  return causes.map((subject) => ({ kind: PSYCHOSIS, actor: party.uuid, subject }));
}

/** Until then nothing of the check has happened to them. */
export function hasYetToRoll(record: Card, { party, defence }: Target<Sufferer>): boolean {
  return defence.asks && !defence.check.barred && !hasChosen(record, `roll:${party.uuid}`);
}

/** Whoever turns out to need no roll has back the Willpower that they put into it. */
function mootChoices({ check, targets, choices }: Card): string[] {
  const excused = targets.filter(({ defence }) => defence.spared || isFamiliar(check, defence));
  return choices.map(({ offer }) => offer).filter((id) => excused.some(({ party }) => id.endsWith(`:${party.uuid}`)));
}

function checked(record: Card, target: Target<Sufferer>): Step {
  const { party, defence } = target;
  if (defence.spared) return ruled(defence.spared, "plain");
  if (isFamiliar(record.check, defence)) return ruled(say("amake.stress.familiar"), "good");
  const spare: Offer = { id: `spare:${party.uuid}`, label: say("amake.stress.spare"), by: party.uuid, gmOnly: true };
  if (hasChosen(record, spare.id)) return ruled(say("amake.stress.sparedByGm"), "plain");
  const { result, ...roll } = askedRoll(record, termsOf(record, target), defence.asks);
  if (!result) return joined(roll, step({ offers: roll.wait ? [spare] : [] }));

  const marks = record.check.level !== FEAR_LEVEL;
  const judged = joined(roll, step({ rows: [verdictOn(result)] }));
  if (succeeds(result.grade))
    return joined(judged, marks ? hardening(target) : ruled(say("amake.stress.braved"), "good"));

  const failure = joined(judged, marks ? scarring(target) : step());
  const open = REACTIONS.filter((each) => marks || each !== FRENZY);
  const id = (reaction: string): string => `${reaction}:${party.uuid}`;
  const reaction = open.find((each) => hasChosen(record, id(each)));
  if (!reaction) {
    const offers = open.map((each): Offer => ({ id: id(each), label: say(`condition.${each}`), by: party.uuid }));
    const wait = { name: party.name, skip: id(PARALYSIS) };
    return joined(failure, step({ rows: [note(say("amake.stress.pick"))], offers, wait }));
  }
  return joined(
    { ...failure, offers: [] },
    ruled(say(`condition.${reaction}`), "harm", hold(party.uuid, reaction)),
    step({ rows: [note(say(`amake.reaction.${reaction}`))], followUps: marks ? psychosesOf(target, result) : [] }),
  );
}

/** Everyone exposed answers on the one card. */
export const stressRules: ActionRules<StressCheck, Sufferer> = {
  resolve(record) {
    const { reason } = record.check;
    const outcome = outcomeOf(
      [null, step({ rows: reason ? [note(reason)] : [] })],
      ...record.targets.map((target): [Party, Step] => [target.party, checked(record, target)]),
    );
    return { ...outcome, moot: mootChoices(record) };
  },
  odds: (record) => record.targets.map((target) => oddsOf(termsOf(record, target), target.party)),
  modifiers: ({ targets, intent }) => targets.flatMap(({ defence }) => switchesOf(defence.check, intent.adjustments)),
};
