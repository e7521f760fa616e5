/** The ready hero's spear (Fighting d8 and the wild die, then d8 + d6) against a boar (Parry 5, Toughness 6). */
export const MISS = [
  [2, 8],
  [3, 6],
] as const;
export const HIT = [
  [6, 8],
  [1, 6],
] as const;
/** 7 damage. */
export const SHAKES = [...HIT, [4, 8], [3, 6]] as const;
/** 10 damage: one wound. */
export const WOUNDS = [...HIT, [6, 8], [4, 6]] as const;

/** A boar's tusks (Fighting d8, then d8 + d4) hit the ready hero (Parry 7, Toughness 5) for 9 and for 13. */
export const GORES_ONCE = [
  [7, 8],
  [6, 8],
  [3, 4],
] as const;
export const GORES_TWICE = [
  [7, 8],
  [7, 8],
  [4, 4],
  [2, 4],
] as const;
