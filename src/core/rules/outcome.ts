import type { Area } from "./area.ts";
import type { Change } from "./changes.ts";
import type { Throw } from "./dice.ts";
import type { Modifier } from "./modifiers.ts";
import type { Phrase } from "./phrase.ts";
import type { ActionRecord, Intent, Party } from "./record.ts";

export interface DieView {
  sides: number;
  faces: number[];
  role: Phrase;
  /** Drawn in the game's second colour, as the wild die is. */
  special: boolean;
  kept: boolean;
}

export interface RollRow {
  type: "roll";
  label: Phrase;
  /** The first throw and each reroll. */
  tries: { dice: DieView[]; kept: boolean }[];
  modifiers: Modifier[];
  total: number;
}

export type Tone = "good" | "great" | "bad" | "harm" | "plain";

export interface VerdictRow {
  type: "verdict";
  text: Phrase;
  tone: Tone;
  /** The numbers behind it, withheld from players when the section's party is secret. */
  reason?: Phrase;
}

/** A row that a game's own partial draws, with `view` as its context. */
export interface DrawnRow {
  type: "drawn";
  partial: string;
  view: object;
  /** More of the view, each part only for those who may see that party's numbers. */
  secrets?: { party: Party; view: object }[];
}

export type Row = RollRow | VerdictRow | DrawnRow | { type: "note"; text: Phrase };

/** Something that may still be chosen. */
export interface Offer {
  /** Stands for this one chance: a second reroll has another id, so a double click cannot buy two. */
  id: string;
  label: Phrase;
  /** The UUID of the actor whose owners choose, and who pays. */
  by: string;
  /** A kind of price that the actor's game knows how to pay. */
  cost?: string;
  /** It is the GM's to take, and not the owners'. */
  gmOnly?: boolean;
  /** Other offers that are open wherever this one is. */
  beside?: Offer[];
  /** It can no longer be taken. */
  closed?: boolean;
}

/** A card that follows from this one, such as a roll to survive. The writer posts it, and undoes it with its cause. */
export type FollowUp = Pick<Intent, "kind" | "actor"> & Partial<Pick<Intent, "subject" | "options" | "targets">>;

/** A stretch of the card: the actor's own (`party` is null), or one target's. */
export interface Section {
  party: Party | null;
  rows: Row[];
  /** Players are not shown it. */
  gmOnly?: boolean;
  offers: Offer[];
  /** Consequences wait for this party's choice. The GM skips the wait by taking the offer `skip`. */
  wait?: { name: string; skip: string };
  followUps?: FollowUp[];
  /** Numbers that the GM may correct. */
  amounts?: { key: string; label: Phrase; value: number }[];
}

/** An area for the map. Unless it is `lasting`, it is cleared with the round. */
export type DrawnArea = Area & { lasting?: boolean };

export interface Outcome {
  /** Dice still to roll. Nothing else in the outcome is final until there are none. */
  needs: Throw[];
  changes: Change[];
  sections: Section[];
  /** Drawn on the map until the card is undone. They decide nothing. */
  areas?: DrawnArea[];
  /** Offers that were taken and have since lost their point, as a block has once the blow misses. They cost nothing. */
  moot?: string[];
}

export interface Odds {
  /** Whom they are against, if anybody. */
  party: Party | null;
  chances: { label: Phrase; chance: number }[];
}

/** The pure half of a kind of action. */
export interface ActionRules<Check = unknown, Defence = unknown> {
  resolve(record: ActionRecord<Check, Defence>): Outcome;
  /** Exact odds before any dice. */
  odds(record: ActionRecord<Check, Defence>): Odds[];
  /** Every modifier that has a switch, as the rules set it. */
  modifiers(record: ActionRecord<Check, Defence>): Modifier[];
}

export function verdict(text: Phrase, tone: Tone, reason?: Phrase): VerdictRow {
  return reason ? { type: "verdict", text, tone, reason } : { type: "verdict", text, tone };
}

export function note(text: Phrase): Row {
  return { type: "note", text };
}

export function offersOf({ offers }: Section): Offer[] {
  return offers.flatMap((offer) => [offer, ...(offer.beside ?? [])]).filter(({ closed }) => !closed);
}

export function offersIn(outcome: Outcome): Offer[] {
  return outcome.sections.flatMap(offersOf);
}

/** Everything the card wants done to the world at this moment. */
export function wantedBy(record: ActionRecord, outcome: Outcome): Change[] {
  if (record.status === "undone") return [];
  const paid = record.choices.filter(({ offer }) => !outcome.moot?.includes(offer));
  const prices = [...record.prices, ...paid.flatMap((choice) => choice.price ?? [])];
  const usedUp = (change: Change): boolean => change.type === "lift" && change.price === true;
  return [...prices, ...(record.status === "held" ? outcome.changes.filter(usedUp) : outcome.changes)];
}
