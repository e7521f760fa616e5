import { type ActionRules, note } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { hasChosen } from "../../../core/rules/record.ts";

export interface ReminderCheck {
  /** The kind of action that has come due, and how many times over. */
  kind: string;
  times: number;
  text: Phrase;
  button: Phrase;
}

/** Offers what the clock has brought due, one at a time, so that each card reads what the last one left. */
export const reminderRules: ActionRules<ReminderCheck, never> = {
  resolve(record) {
    const { actor, check } = record;
    let done = 0;
    while (hasChosen(record, `due:${done}`)) done += 1;
    const followUps = Array.from({ length: done }, (_, index) => ({
      kind: check.kind,
      actor: actor.uuid,
      subject: String(index),
    }));
    const offers = done < check.times ? [{ id: `due:${done}`, label: check.button, by: actor.uuid }] : [];
    const rows = [note(check.text), note(say("callings.settled", { done, times: check.times }))];
    return { needs: [], changes: [], sections: [{ party: null, rows, offers, followUps }] };
  },
  odds: () => [],
  modifiers: () => [],
};
