/** What a running power does, and has done to it, after it is cast. */
import type { ActionKind, Situation } from "../../../../core/actions/kind.ts";
import { narrowed } from "../../../../core/actions/subjects.ts";
import type { Change } from "../../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../../core/rules/deed.ts";
import { modifier } from "../../../../core/rules/modifiers.ts";
import { verdict } from "../../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../../core/rules/phrase.ts";
import type { Reading } from "../../../../core/rules/record.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { holding } from "../../rules/health.ts";
import { TARGET_NUMBER } from "../../rules/odds.ts";
import type { CastCheck, Recipient } from "../../rules/powers/cast-record.ts";
import { castRules } from "../../rules/powers/cast.ts";
import { FOCUS_ACTION, PULSED, STRIKE_ACTION } from "../../rules/powers/marks.ts";
import { form as formOf } from "../../rules/powers/power.ts";
import { forgettingRules } from "../../rules/powers/upkeep.ts";
import { asAction, withModifiers } from "../../rules/traits.ts";
import { type Trial, trialRules } from "../../rules/trial.ts";
import type { Fighter } from "../neighbours.ts";
import { reading } from "../sufferers.ts";
import { castTargets } from "./cast-targets.ts";
import { bareCheck } from "./casting.ts";
import {
  type Borne,
  concentrationsOf,
  ending,
  liftsOf,
  losingFocus,
  markedOn,
  powersOn,
  unfocusing,
} from "./running-powers.ts";

const HELPER = -2;

function fighterIn({ actor }: Situation): Fighter {
  return narrowed(actor, SavageActorModel);
}

/** The power on the actor that the intent's subject names, by the id of its card. */
function namedIn(situation: Situation, fits: (power: Borne) => boolean = () => true): Borne {
  const { actor, intent } = situation;
  const power = powersOn(actor.model).find((each) => each.holding.source === intent.subject && fits(each));
  if (!power) throw new Refusal("powerEnded");
  return power;
}

function ended({ name, img }: Pick<Borne, "name" | "img">, changes: Change[]): Reading<Deed> {
  return reading(name, img, { rows: [verdict(say("power.ended"), "plain")], changes });
}

/** Its subject is the card of one power. With `all`, a cast not yet finished is lost too. */
export const dropConcentration: ActionKind<Deed, never> = {
  ...deedRules,
  key: "savage.dropConcentration",
  read({ actor: { model }, intent }) {
    const all = intent.subject === "all";
    const kept = concentrationsOf(model).find((each) => all || each.holding.source === intent.subject);
    if (!kept) throw new Refusal("powerEnded");
    return ended(kept, all ? losingFocus(model) : unfocusing(model, intent.subject));
  },
};

/** A bearer may shed a Cast and Forget power. Any other is for the GM to end. */
export const shedPower: ActionKind<Deed, never> = {
  ...deedRules,
  key: "savage.shedPower",
  read(situation) {
    const power = namedIn(situation, ({ upkeep }) => upkeep === "forget");
    return ended(power, ending(situation.actor.model, power.holding.source));
  },
};

export const dismissPower: ActionKind<Deed, never> = {
  ...deedRules,
  key: "savage.dismissPower",
  gmOnly: true,
  read: (situation) => ended(namedIn(situation), ending(situation.actor.model, situation.intent.subject)),
};

export const forgetting: ActionKind<Change[], never> = {
  ...forgettingRules,
  key: "savage.forgetting",
  read(situation) {
    const { name, img, holding: kept } = namedIn(situation);
    return reading(name, img, ending(situation.actor.model, kept.source));
  },
};

/** Its subject is the damage taken. With none, the caster was Shaken in some other way and rolls Smarts. */
export const keepConcentration: ActionKind<Trial, never> = {
  ...trialRules,
  key: FOCUS_ACTION,
  read(situation) {
    const { model } = fighterIn(situation);
    const all = concentrationsOf(model);
    const [kept] = all;
    if (!kept) throw new Refusal("powerEnded");
    const name = all.map((each) => each.name).join(", ");
    const trait = model.traits().some(({ key }) => key === kept.trait) ? kept.trait : "spirit";
    return reading(say("power.keepFocus", { name }), kept.img, {
      roll: model.check(situation.intent.subject === "" ? "smarts" : trait),
      difficulty: Math.floor(Number(situation.intent.subject)) || TARGET_NUMBER,
      success: { text: say("power.holds"), tone: "good", changes: [] },
      failure: { text: say("power.ended"), tone: "bad", changes: unfocusing(model) },
    });
  },
};

function breakingFree(power: Borne, roll: Trial["roll"], changes: Change[]): Reading<Trial> {
  return reading(power.name, power.img, {
    roll,
    difficulty: power.contested ? power.total : TARGET_NUMBER,
    success: { text: say("power.freed"), tone: "good", changes },
    failure: { text: say("power.holds"), tone: "bad", changes: [] },
  });
}

/** Its option `mode` is the trait rolled. */
export const escapePower: ActionKind<Trial, never> = {
  ...trialRules,
  key: "savage.escapePower",
  read(situation) {
    const { model } = fighterIn(situation);
    const power = namedIn(situation, ({ escape }) => escape.length > 0);
    const trait = power.escape.find((each) => each === situation.intent.options.mode) ?? power.escape[0] ?? "";
    const penalty = power.escapeModifier === 0 ? [] : [modifier("powerPenalty", power.escapeModifier)];
    const roll = asAction(withModifiers(model.check(trait, "resistPower"), ...penalty));
    return breakingFree(power, roll, ending(model, power.holding.source));
  },
};

/** Pulls its target out of what entangles them. */
export const freeFromPower: ActionKind<Trial, never> = {
  ...trialRules,
  key: "savage.freeFromPower",
  read(situation) {
    const [target] = situation.targets;
    const [power] = target ? markedOn(target.model, "entangled") : [];
    if (!target || !power) throw new Refusal("nobodyEntangled");
    const roll = asAction(withModifiers(fighterIn(situation).model.check("strength"), modifier("freeing", HELPER)));
    return breakingFree(power, roll, ending(target.model, power.holding.source));
  },
  readTargets: () => [],
};

/** Notes a turn of a recurring power, and ends it with its last. */
function pulse({ model, party }: Fighter, power: Borne): Change[] {
  const { pulses, holding: kept } = power;
  if (!pulses) return [];
  const dealt = model.holdingsOf(PULSED).filter(({ detail }) => detail === kept.source).length;
  if (dealt + 1 >= pulses) return liftsOf(model, (each) => each === power);
  return [holding(party.uuid, PULSED, { detail: kept.source })];
}

const strikes = ({ later }: Borne): boolean => later.length > 0;

/** A running power strikes the targets or, if it recurs, its own bearer. */
export const powerStrike: ActionKind<CastCheck, Recipient> = {
  ...castRules,
  key: STRIKE_ACTION,
  // Only the table can say who has walked into it.
  asksGm: true,
  read(situation) {
    const caster = fighterIn(situation);
    const power = namedIn(situation, strikes);
    const effects = power.later.map((each) => ({ ...each, when: "cast" as const }));
    const form = formOf({ reach: power.pulses === null ? "any" : "self", resist: power.avoid, effects });
    const check = bareCheck({ situation, caster, form }, { name: power.name, img: power.img }, null);
    return reading(power.name, power.img, { ...check, raised: power.raise, uses: pulse(caster, power) });
  },
  readTargets: (situation, check) =>
    castTargets(check.form.reach === "self" ? { ...situation, targets: [] } : situation, check),
  canRetarget: ({ form }) => form.reach !== "self",
  dealsDamage: ({ form }) => form.effects.some(({ type }) => type === "damage"),
};
