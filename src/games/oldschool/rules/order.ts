/** In the order that they are tried. */
export const TIE_BREAKERS = ["level", "nimble", "reflexes", "dexterity", "frontLiner"] as const;
export type TieBreaker = (typeof TIE_BREAKERS)[number];

/** What decides who is first. Nimble counts only for an action in melee. */
export type Speed = Record<TieBreaker, number>;

export interface Place {
  /** Those who share a rank act at the same time. */
  rank: number;
  /** Why this rank comes before the next; blank for the last. */
  reason: TieBreaker | "";
}

function decidedBy(a: Speed, b: Speed): TieBreaker | undefined {
  return TIE_BREAKERS.find((key) => a[key] !== b[key]);
}

/** The fastest first. Those in a full tie keep the order they came in. */
export function ordered<Fighter>(
  fighters: readonly Fighter[],
  speedOf: (fighter: Fighter) => Speed,
): (Fighter & Place)[] {
  const sorted = fighters
    .map((fighter) => ({ fighter, speed: speedOf(fighter) }))
    .toSorted((a, b) => {
      const key = decidedBy(a.speed, b.speed);
      return key ? b.speed[key] - a.speed[key] : 0;
    });
  let rank = 0;
  return sorted.map(({ fighter, speed }, index) => {
    const before = sorted[index - 1];
    if (!before || decidedBy(before.speed, speed)) rank += 1;
    const slower = sorted.slice(index).find((other) => decidedBy(speed, other.speed));
    return { ...fighter, rank, reason: (slower && decidedBy(speed, slower.speed)) ?? "" };
  });
}
