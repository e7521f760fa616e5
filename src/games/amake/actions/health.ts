import type { ActionKind } from "../../../core/actions/kind.ts";
import type { Subject } from "../../../core/actions/subjects.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { type Step, joined, ruled, step } from "../../../core/rules/steps.ts";
import { DAY, WEEK } from "../../../core/rules/time.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { MAX_CORRECTION } from "../../../core/rules/untrusted.ts";
import { iconPath } from "../../../core/system.ts";
import { house } from "../house.ts";
import { placeOf } from "../models/fight.ts";
import { without } from "../rules/check.ts";
import { TREATED } from "../rules/conditions.ts";
import { type Body, type Patient, firstAidRules, harmed, healed, healingPerDay } from "../rules/health.ts";
import { houseStamp } from "../rules/manual.ts";
import { TRACKS, trackPath } from "../rules/sanity.ts";
import type { Effort } from "../rules/test.ts";
import { difficultyOption, personIn, readEffort, warningsOn, willOptions } from "./effort.ts";
import { deedOf, regained } from "./will.ts";

export const HARM_LIMITS = { min: 1, max: MAX_CORRECTION, integer: true };

export function bodyOf(subject: Subject): Body {
  const person = personIn(subject);
  const fight = placeOf(subject.actor)?.standing.fight;
  const earlier = person.lifting(TREATED, ({ detail }) => detail !== fight);
  const reopens = earlier.sources.length > 0 ? [earlier] : [];
  return { uuid: subject.party.uuid, health: person.figures.health, damage: person.damage, reopens };
}

export function onlyTarget(targets: readonly Subject[]): Subject[] {
  if (targets.length > 1) throw new Refusal("amakeOneTarget");
  return [...targets];
}

function assertAlive(subject: Subject): void {
  if (personIn(subject).figures.state === "dead") throw new Refusal("amakeDead", { name: subject.party.name });
}

/** For the target, or with none for oneself. */
export const firstAid: ActionKind<Effort, Patient> = {
  ...firstAidRules,
  key: "amake.firstAid",
  canRetarget: () => true,
  options: ({ actor }) => [difficultyOption(), ...willOptions(personIn(actor))],

  read(situation) {
    const { actor } = situation;
    const effort = readEffort(situation, without(personIn(actor).check("medicine"), "fear"), house.number("longTicks"));
    const warnings = [...effort.warnings, ...warningsOn(actor)];
    return { ...effort, title: say("amake.heal.firstAid"), img: iconPath("first-aid-kit"), item: null, warnings };
  },

  readTargets({ actor, targets }) {
    const [patient = actor] = onlyTarget(targets);
    assertAlive(patient);
    const treated = house.isOn("firstAidOnce") && personIn(patient).has(TREATED);
    const warnings = reasonIf(treated, say("amake.heal.treated", { name: patient.party.name }));
    return [{ party: patient.party, defence: { ...bodyOf(patient), treated }, warnings }];
  },
};

/** A fall, a poison or a curse: the option `amount`, less nothing. */
export const mishap: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.mishap",
  read: ({ actor, intent }) =>
    deedOf(
      say("amake.harm.title"),
      iconPath("broken-bone"),
      harmed(bodyOf(actor), readNumber(intent.options.amount ?? "", HARM_LIMITS)),
    ),
};

function rested(title: Phrase, img: string, ...steps: Step[]): Reading<Deed> {
  return deedOf(title, img, joined(step({ rows: [houseStamp("healing")] }), ...steps));
}

/** For a `day` or a `week`. */
export const rest: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.rest",

  read({ actor, intent }) {
    assertAlive(actor);
    const week = intent.subject === "week";
    const daily = healingPerDay(personIn(actor).trait("stamina").rating, house.number("staminaPerHealth"));
    const healing = healed(bodyOf(actor), daily * (week ? WEEK / DAY : 1));
    const title = say(week ? "amake.rest.week" : "amake.rest.day");
    return rested(title, iconPath("bed"), healing, week ? regained(actor, 1) : step());
  },
};

/** A month of it, for the track that is its subject. */
export const therapy: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.therapy",
  asksGm: true,

  read({ actor, intent }) {
    const track = TRACKS.find((each) => each === intent.subject) ?? "failed";
    const number = Math.min(personIn(actor).sanity[track], house.number("therapyMarks"));
    if (number === 0) throw new Refusal("amakeNoMarks", { name: actor.party.name });
    const relief = ruled(
      say(`amake.therapy.${track}`, { number }),
      "good",
      gain(actor.party.uuid, trackPath(track), -number),
    );
    return rested(say("amake.therapy.title"), iconPath("meditation"), relief);
  },
};
