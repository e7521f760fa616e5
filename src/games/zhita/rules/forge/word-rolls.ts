/** The rolls that true-name words call for. */
import type { Change } from "../../../../core/rules/changes.ts";
import { type ActionRules, note, verdict } from "../../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { hasChosen } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { MINUTE } from "../../../../core/rules/time.ts";
import { noRoll } from "../../../savage/rules/asked-roll.ts";
import { type Victim, harm } from "../../../savage/rules/harm.ts";
import { holding } from "../../../savage/rules/health.ts";
import { verdictOf } from "../../../savage/rules/trait-roll.ts";
import { type SoloCheck, soloRules } from "../../../savage/rules/solo-roll.ts";
import { DISARMED } from "../spots.ts";
import { PARALYSED } from "./conditions.ts";

const TURN_SECONDS = 6;
export const CORAL_SHRUGGED_OFF = 6;
const MINUTES_A_POINT = 5;

export interface ParalysisCheck extends SoloCheck {
  /** The round of the victim's next turn. */
  round: number;
  time: number;
}

export const paralysisRules = soloRules<ParalysisCheck>((record, { total, critical, success }) => {
  if (success) return ruled(say("forge.coral.resisted"), "good");
  const long = critical || total <= 1;
  const roll = summedRoll(record, { slot: "duration", label: say("forge.coral.duration"), sides: [4] });
  if (roll.total === null) return roll;
  const count = long ? roll.total * MINUTES_A_POINT : roll.total;
  const turns = long ? (count * MINUTE) / TURN_SECONDS : count;
  const detail = `${record.check.round + turns}/${record.check.time + turns * TURN_SECONDS}`;
  const held = holding(record.actor.uuid, PARALYSED, { detail, ...(!long && { until: "fightEnd" }) });
  return joined(roll, ruled(say(long ? "forge.coral.minutes" : "forge.coral.turns", { count }), "harm", held));
});

export interface CatchCheck extends SoloCheck {
  item: string;
  /** Ends the flight. */
  lands: Change;
}

export const catchRules = soloRules<CatchCheck>((record, { success }) => {
  const { actor, check } = record;
  if (success) return ruled(say("forge.catch.caught"), "good", check.lands);
  if (hasChosen(record, "catch")) return ruled(say("forge.catch.late"), "plain", check.lands);
  if (hasChosen(record, "fall"))
    return ruled(say("forge.catch.fallen"), "bad", check.lands, holding(actor.uuid, DISARMED, { detail: check.item }));
  const offers = [
    { id: "catch", label: say("forge.catch.withAction"), by: actor.uuid },
    { id: "fall", label: say("forge.catch.letFall"), by: actor.uuid },
  ];
  return step({ rows: [verdict(say("forge.catch.missed"), "bad")], offers, wait: { name: actor.name, skip: "catch" } });
});

export interface TakeOffCheck extends SoloCheck {
  off: { text: Phrase; changes: Change[] };
  /** What a failure costs, if the thing is Spiked. */
  spikes: { sides: number; victim: Victim } | null;
}

export const takeOffRules = soloRules<TakeOffCheck>((record, { success }): Step => {
  const { off, spikes } = record.check;
  if (success) return ruled(off.text, "good", ...off.changes);
  const stuck = ruled(say("forge.takeOff.stuck"), "bad");
  if (!spikes) return stuck;
  const { sides, victim } = spikes;
  const roll = summedRoll(record, {
    slot: "damage",
    label: say("forge.takeOff.spikes"),
    sides: [sides, sides],
    aces: true,
  });
  if (roll.total === null) return roll;
  return joined(
    stuck,
    roll,
    harm(record, record.actor, victim, { damage: roll.total, ap: 0, heavy: false, nonlethal: false }),
  );
});

export const musicRules = soloRules<SoloCheck>((_record, result) => ({
  rows: [verdictOf(result), ...(result.success ? [note(say("forge.music.reward"))] : [])],
}));

export const unstrapRules: ActionRules<null, never> = {
  ...noRoll,
  resolve(record) {
    const roll = summedRoll(record, { slot: "turns", label: say("forge.unstrap.roll"), sides: [6] });
    const done = roll.total === null ? step() : ruled(say("forge.unstrap.turns", { count: roll.total }), "plain");
    return outcomeOf([null, joined(roll, done)]);
  },
};
