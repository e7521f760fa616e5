import type { ActionKind } from "../../../core/actions/kind.ts";
import { MAX_REASON, MODIFIER_LIMITS } from "../../../core/actions/roll-request.ts";
import { type Subject, subjectOf } from "../../../core/actions/subjects.ts";
import { copyOf, idOf, plainDescription } from "../../../core/creation/entries.ts";
import { contentText } from "../../../core/platform/text.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Reading, Target } from "../../../core/rules/record.ts";
import { ruled } from "../../../core/rules/steps.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { house } from "../house.ts";
import { keptPsychoses } from "../models/catalogue.ts";
import { PsychosisModel } from "../models/items.ts";
import { PSYCHOSIS_ICON } from "../pictures.ts";
import { isSubjective, withShifts, without } from "../rules/check.ts";
import { REACTIONS } from "../rules/conditions.ts";
import { type Ailment, type PsychosisCheck, psychosisRules } from "../rules/psychosis.ts";
import { MAX_MARKS, SEVERITIES, type Severity, psychosisDue, stressMinimum } from "../rules/sanity.ts";
import { FEAR_LEVEL, PSYCHOSIS, type StressCheck, type Sufferer, hasYetToRoll, stressRules } from "../rules/stress.ts";
import { personIn } from "./effort.ts";
import { askedOf } from "./test.ts";
import { deedOf } from "./will.ts";

function suffererOf(subject: Subject, level: number, given = 0): Target<Sufferer> {
  const person = personIn(subject);
  const { failed, hardened } = person.sanity;
  const plain = without(person.check("resolve", "conviction"), "fear", "rage");
  // Knacks for particular tasks are no help against horror, and would only crowd the card.
  const modifiers = plain.modifiers.filter((each) => each.on || isSubjective(each) || /\.trait\./.test(each.key));
  const asked = askedOf(subject, withShifts({ ...plain, modifiers }, modifier("requested", given)));
  const reacting = REACTIONS.some((each) => person.has(each));
  const spared = reacting ? say("amake.stress.reacting") : person.helpless ? say("amake.stress.senseless") : null;
  const minimum = level === FEAR_LEVEL ? house.number("fearMinimum") : stressMinimum(level, hardened);
  return { ...asked, defence: { ...asked.defence, minimum, failed, hardened, spared } };
}

function stressReading(level: number, reason: Phrase): Reading<StressCheck> {
  const title = level === FEAR_LEVEL ? say("amake.stress.fearTitle") : say("amake.stress.title", { level });
  return { title, img: iconPath("terror"), item: null, check: { level, reason }, prices: [], warnings: [] };
}

/** Its subject is the level. */
export const stressCheck: ActionKind<StressCheck, Sufferer> = {
  ...stressRules,
  key: "amake.stress",
  gmOnly: true,

  read({ intent: { subject, options }, targets }) {
    const { reason = "" } = options;
    if (targets.length === 0) throw new Refusal("nobodyPicked");
    if (reason.length > MAX_REASON) throw new Refusal("tooLong", { max: MAX_REASON });
    return stressReading(readNumber(subject, { min: FEAR_LEVEL, max: MAX_MARKS, integer: true }), reason);
  },

  readTargets: ({ targets, intent }, { level }) =>
    targets.map((target) => suffererOf(target, level, readNumber(intent.options.modifier || "0", MODIFIER_LIMITS))),

  /** Another check may have left a mark or a reaction since this one was sent. */
  catchUp(record, target) {
    if (!hasYetToRoll(record, target)) return target;
    const { minimum, failed, hardened, spared } = suffererOf(subjectOf(target.party.uuid), record.check.level).defence;
    return { ...target, defence: { ...target.defence, minimum, failed, hardened, spared } };
  },
};

export const faceFear: ActionKind<StressCheck, Sufferer> = {
  ...stressRules,
  key: "amake.fear",
  read: ({ actor }) => stressReading(FEAR_LEVEL, personIn(actor).person.fear),

  readTargets({ actor }) {
    const target = suffererOf(actor, FEAR_LEVEL);
    return [{ ...target, defence: { ...target.defence, asks: false } }];
  },
};

export const endReaction: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.calm",
  asksGm: true,
  read: ({ actor }) =>
    deedOf(
      say("amake.reaction.end"),
      iconPath("meditation"),
      ruled(say("amake.reaction.ended", { name: actor.party.name }), "good", ...personIn(actor).ending(...REACTIONS)),
    ),
};

function blankOf(severity: Severity): Ailment {
  const name = contentText(`amake.psychosis.${severity}`);
  const data = { type: "amakePsychosis", name, img: PSYCHOSIS_ICON, system: { severity } };
  return { id: `blank.${severity}`, name, text: "", severity, data };
}

/** Its subject is the cause: `marks`, or a `fumble`. */
export const psychosis: ActionKind<PsychosisCheck, never> = {
  ...psychosisRules,
  key: PSYCHOSIS,

  read({ actor, intent }) {
    const person = personIn(actor);
    const cause = intent.subject === "fumble" ? "fumble" : "marks";
    const severity = cause === "fumble" ? "minor" : psychosisDue(person.sanity.failed, person.sanity.psychoses);
    if (!severity) throw new Refusal("amakeNoPsychosis", { name: actor.party.name });
    const had = person.owned(PsychosisModel).map(idOf);
    const ailments = keptPsychoses
      .of(PsychosisModel)
      .filter((each) => !had.includes(idOf(each)) && (cause === "fumble" || each.severity === severity))
      .map((each): Ailment => {
        const { name } = each.parent;
        return {
          id: idOf(each),
          name,
          text: plainDescription(each),
          severity: each.severity,
          data: copyOf(each.parent, ""),
        };
      });
    const check: PsychosisCheck = { cause, severity, ailments, blanks: SEVERITIES.map(blankOf) };
    return { title: say(`amake.psychosis.${cause}`), img: PSYCHOSIS_ICON, item: null, check, prices: [], warnings: [] };
  },
};
