import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Candidate, FeatureName, Gate, PICKS } from "./feature.ts";
import { dieText } from "./traits.ts";

/** A feature, with what was picked for it. */
export interface Picked {
  key: string;
  pick: (typeof PICKS)[number];
  chosen: string;
}

/** Why this trait or weapon is the wrong one to pick. `others` are the character's other features. */
export function pickObstacles(
  { key, pick, chosen, requirements }: Picked & Pick<Gate, "requirements">,
  { ratings }: Pick<Candidate, "ratings">,
  others: readonly Picked[],
  nameOf: FeatureName,
): Phrase[] {
  if (pick === "" || pick === "text") return [];
  if (chosen === "") return [say(`savage.pick.missing.${pick}`)];
  const twice = key !== "" && others.some((other) => other.key === key && other.chosen === chosen);
  const unmet = requirements.flatMap(({ type, keys, rating }): Phrase[] => {
    if (type === "anyTrait" && pick === "trait" && (ratings[chosen] ?? 0) < rating)
      return [say("savage.pick.tooLow", { die: dieText(rating) })];
    // An upgrade builds on what the edge before it picked.
    const bases = type === "feature" ? others.filter((other) => keys.includes(other.key) && other.pick === pick) : [];
    const [base] = bases;
    const astray = base && !bases.some((each) => each.chosen === chosen);
    return astray ? [say("savage.pick.sameAs", { name: nameOf(base.key) })] : [];
  });
  return [...(twice ? [say("savage.pick.twice")] : []), ...unmet];
}

export const MOST_FEATURES_PICKED = 2;

/** The keys in a pick of features. */
export function pickedKeys(chosen: string): string[] {
  return chosen.split(",").filter((key) => key !== "");
}
