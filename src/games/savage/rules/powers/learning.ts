import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { type Block, reasonIf, toggled } from "../../../../core/rules/picks.ts";
import { RANKS, type Rank } from "../feature.ts";

/** A power on offer. Its id is its key, or for homebrew its item's id. */
export interface PowerEntry {
  id: string;
  name: string;
  img: string;
  text: string;
  rank: Rank;
  detail: Phrase;
}

/** What a character's features let them know. */
export interface Allowance {
  /** The ids of the powers that come with their gift. */
  given: string[];
  /** How many more they choose. */
  chosen: number;
  rank: Rank;
  /** Why they cannot learn a power at all, by its id. */
  barred?: Readonly<Record<string, Phrase>>;
}

/** Negative if they know more than they may. */
export function powersLeft(known: readonly string[], { given, chosen }: Allowance): number {
  return chosen - known.filter((id) => !given.includes(id)).length;
}

export function outOfReach({ id, rank }: Pick<PowerEntry, "id" | "rank">, allowance: Allowance): Phrase[] {
  const barred = allowance.barred?.[id];
  if (barred) return [barred];
  return reasonIf(RANKS.indexOf(allowance.rank) < RANKS.indexOf(rank), say(`savage.rank.${rank}`));
}

/** What is wrong with the powers that a new character has chosen. */
export function powerProblems(
  known: readonly string[],
  allowance: Allowance,
  entries: readonly PowerEntry[],
): Phrase[] {
  const left = powersLeft(known, allowance);
  const each = known.flatMap((id) => {
    const entry = entries.find((power) => power.id === id);
    const reasons = entry ? outOfReach(entry, allowance) : [say("growth.reason.unknown")];
    return reasons.map((reason) => say("creation.about", { name: entry?.name ?? id, reason }));
  });
  return [
    ...reasonIf(left < 0, say("power.learn.tooMany", { count: -left })),
    ...reasonIf(new Set(known).size < known.length, say("savage.requirement.once")),
    ...each,
  ];
}

/** Every power by rank. A click leads to the list of known ones with that power added or dropped. */
export function powerBlocks<State>(
  known: readonly string[],
  allowance: Allowance,
  entries: readonly PowerEntry[],
  next: (known: string[]) => State,
): Block<State>[] {
  const full = reasonIf(powersLeft(known, allowance) <= 0, say("power.learn.full"));
  return RANKS.map((rank) => ({
    title: say(`savage.rank.${rank}`),
    layout: "rows" as const,
    picks: entries
      .filter((entry) => entry.rank === rank)
      .map((entry) => {
        const { id, name: label, img, text, detail } = entry;
        const selected = known.includes(id);
        const reasons = allowance.given.includes(id)
          ? []
          : [...outOfReach(entry, allowance), ...(selected ? [] : full)];
        return { id: `power.${id}`, label, img, text, detail, selected, reasons, next: () => next(toggled(known, id)) };
      }),
  })).filter(({ picks }) => picks.length > 0);
}
