import { type Change, gain } from "../../../../core/rules/changes.ts";
import { say } from "../../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../../core/rules/record.ts";
import { type Step, joined, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { HOUR } from "../../../../core/rules/time.ts";
import { INCAPACITATION_ACTION, SHAKEN, WOUNDS } from "../../../savage/rules/conditions.ts";
import { holding } from "../../../savage/rules/health.ts";
import { running } from "../../../savage/rules/powers/running.ts";
import { type SoloCheck, soloRules } from "../../../savage/rules/solo-roll.ts";
import { SPENT } from "./points.ts";

export interface Draining extends SoloCheck {
  points: number;
  /** The edge, which names the faint. */
  name: string;
  img: string;
  now: number;
  wounds: number;
  woundLimit: number;
  /** Ends what they keep up. */
  focus: Change[];
}

type Card = ActionRecord<Draining, never>;

function wound({ actor: { uuid }, check: { wounds, woundLimit } }: Card): Step {
  const changes = [gain(uuid, WOUNDS, 1, woundLimit + 1), holding(uuid, SHAKEN)];
  const followUps = wounds >= woundLimit ? [{ kind: INCAPACITATION_ACTION, actor: uuid }] : [];
  return { ...ruled(say("odessa.gift.drain.wound"), "harm", ...changes), followUps };
}

function faint(record: Card): Step {
  const { name, img, now, focus } = record.check;
  const roll = summedRoll(record, { slot: "faint", label: say("power.lasts"), sides: [6] });
  if (roll.total === null) return roll;
  const detail = JSON.stringify(running({ name, img, since: now, endsAt: now + roll.total * HOUR }));
  const text = say("power.running", {
    mark: say("condition.senseless"),
    span: say("power.span.hours", { count: roll.total }),
  });
  return joined(roll, ruled(text, "harm", holding(record.actor.uuid, "senseless", { detail }), ...focus));
}

/** A 1 on the Spirit die counts whatever the wild die shows. */
export const soulDrainRules = soloRules<Draining>(
  (record, { success, traitFace }) => {
    if (traitFace === 1 || !success) return joined(wound(record), traitFace === 1 ? faint(record) : step());
    const { points } = record.check;
    return ruled(say("odessa.gift.regained", { number: points }), "good", gain(record.actor.uuid, SPENT, -points));
  },
  { oneHarms: true },
);
