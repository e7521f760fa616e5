import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { now } from "../../../core/clock.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { MAX_DICE } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import type { Trait } from "../../savage/rules/traits.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SUPPLY_ICONS, supplyData } from "../models/catalogue.ts";
import { markedToday, today } from "../models/day-marks.ts";
import { ZhitaGearModel } from "../models/items.ts";
import { acquaintanceRules } from "../rules/acquaintances.ts";
import { TRADES, type WorkCheck, oracleRules, workRules } from "../rules/callings.ts";

export const PCHITS = "pchits";
export const CITIZEN = "citizen-of-the-world";

function warnWithout({ model, party }: Subject<ZhitaActorModel>, feature: string, title: Phrase): Phrase[] {
  return model.has(feature) ? [] : [say("callings.notTheirs", { name: party.name, title })];
}

export function oracleDie(model: ZhitaActorModel): ZhitaGearModel | undefined {
  return model.owned(ZhitaGearModel).find(({ key, quantity }) => key === "ocelots-die" && quantity > 0);
}

export const oracle: ActionKind<{ day: number }, never> = {
  ...oracleRules,
  key: "zhita.oracle",

  read({ actor }) {
    const { model } = narrowed(actor, ZhitaActorModel);
    const die = oracleDie(model);
    if (!die) throw new Refusal("itemGone");
    if (markedToday(model, "dieSilent")) throw new Refusal("dieSilent");
    const title = say("callings.die.title");
    return { title, img: die.parent.img, item: null, check: { day: today() }, prices: [], warnings: [] };
  },
};

/** The fields of Knowledge are the skills that a hero names for themselves. */
export function tradesOf(model: ZhitaActorModel): Trait[] {
  const isField = ({ key, attribute }: Trait): boolean => key.startsWith("custom.") && attribute === "smarts";
  return model.skillTraits().filter((trait) => TRADES.includes(trait.key) || isField(trait));
}

export const work: ActionKind<WorkCheck, never> = {
  ...workRules,
  key: "zhita.work",

  read({ actor, intent }) {
    const worker = narrowed(actor, ZhitaActorModel);
    const { model, party } = worker;
    if (!tradesOf(model).some(({ key }) => key === intent.subject)) throw new Refusal("noTrait", { name: party.name });
    const title = say("callings.work.title");
    return {
      title,
      img: SUPPLY_ICONS.egg,
      item: null,
      check: { roll: model.check(intent.subject), day: today(), eggs: supplyData("egg", { since: now() }) },
      prices: [],
      warnings: [
        ...warnWithout(worker, PCHITS, title),
        ...(markedToday(model, "worked") ? [say("callings.work.again", { name: party.name })] : []),
      ],
    };
  },
};

export const acquaintances: ActionKind<{ dice: number }, never> = {
  ...acquaintanceRules,
  key: "zhita.acquaintances",

  read({ actor }) {
    const citizen = narrowed(actor, ZhitaActorModel);
    const title = say("callings.town.title");
    const check = { dice: Math.clamp(citizen.model.derived.charisma.total, 1, MAX_DICE) };
    const warnings = warnWithout(citizen, CITIZEN, title);
    return { title, img: iconPath("three-friends"), item: null, check, prices: [], warnings };
  },
};
