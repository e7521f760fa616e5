/** The last three are the book's classes of supernatural being. */
export const BEINGS = ["human", "animal", "undead", "monster", "otherworld"] as const;

export function isSupernatural(being: (typeof BEINGS)[number]): boolean {
  return being !== "human" && being !== "animal";
}

/** A token's width in cells. */
export function cellsAcross(size: number): number {
  return Math.max(1, Math.ceil(size / 2));
}
