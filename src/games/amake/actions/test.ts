import type { ActionKind, Option, Situation } from "../../../core/actions/kind.ts";
import { type Requestable, requestKind } from "../../../core/actions/roll-request.ts";
import type { Subject } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { Reading, Target } from "../../../core/rules/record.ts";
import { house } from "../house.ts";
import { ENERGY_PATH, PersonModel } from "../models/actor.ts";
import { placeOf } from "../models/fight.ts";
import { AbilityModel, ArtModel } from "../models/items.ts";
import { type Asked, percentileJudge } from "../rules/asked.ts";
import { type Check, withShifts } from "../rules/check.ts";
import { HUNDRED } from "../rules/percentile.ts";
import { type Opponent, type TestCheck, testRules } from "../rules/test.ts";
import { ABILITIES, ATTRIBUTES, POWER, giftsAt, traitName } from "../rules/traits.ts";
import { difficultyOption, personIn, readEffort, readied, warningsOn, willOptions } from "./effort.ts";

/** Only the standard traits: the rest are not everybody's, and would give away what a hidden creature can do. */
export const COMMON_ROLLS = [...ABILITIES, ...ATTRIBUTES].map((value) => ({ value, label: traitName(value) }));
const PARTNERS = ATTRIBUTES.map((value) => ({ value, label: traitName(value) }));

export function askedOf(subject: Subject, check: Check): Target<Asked> {
  const defence = { check: readied(personIn(subject), check), asks: subject.actor.hasPlayerOwner };
  return { party: subject.party, defence, warnings: [] };
}

function readTest(situation: Situation, roll: Check, notes: Phrase[]): Reading<TestCheck> {
  const { actor, intent } = situation;
  const free = intent.options.time === "free";
  const { check, prices, warnings } = readEffort(situation, roll, free ? 0 : house.number("longTicks"));
  const turn = free ? { ...check.turn, ends: [] } : check.turn;
  const deed = intent.subject === "athletics" ? "flight" : "other";
  return {
    title: personIn(actor).trait(intent.subject).label,
    img: actor.actor.items.get(intent.subject)?.img ?? null,
    item: null,
    check: { ...check, turn, notes },
    prices,
    warnings: [...warnings, ...(free ? [] : warningsOn(actor, deed))],
  };
}

function readOpponents({ targets, intent: { options } }: Situation): Target<Opponent>[] {
  const against = COMMON_ROLLS.find(({ value }) => value === options.against)?.value;
  return against ? targets.map((target) => askedOf(target, personIn(target).check(against, options.againstWith))) : [];
}

function termOptions({ actor, intent, targets }: Situation): Option[] {
  const time = [
    { value: "action", label: say("amake.ticks", { count: house.number("longTicks") }) },
    { value: "free", label: say("amake.option.noTime") },
  ];
  const against = [{ value: "", label: "—" }, ...COMMON_ROLLS];
  const againstWith = [{ value: "", label: say("amake.option.usual") }, ...PARTNERS];
  const options: (Option | false)[] = [
    difficultyOption(intent.options.difficulty),
    ...(personIn(actor).trait(intent.subject).usual === null ? [] : willOptions(personIn(actor))),
    targets.length > 0 && { key: "against", label: say("amake.option.against"), choices: against },
    Boolean(intent.options.against) && {
      key: "againstWith",
      label: say("amake.option.againstWith"),
      choices: againstWith,
    },
    placeOf(actor.actor) !== null && { key: "time", label: say("amake.option.time"), choices: time },
  ];
  return options.filter((option) => option !== false);
}

/** A roll of any trait. The option `mode` names the Attribute that goes with it, in place of the usual one. */
export const traitTest: ActionKind<TestCheck, Opponent> = {
  ...testRules,
  key: "amake.test",
  readTargets: readOpponents,

  read(situation) {
    const { actor, intent } = situation;
    const reading = readTest(situation, personIn(actor).check(intent.subject, intent.options.mode), []);
    const unapproved = modelOf(actor.actor.items.get(intent.subject), AbilityModel)?.approved === false;
    return { ...reading, warnings: [...reading.warnings, ...reasonIf(unapproved, say("amake.warning.unapproved"))] };
  },

  options(situation) {
    const { usual } = personIn(situation.actor).trait(situation.intent.subject);
    if (usual === null || usual === POWER) return termOptions(situation);
    const choices = PARTNERS.toSorted((a, b) => Number(b.value === usual) - Number(a.value === usual));
    return [{ key: "mode", label: say("amake.option.partner"), choices }, ...termOptions(situation)];
  },
};

/** Power and an Art, for the gift whose place in the Art is the option `mode`. */
export const giftTest: ActionKind<TestCheck, Opponent> = {
  ...testRules,
  key: "amake.gift",
  readTargets: readOpponents,
  options: termOptions,

  read(situation) {
    const { actor, intent } = situation;
    const person = personIn(actor);
    const art = modelOf(actor.actor.items.get(intent.subject), ArtModel);
    const gift = art?.gifts.slice(0, giftsAt(art.rating))[Number(intent.options.mode)];
    if (!gift) throw new Refusal("amakeNoGift", { name: actor.party.name });
    const cost = house.number("giftCost");
    if (person.energy.value < cost) throw new Refusal("amakeNoEnergy", { name: actor.party.name });
    const notes = [gift.text, say("amake.energy.paid", { number: cost })].filter(Boolean);
    const reading = readTest(situation, person.check(intent.subject), notes);
    const energy = { ...gain(actor.party.uuid, ENERGY_PATH, cost), price: true };
    return { ...reading, title: gift.name || reading.title, item: intent.subject, prices: [...reading.prices, energy] };
  },
};

export const commonRolls: Requestable<Asked> = {
  ...percentileJudge,
  key: "amake.request",
  difficulty: { usual: 0, min: 0, max: HUNDRED },
  rollsOf: ({ model }) => (model instanceof PersonModel ? COMMON_ROLLS : []),
  read: (subjects, roll, modifiers) =>
    subjects.map((subject) => askedOf(subject, withShifts(personIn(subject).check(roll), ...modifiers))),
};

export const rollRequest = requestKind(commonRolls);
