import { type Amount, QUANTITY, gain } from "./changes.ts";
import { type ActionRules, verdict } from "./outcome.ts";
import { type Phrase, say } from "./phrase.ts";

export interface HandoverCheck {
  name: string;
  count: number;
  from: { name: Phrase; item: string };
  to: { name: Phrase; item: string; creates: Amount["creates"] | null };
}

/** An item changes hands. It rolls nothing, and goes by the common route so that it can be undone. */
export const handoverRules: ActionRules<HandoverCheck, never> = {
  resolve({ check: { name, count, from, to } }) {
    const arrival = { ...gain(to.item, QUANTITY, count), ...(to.creates && { creates: to.creates }) };
    const text = say("handover.done", { from: from.name, to: to.name, item: name, number: count });
    return {
      needs: [],
      changes: [arrival, gain(from.item, QUANTITY, -count)],
      sections: [{ party: null, rows: [verdict(text, "plain")], offers: [] }],
    };
  },
  odds: () => [],
  modifiers: () => [],
};
