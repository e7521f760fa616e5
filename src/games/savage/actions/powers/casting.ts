/** Reads what an intent means to cast. */
import type { Situation } from "../../../../core/actions/kind.ts";
import { narrowed } from "../../../../core/actions/subjects.ts";
import { now } from "../../../../core/clock.ts";
import { KeptEntries } from "../../../../core/kept-entries.ts";
import { modelOf } from "../../../../core/platform/lookup.ts";
import type { Area } from "../../../../core/rules/area.ts";
import { type Phrase, Refusal, say } from "../../../../core/rules/phrase.ts";
import { type Casting, gifts } from "../../gifts.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { PowerModel } from "../../models/power.ts";
import { TARGET_NUMBER } from "../../rules/odds.ts";
import type { CastCheck } from "../../rules/powers/cast-record.ts";
import { type Form, costOf, personal, turned } from "../../rules/powers/power.ts";
import type { Fighter } from "../neighbours.ts";
import { flightOf, namedFor } from "./aiming.ts";
import { type Falling, coverIn, recipientOf } from "./recipients.ts";
import { type Borne, powersOn } from "./running-powers.ts";
import { idOf } from "../../../../core/creation/entries.ts";
import { roundOf } from "../strides.ts";

export const POWER_PACK = "powers";
/** Starts the subject of a power that is cast from the pack, and not from a sheet. */
export const ENTRY = "entry:";

export const powerEntries = new KeptEntries(POWER_PACK);

export function powerIn({ actor, intent: { subject } }: Situation, fromPack = false): PowerModel {
  const power =
    fromPack && subject.startsWith(ENTRY)
      ? powerEntries.of(PowerModel).find((each) => ENTRY + idOf(each) === subject)
      : modelOf(actor.actor.items.get(subject), PowerModel);
  if (!power) throw new Refusal("itemGone");
  return power;
}

export function formFor({ model }: Fighter, power: PowerModel, options: Record<string, string>): Form {
  const form = power.wayOf(options.form);
  const ratings = Object.fromEntries(model.attributeTraits().map(({ key, rating }) => [key, rating]));
  return personal(form.choice === "trait" ? turned(form, options.way === "lower") : form, ratings);
}

/** The running power whose area the intent moves, if it is such a move. */
export function movedBy({ actor, intent }: Situation): Borne | null {
  if (!intent.options.stride) return null;
  const moved = powersOn(actor.model).find(({ origin }) => origin?.item === intent.subject);
  if (!moved) throw new Refusal("powerEnded");
  return moved;
}

export function castingOf(situation: Situation): Casting {
  const caster = narrowed(situation.actor, SavageActorModel);
  const power = powerIn(situation);
  const { options } = situation.intent;
  const moved = movedBy(situation);
  const written = formFor(caster, power, moved ? { form: moved.origin?.form ?? "" } : options);
  const asked = gifts().adapt?.(written, { situation, caster, power }) ?? written;
  const form: Form = moved ? { ...asked, cost: options.stride === "full" ? 1 : 0, time: "free", reach: "any" } : asked;
  const wanted =
    form.choice === "count" ? Math.floor(Number(options.count)) : namedFor({ situation, caster, form }).length;
  const count = form.area && form.choice !== "count" ? 1 : Math.min(Math.max(wanted || 1, 1), form.most);
  return { situation, caster, power, form, count, cost: power.free ? 0 : costOf(form, count) };
}

export function titleOf(power: PowerModel, { key, name }: Form): Phrase {
  return key ? say("power.titled", { name: power.parent.name, variant: name || key }) : power.parent.name;
}

/** A cast that nobody pays for or rolls. A real one fills in the rest. */
export function bareCheck(falling: Falling, named: Pick<CastCheck, "name" | "img">, area: Area | null): CastCheck {
  const { situation, caster, form } = falling;
  return {
    ...named,
    form,
    area,
    caster: caster.party.uuid,
    trait: gifts().traitOf(caster.model) ?? "",
    subject: situation.intent.subject,
    cover: coverIn(situation),
    now: now(),
    round: roundOf(caster.actor),
    forever: false,
    self: recipientOf(caster, falling),
    risk: "none",
    spoils: false,
    mishap: [],
    modifiers: [],
    spent: 0,
    saved: 0,
    price: "",
    roll: null,
    difficulty: TARGET_NUMBER,
    raised: false,
    count: situation.targets.length || 1,
    flight: flightOf(falling, area),
    weapon: null,
    canPay: false,
    uses: [],
  };
}
