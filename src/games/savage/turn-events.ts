import type { Subject } from "../../core/actions/subjects.ts";

/** `roundStart` comes to every fighter, those who are down included; the turn events only to one who takes a turn. */
export type TurnEvent = "roundStart" | "turnStart" | "turnEnd" | "fightEnd";

export interface Moment {
  subject: Subject;
  /** The UUID to put in an intent. */
  uuid: string;
  /** The id for a card posted at this moment. The writer may serve a moment twice, and the id keeps it to one card. */
  cardId(name: string): string;
}

type Handler = (moment: Moment) => Promise<void>;

const handlers: [TurnEvent, Handler][] = [];

/** Called from a chapter's `start`. Handlers run on the writer alone, in the order they were added. */
export function onTurnEvent(event: TurnEvent, handler: Handler): void {
  handlers.push([event, handler]);
}

export async function announce(event: TurnEvent, moment: Moment): Promise<void> {
  for (const [wanted, handler] of handlers) if (wanted === event) await handler(moment);
}
