import { findSubject } from "../../../core/actions/subjects.ts";
import type { NamedSum } from "../../../core/apps/actor-presenter.ts";
import { targetedTokens } from "../../../core/platform/map.ts";
import { numberText } from "../../../core/platform/text.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { type Sum, sumOf } from "../../../core/rules/sum.ts";
import { armorOn, basePart } from "../../savage/rules/numbers.ts";
import { allowanceOf } from "../../savage/rules/stride.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import { CHIPS, COLOURED, MAX_CHIPS } from "../rules/chips.ts";
import { SUITS } from "../rules/movements.ts";
import { audienceModifiers } from "../rules/society.ts";

function plainSum(value: number, label = say("part.base")): Sum {
  return sumOf({ label, value });
}

/** Their Charisma with the creature that this user has targeted, if any. */
function charismaOf(model: OdessaActorModel): NamedSum {
  const { charisma, bonuses } = model.derived;
  const listener = findSubject(targetedTokens()[0]?.uuid ?? "");
  if (!(listener?.model instanceof OdessaActorModel) || listener.model === model)
    return { ...charisma, label: say("odessa.stat.charisma") };
  const [first = basePart(0), ...rest] = charisma.parts;
  const felt = audienceModifiers(bonuses, model.audiencesIn(listener.model)).filter(({ on }) => on);
  return { ...sumOf(first, ...rest, ...felt), label: say("odessa.charismaWith", { name: listener.party.name }) };
}

export function sumsOf(model: OdessaActorModel): Record<string, NamedSum> {
  const { derived, frame } = model;
  const { parry, toughness, pace, run, load } = derived;
  const [first = basePart(0), ...rest] = toughness.parts;
  const { swim, fly } = model.speeds;
  const sums = {
    parry,
    pace,
    run,
    toughness: sumOf(first, ...rest, ...armorOn(derived, "torso", frame.hide).parts),
    rough: plainSum(Math.floor(pace.total / 2), say("odessa.halfPace")),
    crawl: plainSum(allowanceOf({ pace: pace.total, extra: 0, airborne: false }, true)),
    load: load.carried,
    limit: load.limit,
    ...(swim !== null && { swim: plainSum(swim) }),
    ...(fly !== null && { fly: plainSum(fly) }),
  };
  const named = Object.entries(sums).map(([key, sum]): [string, NamedSum] => [
    key,
    { ...sum, label: say(`odessa.stat.${key}`) },
  ]);
  return { ...Object.fromEntries(named), charisma: charismaOf(model) };
}

/** The numbers that stay in view on every tab, and those under the skills. */
export function vitalsView(model: OdessaActorModel): object {
  const sums = sumsOf(model);
  const { toughness, load } = model.derived;
  const armor = (sums.toughness?.total ?? 0) - toughness.total;
  const charisma = sums.charisma?.total ?? 0;
  const written: Record<string, string> = {
    toughness: numberText(toughness.total) + (armor ? signed(armor) : ""),
    run: model.runningDie ? `+d${model.runningDie}` : "—",
    charisma: charisma ? signed(charisma) : "0",
  };
  const stats = (...keys: string[]): object[] =>
    keys.flatMap((key) => {
      const sum = sums[key];
      return sum ? [{ key, label: sum.label, value: written[key] ?? numberText(sum.total) }] : [];
    });
  if (model.inert) return { defences: stats("toughness", "pace") };
  return {
    defences: stats("parry", "toughness", "pace"),
    others: stats("run", "swim", "fly", "rough", "crawl", "charisma"),
    load: { carried: load.carried.total, limit: load.limit.total, penalty: load.penalty, immobile: load.immobile },
  };
}

/** A count of chips, with the values that its two buttons set. */
function counter(field: string, count: number, label: Phrase): object {
  return { field, count, label, less: Math.max(0, count - 1), more: Math.min(MAX_CHIPS, count + 1) };
}

export function chipsView(model: OdessaActorModel): object[] {
  const ordinary = counter(CHIPS, model.chips, say("odessa.chips.ordinary"));
  if (!(model instanceof HeroModel)) return model.frame.wildCard || model.chips > 0 ? [ordinary] : [];
  const { movement, coloured } = model;
  return [
    ordinary,
    { ...counter(COLOURED, coloured, say("odessa.chips.coloured")), coloured: true, suit: movement && SUITS[movement] },
  ];
}
