import type { Amount } from "./changes.ts";
import type { Thrown } from "./dice.ts";
import type { Adjustments } from "./modifiers.ts";
import type { Phrase } from "./phrase.ts";

/** What a user set out to do. Everything else on a card can be worked out again from this, the dice and the choices. */
export interface Intent {
  kind: string;
  /** The UUID of a token, or of an actor where there is no token. So are the targets. */
  actor: string;
  /** What is used: a trait's key or an item's id, as the kind of action understands it. */
  subject: string;
  options: Record<string, string>;
  adjustments: Adjustments;
  targets: string[];
}

/** Somebody on a card, as they were when it was read. */
export interface Party {
  /** The actor's UUID, which for an unlinked token is that token's own. */
  uuid: string;
  name: string;
  img: string;
  /** Players who do not own it see none of its numbers. */
  secret: boolean;
  /** The GM had hidden its token. Once that is deleted, nothing else says so. */
  hidden?: true;
}

/** What the rules read from the actor, frozen. */
export interface Reading<Check> {
  title: Phrase;
  img: string | null;
  /** The id of the item used, for modules that animate it. */
  item: string | null;
  check: Check;
  /** Paid for the action itself, such as the egg that a shot burns. */
  prices: Amount[];
  /** Broken requirements. They warn, and never block. */
  warnings: Phrase[];
}

export interface Target<Defence> {
  party: Party;
  /** What the rules read from the target, frozen so that an earlier card never recomputes a later one. */
  defence: Defence;
  warnings: Phrase[];
}

/** An offer that somebody took, and what it cost them. */
export interface Choice {
  offer: string;
  price: Amount | null;
}

/** A number that the GM set in place of the computed one. */
export interface Correction {
  target: string;
  key: string;
  value: number;
}

/** `held` waits for the GM's word; `undone` wants nothing. */
export type Status = "live" | "held" | "undone";

/** The whole of an action, as its card stores it. */
export interface ActionRecord<Check = unknown, Defence = unknown> extends Reading<Check> {
  /** The card's id. */
  id: string;
  intent: Intent;
  actor: Party;
  targets: Target<Defence>[];
  dice: Thrown[];
  choices: Choice[];
  corrections: Correction[];
  status: Status;
}

export function hasChosen(record: ActionRecord, offer: string): boolean {
  return record.choices.some((choice) => choice.offer === offer);
}

export function thrownIn(record: ActionRecord, slot: string): Thrown | undefined {
  return record.dice.find((thrown) => thrown.slot === slot);
}

export function correctionOf(record: ActionRecord, target: string, key: string): number | undefined {
  return record.corrections.find((each) => each.target === target && each.key === key)?.value;
}
