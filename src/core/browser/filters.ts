import type { Choice } from "../apps/field-view.ts";
import { text } from "../platform/text.ts";
import type { Phrase } from "../rules/phrase.ts";
import { search } from "../rules/search.ts";
import { readNumber } from "../rules/typed.ts";
import type { Entry } from "./entries.ts";

const PRICE_LIMITS = { min: 0, max: 1_000_000_000, integer: false };
const INDENT = "\u2003";

/** As they stand in the window's controls. Blank lets everything through. */
export interface Filters {
  query: string;
  /** A subtype, or a subtype and a kind within it, as `kindKey` writes them. */
  kind: string;
  rank: string;
  /** The most that it may cost. */
  price: string;
  withinReach: boolean;
}

export const NO_FILTERS: Filters = { query: "", kind: "", rank: "", price: "", withinReach: false };

export function kindKey(type: string, kind?: string): string {
  return kind ? `${type}.${kind}` : type;
}

export function isOfKind({ type, kind }: Entry, key: string): boolean {
  return key === "" || key === type || key === kindKey(type, kind?.value);
}

export function typeName({ document, type }: Pick<Entry, "document" | "type">): string {
  return game.i18n.localize(`TYPES.${document}.${type}`);
}

/** Each subtype that has entries, in the order given, with its kinds under it. */
export function kindChoices(entries: readonly Entry[], types: readonly string[]): Choice[] {
  return types.flatMap((type) => {
    const own = entries.filter((entry) => entry.type === type);
    const kinds = [...new Map(own.flatMap(({ kind }) => (kind ? [[kind.value, kind.label] as const] : [])))]
      .map(([value, label]) => ({ value: kindKey(type, value), label: INDENT + text(label) }))
      .toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
    return own[0] ? [{ value: type, label: typeName(own[0]) }, ...kinds] : [];
  });
}

/** Throws a `Refusal` if the price is not a number. */
export function filtered(entries: readonly Entry[], filters: Filters, obstacles: (entry: Entry) => Phrase[]): Entry[] {
  const most = filters.price.trim() === "" ? null : readNumber(filters.price, PRICE_LIMITS);
  const passes = (entry: Entry): boolean =>
    isOfKind(entry, filters.kind) &&
    (filters.rank === "" || entry.rank === filters.rank) &&
    (most === null || (entry.price?.amount ?? Infinity) <= most) &&
    (!filters.withinReach || (entry.item !== null && obstacles(entry).length === 0));
  return search(entries, filters.query).filter(passes);
}
