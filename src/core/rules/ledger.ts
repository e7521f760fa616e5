import { type Change, type HoldDetails, QUANTITY, amountsIn, netAmount } from "./changes.ts";
import { type BookedAmount, noteHandChanges, replayed } from "./history.ts";

/**
 * What one card has done to one document. It is stored in the same update as the change itself.
 * A card that pays again after others have changed the same number has a further entry, as the order matters.
 */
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

function newEntry(books: Books, card: string): LedgerEntry {
  const entry = { card, uuid: books.uuid, amounts: [], holds: [] };
  books.ledger.push(entry);
  return entry;
}

function bookedOn(entries: readonly LedgerEntry[], path: string): BookedAmount[] {
  return entries.flatMap(({ amounts }) => amounts).filter((amount) => amount.path === path);
}

/** Takes what it can of a gap off what was asked before, the latest first, and gives the rest. */
function takeOff(own: BookedAmount[], gap: number): number {
  return own.reduceRight((left, amount) => {
    const opposed = Math.sign(left) === -Math.sign(amount.wanted);
    const share = opposed ? Math.sign(left) * Math.min(Math.abs(left), Math.abs(amount.wanted)) : 0;
    amount.wanted += share;
    return left - share;
  }, gap);
}

function settleAmount(books: Books, card: string, path: string, wanted: readonly Change[]): void {
  const own = bookedOn(
    books.ledger.filter((entry) => entry.card === card),
    path,
  );
  const gap = own.reduce((left, amount) => left - amount.wanted, netAmount(wanted, books.uuid, path));
  if (gap === 0) return;
  const history = bookedOn(books.ledger, path);
  const current = books.values[path] ?? 0;
  noteHandChanges(history, current);

  const more = takeOff(own, gap);
  const asked = amountsIn(wanted).filter((amount) => amount.path === path);
  // A hit grows as if it had been that big from the start, but a price can only come out of what there is now.
  const pays = asked.some(({ price }) => price) || (path === QUANTITY && more < 0);
  const last = own.at(-1);
  if (last && (!pays || last === history.at(-1))) last.wanted += more;
  else if (more !== 0) {
    const { min = 0, max = null } = asked[0] ?? {};
    const amount = { path, wanted: more, applied: 0, before: current, byHand: 0, min, max };
    const latest = books.ledger.at(-1);
    (latest?.card === card ? latest : newEntry(books, card)).amounts.push(amount);
    history.push(amount);
  }
  books.values[path] = replayed(history, current);
}

/** An undone amount keeps its place for a redo, for as long as anything stands after it. */
function tidied(ledger: readonly LedgerEntry[]): LedgerEntry[] {
  const standing = new Set<string>();
  const kept = ledger.toReversed().map((entry) => {
    for (const { path, wanted } of entry.amounts) if (wanted !== 0) standing.add(path);
    return { ...entry, amounts: entry.amounts.filter(({ path }) => standing.has(path)) };
  });
  return kept.toReversed().filter(({ amounts, holds }) => amounts.length > 0 || holds.length > 0);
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
  const entry = books.ledger.find((each) => each.card === card) ?? newEntry(books, card);
  for (const path of pathsAtStake(books.ledger, card, own)) settleAmount(books, card, path, own);
  settleConditions(books, entry, own);
  return { ...books, ledger: tidied(books.ledger) };
}

/** Whether anything on a document is owed to a card of this id. */
export function bearsMarkOf({ uuid, ledger, holdings }: Omit<Books, "values">, card: string): boolean {
  return (
    ledger.some((entry) => entry.card === card && entry.uuid === uuid) ||
    holdings.some(({ source, liftedBy }) => source === card || liftedBy.includes(card))
  );
}
