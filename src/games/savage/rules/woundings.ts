/** When a body was last wounded, kept so that undoing a wound does not leave the older ones looking fresh. */

interface Stamp {
  woundedAt: number | null;
  woundings: number;
}

export interface Woundings extends Stamp {
  /** What each card's wounding replaced, the oldest first. */
  earlier: (Stamp & { card: string })[];
}

/** A fresh wound. One made by hand has no card, and nothing before it can come back. */
export function wounded({ woundedAt, woundings, earlier }: Woundings, now: number, card?: string): Woundings {
  const known = earlier.some((each) => each.card === card);
  const kept = card === undefined ? [] : known ? earlier : [...earlier, { card, woundedAt, woundings }];
  return { woundedAt: now, woundings: woundings + 1, earlier: kept };
}

/** A card's wounds are taken back. What it replaced returns, or passes to the wounding after it. */
export function unwounded(before: Woundings, card: string): Woundings {
  const index = before.earlier.findIndex((each) => each.card === card);
  const [taken, next] = [before.earlier[index], before.earlier[index + 1]];
  if (!taken) return before;
  const earlier = before.earlier
    .filter((each) => each !== taken)
    .map((each) => (each === next ? { ...taken, card: each.card } : each));
  const { woundedAt, woundings } = next ? before : taken;
  return { woundedAt, woundings, earlier };
}

/** A deleted card cannot be undone, so nothing before it is needed. */
export function withoutDeleted(before: Woundings, cardExists: (id: string) => boolean): Woundings {
  return {
    ...before,
    earlier: before.earlier.slice(before.earlier.findLastIndex(({ card }) => !cardExists(card)) + 1),
  };
}
