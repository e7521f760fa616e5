import * as z from "zod/mini";
import { editHoldings, expire } from "../../../core/actions/conditions.ts";
import { onWorldChange } from "../../../core/apps/world-changes.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import type { Operation } from "../../../core/platform/requests.ts";
import { assertWriter, isWriter } from "../../../core/platform/writer.ts";
import type { Holding } from "../../../core/rules/ledger.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { CLOCK_OPERATION, CLOCK_STEPS, FightModel } from "../models/fight.ts";
import { LAPSED, STEELED } from "../rules/conditions.ts";
import { type Entry, STEELED_TICKS } from "../rules/ticks.ts";

const clockRequest = z.object({
  combat: z.string(),
  step: z.enum(CLOCK_STEPS),
  combatant: z.string(),
  surprised: z.boolean(),
});

/** Latecomers come in on the tick that the others have reached. Leavers stay, as opening ticks count from the best. */
function entriesOf(fight: FightModel): Entry[] {
  const { combatants, started } = fight.parent;
  if (!started) return combatants.map((each) => fight.entryFor(each, null));
  const stored = (combatant: Combatant): Entry | undefined => fight.entries.find(({ id }) => id === combatant.id);
  const { now } = fight.timelineOf(combatants.filter((each) => stored(each) !== undefined));
  const latecomers = combatants.filter((each) => stored(each) === undefined);
  return [...fight.entries, ...latecomers.map((each) => fight.entryFor(each, now))];
}

export const clockOperation: Operation = {
  name: CLOCK_OPERATION,

  async serve(payload, asker) {
    const { combat, step, combatant, surprised } = parsed(clockRequest, payload);
    const fight = modelOf(game.combats.get(combat), FightModel);
    if (!asker.isGM) throw new Refusal("notAllowed");
    if (!fight) throw new Refusal("fightOver");
    const lag = fight.timelineOf().places.find(({ id }) => id === combatant)?.lag ?? 0;
    const moved = (entry: Entry): Entry =>
      step === "surprise"
        ? { ...entry, surprised }
        : { ...entry, nudge: entry.nudge + lag + (step === "later" ? 1 : -1) };
    const entries = entriesOf(fight).map((entry) => (entry.id === combatant ? moved(entry) : entry));
    assertWriter();
    await updateDocument(fight.parent, { "system.entries": entries, ...(step === "start" && { round: 1, turn: 0 }) });
  },
};

/** Willpower bought before a latecomer came in counts its ticks from then. */
function steeledAt(holding: Holding, now: number, joined: number): Holding {
  if (![STEELED, LAPSED].includes(holding.condition) || holding.liftedBy.length > 0) return holding;
  const condition = now >= Math.max(Number(holding.detail), joined) + STEELED_TICKS ? LAPSED : STEELED;
  return condition === holding.condition ? holding : { ...holding, condition, until: "fightEnd" };
}

/** Admits latecomers, ends what has run its ticks, and has Foundry's tracker show the timeline. */
async function keepInStep(combat: Combat): Promise<void> {
  const fight = modelOf(combat, FightModel);
  if (!fight || !combat.started) return;
  const { now, places } = fight.timelineOf();
  const entries = entriesOf(fight);
  if (JSON.stringify(entries) !== JSON.stringify(fight.entries))
    return updateDocument(combat, { "system.entries": entries });

  const order = places.map(({ id }) => id);
  if (order.join() !== fight.order.join() || (order.length > 0 && combat.turn !== 0))
    await updateDocument(combat, { "system.order": order, turn: 0 });
  for (const { id, tick } of places) {
    const combatant = game.combats.get(combat.id ?? "")?.combatants.get(id);
    if (combatant && combatant.initiative !== tick) await updateDocument(combatant, { initiative: tick });
    const joined = entries.find((each) => each.id === id)?.joined ?? 0;
    if (combatant?.actor) await editHoldings(combatant.actor, (holding) => steeledAt(holding, now, joined));
  }
}

export function runTickClock(): void {
  let running = Promise.resolve();
  onWorldChange(() => {
    const run = running.then(async () => {
      for (const combat of game.combats.contents) if (isWriter()) await keepInStep(combat);
    });
    running = run.catch(() => undefined);
    attempt(() => run);
  });
  Hooks.on("deleteCombat", (combat) => {
    if (!isWriter()) return;
    attempt(async () => {
      for (const { actor } of combat.combatants) if (actor) await expire(actor, "fightEnd");
    });
  });
}
