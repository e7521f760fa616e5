import { type Modifier, type Scope, modifier } from "./modifiers.ts";
import { type Phrase, say } from "./phrase.ts";

/** A modifier as a feature declares it, and as a GM builds it on an item sheet. */
export interface DeclaredModifier {
  /** What it changes; each game lists its own. */
  stat: string;
  value: number;
  /** The situation it needs, in words. Blank means always. */
  when: string;
}

/** A declared modifier in force on an actor. */
export interface Bonus {
  /** Bonuses that share a key and a stat are the same bonus, and count once. */
  key: string;
  label: Phrase;
  stat: string;
  value: number;
  situational: boolean;
}

export function declaredBonuses(source: { id: string; name: string }, declared: readonly DeclaredModifier[]): Bonus[] {
  return declared.map(({ stat, value, when }, index) => ({
    key: `${source.id}.${index}`,
    label: when ? say("modifier.when", { name: source.name, when }) : source.name,
    stat,
    value,
    situational: when !== "",
  }));
}

export function countedOnce(bonuses: readonly Bonus[]): Bonus[] {
  return bonuses.filter(
    (bonus, index) => bonuses.findIndex((other) => other.key === bonus.key && other.stat === bonus.stat) === index,
  );
}

/** The bonuses that always add to a derived number. */
export function standing(bonuses: readonly Bonus[], stat: string): Bonus[] {
  return bonuses.filter((bonus) => bonus.stat === stat && !bonus.situational);
}

/** The bonuses that may touch a roll, situational ones as switches. */
export function rollModifiers(bonuses: readonly Bonus[], stats: readonly string[], scope: Scope = "roll"): Modifier[] {
  return bonuses
    .filter((bonus) => stats.includes(bonus.stat) && bonus.value !== 0)
    .map(({ key, stat, label, value, situational }) =>
      modifier(`${key}.${stat}`, value, { label, scope, on: !situational }),
    );
}

/** What conditions do to the numbers, each under its own name. */
export function bonusesOfConditions(conditions: readonly { key: string; bonuses?: Record<string, number> }[]): Bonus[] {
  return conditions.flatMap(({ key, bonuses = {} }) =>
    Object.entries(bonuses).map(([stat, value]) => ({
      key,
      label: say(`condition.${key}`),
      stat,
      value,
      situational: false,
    })),
  );
}
