export const ABILITIES = ["str", "dex", "con", "int", "ref", "will"] as const;
export type Ability = (typeof ABILITIES)[number];
export type Scores = Record<Ability, number>;

export const SAVES = ["con", "ref", "will"] as const;
export type Save = (typeof SAVES)[number];

export const MIN_SCORE = 1;
export const MAX_SCORE = 18;
export const AVERAGE_SCORE = 10;
/** Armour class and the three saves all start from here. */
export const BASE_DEFENCE = 10;

export function modifierOf(score: number): number {
  return Math.floor((score - AVERAGE_SCORE) / 2);
}

export function byAbility<Value>(of: (ability: Ability) => Value): Record<Ability, Value> {
  return { str: of("str"), dex: of("dex"), con: of("con"), int: of("int"), ref: of("ref"), will: of("will") };
}

export function bySave<Value>(of: (save: Save) => Value): Record<Save, Value> {
  return { con: of("con"), ref: of("ref"), will: of("will") };
}
