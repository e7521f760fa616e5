import * as z from "zod/mini";
import { expire } from "../../../core/actions/conditions.ts";
import { findSubject } from "../../../core/actions/subjects.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import type { Operation } from "../../../core/platform/requests.ts";
import { assertWriter, isWriter } from "../../../core/platform/writer.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { CLOCK_STEPS, FIGHTER_STEPS, SidesModel, TURN_OPERATION, sideOf } from "../models/sides.ts";
import {
  type Clock,
  type Fighter,
  movedOn,
  nextSide,
  opened,
  previousSide,
  startOfRound,
  stateOf,
  withState,
} from "../rules/sides.ts";
import { type TurnEvent, announce } from "../turn-events.ts";

const turnRequest = z.object({
  combat: z.string(),
  step: z.enum([...FIGHTER_STEPS, ...CLOCK_STEPS]),
  combatant: z.string(),
  moment: z.string(),
});

function swapped(clock: Clock, fighters: Fighter[]): Clock {
  const turned = { ...clock, ambush: !clock.ambush };
  return clock.turns.length === 0 ? startOfRound(turned, clock.round, fighters) : turned;
}

function everyoneActing(clock: Clock, fighters: Fighter[]): Clock {
  const waiting = fighters.filter(
    ({ id, side, defeated }) => side === clock.side && !defeated && stateOf(clock, id) === "waiting",
  );
  return waiting.reduce((next, { id }) => withState(next, id, "acting"), clock);
}

const CLOCK_MOVES: Record<(typeof CLOCK_STEPS)[number], (clock: Clock, fighters: Fighter[], quick: string[]) => Clock> =
  {
    start: opened,
    takeAll: everyoneActing,
    nextSide,
    previousSide,
    nextRound: (clock, fighters) => startOfRound(clock, clock.round + 1, fighters),
    previousRound: (clock, fighters) => startOfRound(clock, Math.max(1, clock.round - 1), fighters),
    swap: swapped,
  };

function afterFighterStep({ clock, fighters, parent }: SidesModel, step: string, id: string, asker: User): Clock {
  const combatant = parent.combatants.get(id);
  if (!combatant) throw new Refusal("gone");
  const name = combatant.name ?? "";
  if (!asker.isGM && !combatant.actor?.testUserPermission(asker, "OWNER")) throw new Refusal("notYours", { name });
  const state = stateOf(clock, id);
  const ownTurn = state === "acting" || state === "held" || (state === "waiting" && sideOf(combatant) === clock.side);
  if (clock.round === 0 || (!ownTurn && !asker.isGM)) throw new Refusal("notYourTurn", { name });
  if (step === "take") return withState(clock, id, "acting");
  return movedOn(withState(clock, id, step === "hold" ? "held" : "done"), fighters);
}

async function tell(
  event: TurnEvent,
  combat: Combat,
  id: string,
  { round, opening }: Pick<Clock, "round" | "opening">,
): Promise<void> {
  const combatant = combat.combatants.get(id);
  const uuid = (combatant?.token ?? combatant?.actor)?.uuid ?? "";
  const subject = findSubject(uuid);
  if (!subject) return;
  assertWriter();
  if (event !== "roundStart") await expire(subject.actor, event);
  await announce(event, {
    subject,
    uuid,
    cardId: (name) => derivedId(name, event, combat.id ?? "", opening ? "opening" : String(round), id),
  });
}

/** A held turn has started already, so taking it up starts nothing again. */
async function tellOfChanges(combat: Combat, before: Clock, after: Clock, ended: string[]): Promise<void> {
  const { round } = after;
  const cutShort = before.turns.filter(
    ({ id, state }) => ["acting", "held"].includes(state) && !["acting", "held"].includes(stateOf(after, id)),
  );
  for (const id of new Set([...ended, ...cutShort.map((turn) => turn.id)])) await tell("turnEnd", combat, id, before);
  if (round > before.round)
    for (const { id } of combat.combatants) await tell("roundStart", combat, id ?? "", { round });
  const started = after.turns.filter(({ id, state }) => state === "acting" && stateOf(before, id) === "waiting");
  for (const { id } of started) await tell("turnStart", combat, id, after);
}

export function watchForFightsEnding(): void {
  Hooks.on("deleteCombat", (combat) => {
    if (!isWriter()) return;
    attempt(async () => {
      for (const { id } of combat.combatants) await tell("fightEnd", combat, id ?? "", { round: 0 });
    });
  });
}

export const turnOperation: Operation = {
  name: TURN_OPERATION,

  async serve(payload, asker) {
    const { combat: id, step, combatant, moment } = parsed(turnRequest, payload);
    const model = modelOf(game.combats.get(id), SidesModel);
    if (!model) throw new Refusal("fightOver");
    const move = CLOCK_STEPS.find((each) => each === step);
    if (move && !asker.isGM) throw new Refusal("notAllowed");
    if (moment !== model.moment) throw new Refusal("turnPassed");

    const combat = model.parent;
    const before = model.clock;
    const quick = move === "start" ? await model.quickest() : [];
    const after = move
      ? CLOCK_MOVES[move](before, model.fighters, quick)
      : afterFighterStep(model, step, combatant, asker);
    await tellOfChanges(combat, before, after, step === "end" ? [combatant] : []);
    assertWriter();
    const { round, ...system } = after;
    // Foundry's own turn marker follows whoever last began to act.
    const acting = after.turns.findLast(({ state }) => state === "acting");
    const turn = combat.turns.findIndex((each) => each.id === acting?.id);
    await updateDocument(combat, { round, turn: turn < 0 ? null : turn, system });
  },
};
