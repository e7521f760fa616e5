import { endHoldings } from "../../../core/actions/conditions.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { Holding } from "../../../core/rules/ledger.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { SavageActorModel } from "../models/actor.ts";
import { hasEntry } from "../models/catalogue.ts";
import { type Mortal, deathRules } from "../rules/dying.ts";
import {
  FEAR_PENALTIES,
  FRIGHT_ACTION,
  FRIGHT_MARKS,
  type FearCheck,
  type FrightCheck,
  type Witness,
  fearRules,
  frightRules,
} from "../rules/fear.ts";
import { HEART_ATTACK, STRICKEN } from "../rules/health.ts";
import { withModifiers } from "../rules/traits.ts";
import type { Moment } from "../turn-events.ts";
import { mortal } from "./dying.ts";
import { markKit } from "./marks.ts";
import { roundOf } from "./strides.ts";
import { living, postFor, reading } from "./sufferers.ts";

const FEAR_ICON = iconPath("screaming");

/** Its subject is the cause, and its option `penalty` the Fear penalty as a positive number. */
export const fear: ActionKind<FearCheck, Witness> = {
  ...fearRules,
  key: "savage.fear",
  gmOnly: true,

  read({ intent }) {
    const cause = intent.subject === "sight" ? "sight" : "terror";
    const penalty = readNumber(intent.options.penalty ?? "0", FEAR_PENALTIES);
    return reading(say(`savage.fear.${cause}`), FEAR_ICON, { cause, penalty });
  },

  readTargets: ({ targets }, { penalty }) =>
    targets.map((target) => {
      const { model, party, actor } = narrowed(target, SavageActorModel);
      const roll = withModifiers(
        model.check("spirit", "fear"),
        ...(penalty ? [modifier("fearPenalty", -penalty)] : []),
      );
      const vigor = model.check("vigor", "fatigue");
      const defence = { roll, vigor, asks: actor.hasPlayerOwner, fearless: hasEntry(model, "fearless") };
      return { party, defence, warnings: [] };
    }),
};

/** Its subject is the Fear penalty. */
export const fright: ActionKind<FrightCheck, never> = {
  ...frightRules,
  key: FRIGHT_ACTION,
  gmOnly: true,

  read({ actor: subject, intent }) {
    const { model, actor } = living(subject);
    return reading(say("savage.fright.title"), FEAR_ICON, {
      penalty: readNumber(intent.subject, FEAR_PENALTIES),
      asks: actor.hasPlayerOwner,
      vigor: model.check("vigor"),
      kit: markKit(FRIGHT_MARKS, FEAR_ICON),
      round: roundOf(actor),
    });
  },
};

export const heartFailure: ActionKind<Mortal, never> = {
  ...deathRules,
  key: "savage.heartFailure",
  gmOnly: true,
  read: ({ actor }) =>
    reading(say("savage.fright.heart"), iconPath("broken-heart"), mortal(living(actor).model, HEART_ATTACK)),
};

/** One set by hand has no round to end in. */
export async function countDownFrights(moment: Moment): Promise<void> {
  const { actor, model } = moment.subject;
  // The fight's round goes up only after everyone has heard that it starts.
  const starting = roundOf(actor) + 1;
  const isDue = ({ detail }: Holding): boolean => Boolean(detail) && Number(detail) <= starting;
  await endHoldings(actor, (each) => each.condition === STRICKEN && isDue(each));
  if (model.holdingsOf(HEART_ATTACK).some(isDue)) {
    await postFor(moment, HEART_ATTACK, intentOf(heartFailure.key, moment.uuid));
  }
}
