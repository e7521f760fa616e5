/** The effects of Odessa's powers that no general rule covers. */
import type { Situation } from "../../../core/actions/kind.ts";
import { gain } from "../../../core/rules/changes.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Fighter } from "../../savage/actions/neighbours.ts";
import { mending, purging } from "../../savage/actions/powers/cures.ts";
import {
  type Borne,
  concentrationsOf,
  everyBearer,
  liftsOf,
  powersOn,
  unfocusing,
} from "../../savage/actions/powers/running-powers.ts";
import { rising, suffers } from "../../savage/actions/sufferers.ts";
import type { SpecialEffect } from "../../savage/gifts.ts";
import { FATIGUE, KNOCKED_OUT, MAX_FATIGUE, SHAKEN, WOUNDS } from "../../savage/rules/conditions.ts";
import { holding } from "../../savage/rules/health.ts";
import { BANISHED } from "../conditions.ts";
import { SPENT } from "../rules/gifts/points.ts";
import { poolsOf } from "./casters.ts";
import { brewPotion } from "./potions.ts";
import { raiseDead } from "./servants.ts";
import { passengersIn, stepsIn } from "./variations.ts";

const CELLS_A_STEP = 10;

/** One entry for each cast of theirs that still runs: the latest first, and before all those on the one aimed at. */
export function castsBy({ model, party }: Fighter, { targets: [aimed] }: Situation): Borne[] {
  const theirs = (powers: Borne[]): Borne[] =>
    powers.filter(({ holding: { other }, trait }) => other === party.uuid && trait !== "").toReversed();
  const all = [
    ...theirs(aimed ? powersOn(aimed.model) : []),
    ...concentrationsOf(model).toReversed(),
    ...theirs(everyBearer().flatMap((each) => powersOn(each))),
  ];
  return all.filter(
    ({ holding: { source } }, index) => all.findIndex((each) => each.holding.source === source) === index,
  );
}

const unravel: SpecialEffect = (maker, { situation }) => {
  const casts = castsBy(maker, situation);
  const power = casts.find((each) => each.holding.source === situation.intent.options.which) ?? casts[0];
  if (!power) return { text: say("odessa.gift.nothingToDispel"), changes: [] };
  const { source } = power.holding;
  const lifts = everyBearer().flatMap((bearer) => liftsOf(bearer, (each) => each.holding.source === source));
  return {
    text: say("odessa.gift.dispelled", { name: power.name }),
    changes: [...unfocusing(maker.model, source), ...lifts],
  };
};

const drain: SpecialEffect = ({ model, party }) => {
  const { most } = poolsOf(model).own;
  if (most === 0) return { text: say("odessa.gift.nothingToDrain"), changes: [] };
  return { text: say("odessa.gift.drained"), changes: [], perPoint: gain(party.uuid, SPENT, 1, most) };
};

const banish: SpecialEffect = ({ model, party: { uuid } }) => {
  if (!model.natures.includes("otherworldly")) return { text: say("odessa.gift.banish.earthly"), changes: [] };
  const { wildCard } = model.roller;
  const borne = wildCard ? Math.max(0, model.woundsBorne - model.wounds) : 0;
  const wounds = Array.from({ length: borne }, () => [gain(uuid, WOUNDS, 1)]);
  return {
    text: say(wildCard ? "odessa.gift.banish.wildCard" : "odessa.gift.banish.extra"),
    changes: [holding(uuid, SHAKEN)],
    more: [...wounds, [holding(uuid, BANISHED)]],
  };
};

const refresh: SpecialEffect = ({ model, party }) => {
  const [first = [], ...more] = Array.from({ length: Math.min(model.health.fatigue, 2) }, () => [
    gain(party.uuid, FATIGUE, -1),
  ]);
  const changes = [
    ...first,
    ...(model.shaken ? [model.lifting(SHAKEN)] : []),
    ...(suffers(model, KNOCKED_OUT) ? rising(model) : []),
  ];
  return { text: say(changes.length > 0 ? "odessa.gift.refreshed" : "odessa.gift.fresh"), changes, more };
};

/** Where the token may go depends on walls that only the table can see, so moving it is left to them. */
const teleport: SpecialEffect = ({ party }, { situation }) => {
  const [cells, number] = [stepsIn(situation) * CELLS_A_STEP, passengersIn(situation)];
  if (number === 0) return { text: say("odessa.gift.teleport.alone", { count: cells }), changes: [] };
  return {
    text: say("odessa.gift.teleport.carrying", { count: cells, number }),
    changes: [gain(party.uuid, FATIGUE, number, MAX_FATIGUE)],
  };
};

export const SPECIALS: Record<string, SpecialEffect> = {
  unravel,
  drain,
  banish,
  refresh,
  teleport,
  raiseDead,
  brewPotion,
  purge: purging(),
  mendInjury: mending(() => ""),
};
