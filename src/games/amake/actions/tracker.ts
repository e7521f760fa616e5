/** What the buttons of Foundry's own tracker do on a tick clock. */
import { act, answerCard } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { type FightModel, MANOEUVRE, personOf, referenceOf } from "../models/fight.ts";
import { TICKS } from "../rules/conditions.ts";

export async function letCurrentWait({ current }: FightModel): Promise<void> {
  if (current) await act(intentOf(MANOEUVRE, referenceOf(current), { subject: "wait" }));
}

/** Undoes the last card that moved the clock. */
export async function undoLastMove({ parent }: FightModel): Promise<void> {
  const spells = parent.combatants.contents.flatMap((each) => personOf(each)?.holdingsOf(TICKS) ?? []);
  const last = game.messages.contents.findLast(({ id }) => spells.some(({ source }) => source === id));
  if (!last) throw new Refusal("amakeNothingToUndo");
  await answerCard(last.id, { type: "undo" });
}
