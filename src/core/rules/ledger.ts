import { type Change, type HoldDetails, amountsIn, netAmount } from "./changes.ts";

interface BookedAmount {
  path: string;
  wanted: number;
  /** What was really done, after the number's limits. */
  applied: number;
  min: number;
  max: number | null;
}

/** What one card has done to one document. It is stored in the same update as the change itself. */
export interface LedgerEntry {
  card: string;
  /** Copies and unlinked tokens inherit a ledger, so each entry names the document it is about. */
  uuid: string;
  amounts: BookedAmount[];
  holds: string[];
}

/** One source of a condition: a card, or a toggle made by hand. */
export interface Holding extends HoldDetails {
  condition: string;
  source: string;
  /** The cards that have ended it. It stays listed so that undoing them brings it back. */
  liftedBy: string[];
}

/** The part of a document that settling reads and rewrites. */
export interface Books {
  uuid: string;
  ledger: LedgerEntry[];
  holdings: Holding[];
  /** The stored value at each path that `pathsAtStake` names. */
  values: Record<string, number>;
}

export function activeSources(holdings: readonly Holding[], condition: string): string[] {
  return holdings.filter((each) => each.condition === condition && !each.liftedBy.length).map((each) => each.source);
}

export function pathsAtStake(ledger: readonly LedgerEntry[], card: string, wanted: readonly Change[]): string[] {
  const booked = ledger.filter((entry) => entry.card === card).flatMap((entry) => entry.amounts);
  return [...new Set([...booked, ...amountsIn(wanted)].map((amount) => amount.path))];
}

/** Forgets deleted cards. What they did stays done. */
export function pruned(books: Books, cardExists: (id: string) => boolean): Books {
  return {
    ...books,
    ledger: books.ledger.filter((entry) => entry.uuid === books.uuid && cardExists(entry.card)),
    holdings: books.holdings.filter((holding) => holding.liftedBy.every(cardExists)),
  };
}

function clamped(value: number, { min, max }: BookedAmount, current: number): number {
  // A value already past its limit, set by hand or under other limits, is not dragged back to it.
  return Math.min(Math.max(value, Math.min(min, current)), Math.max(max ?? Infinity, current));
}

/** When an earlier hit is taken back, later hits that were cut short by a limit take the room it leaves. */
function passOn(freed: number, later: BookedAmount[]): number {
  let taken = 0;
  for (const amount of later) {
    const shortfall = amount.wanted - amount.applied;
    if (Math.sign(shortfall) !== Math.sign(freed)) continue;
    const share = Math.sign(freed) * Math.min(Math.abs(shortfall), Math.abs(freed - taken));
    amount.applied += share;
    taken += share;
  }
  return taken;
}

/** A hit that grows past a limit takes its room from later hits, as if it had been that big from the start. */
function takeOver(shortfall: number, later: BookedAmount[]): number {
  let taken = 0;
  for (const amount of later.toReversed()) {
    if (Math.sign(amount.applied) !== Math.sign(shortfall)) continue;
    const share = Math.sign(shortfall) * Math.min(Math.abs(amount.applied), Math.abs(shortfall - taken));
    amount.applied -= share;
    taken += share;
  }
  return taken;
}

function settleAmount(books: Books, entry: LedgerEntry, path: string, wanted: readonly Change[]): void {
  const net = netAmount(wanted, books.uuid, path);
  const asked = amountsIn(wanted).find((amount) => amount.path === path);
  let booked = entry.amounts.find((amount) => amount.path === path);
  if (!booked && asked) entry.amounts.push((booked = { path, wanted: 0, applied: 0, min: asked.min, max: asked.max }));
  if (!booked || booked.wanted === net) return;

  const current = books.values[path] ?? 0;
  const without = current - booked.applied;
  const next = clamped(without + net, booked, current);
  const later = books.ledger.slice(books.ledger.indexOf(entry) + 1).flatMap((each) => each.amounts);
  const sameNumber = later.filter((amount) => amount.path === path);
  const takenBack = Math.sign(current - next) === Math.sign(booked.applied);
  books.values[path] = next + (takenBack ? passOn(current - next, sameNumber) : 0);
  // Clamped to what was asked: a number healed by hand in between is no credit to this card.
  booked.applied = Math.min(Math.max(next - without, Math.min(net, 0)), Math.max(net, 0));
  if (Math.abs(net) > Math.abs(booked.wanted)) booked.applied += takeOver(net - booked.applied, sameNumber);
  booked.wanted = net;
}

function settleConditions(books: Books, entry: LedgerEntry, wanted: readonly Change[]): void {
  const held = wanted.filter((change) => change.type === "hold");
  const holds = [...new Set(held.map((hold) => hold.condition))];
  const lifts = wanted.filter((change) => change.type === "lift");
  const added = holds.filter((condition) => !entry.holds.includes(condition));
  books.holdings = [
    ...books.holdings.filter((holding) => holding.source !== entry.card || holds.includes(holding.condition)),
    ...added.map((condition) => ({ condition, source: entry.card, liftedBy: [] })),
  ];
  entry.holds = holds;
  for (const holding of books.holdings) {
    const hold = holding.source === entry.card ? held.find(({ condition }) => condition === holding.condition) : null;
    for (const key of ["until", "other", "detail"] as const)
      if (hold?.[key]) Object.assign(holding, { [key]: hold[key] });
    const lifted = lifts.some((lift) => lift.condition === holding.condition && lift.sources.includes(holding.source));
    if (!lifted) holding.liftedBy = holding.liftedBy.filter((card) => card !== entry.card);
    else if (!holding.liftedBy.includes(entry.card)) holding.liftedBy.push(entry.card);
  }
}

/**
 * Closes the gap between what a card has done to a document and what it now wants there.
 * Settling twice changes nothing more, and undo is settling with nothing wanted.
 */
export function settled(before: Books, card: string, wanted: readonly Change[]): Books {
  const books: Books = {
    uuid: before.uuid,
    ledger: before.ledger.map((entry) => ({ ...entry, amounts: entry.amounts.map((amount) => ({ ...amount })) })),
    holdings: before.holdings.map((holding) => ({ ...holding, liftedBy: [...holding.liftedBy] })),
    values: { ...before.values },
  };
  const own = wanted.filter((change) => change.uuid === books.uuid);
  let entry = books.ledger.find((each) => each.card === card);
  if (!entry) books.ledger.push((entry = { card, uuid: books.uuid, amounts: [], holds: [] }));

  for (const path of pathsAtStake(books.ledger, card, own)) settleAmount(books, entry, path, own);
  settleConditions(books, entry, own);
  entry.amounts = entry.amounts.filter((amount) => amount.wanted !== 0);
  books.ledger = books.ledger.filter((each) => each.amounts.length > 0 || each.holds.length > 0);
  return books;
}
