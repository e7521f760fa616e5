/** What the power Conjure can make. */
import { Refusal } from "../../../../core/rules/phrase.ts";
import type { Language } from "../../../../core/system.ts";
import { type ItemData, itemData } from "./blueprint.ts";
import { weightOf } from "./formula.ts";
import { type Word, isPairing } from "./lexicon.ts";
import { type TrueName, has, readName } from "./true-name.ts";

const MAX_WORDS = 3;
const MAX_WEIGHT = 3;

export interface Conjuring {
  /** Conjure Arrows makes only a Projectile. */
  projectile?: boolean;
}

export function unconjurable(word: Word, language: Language, { projectile }: Conjuring): Refusal | null {
  const data = { word: word[language] };
  if (word.kind === "material") return new Refusal("conjure.material", data);
  if (word.source === "palace") return new Refusal("conjure.palace", data);
  if (isPairing(word)) return new Refusal("conjure.paired", data);
  return projectile && word.kind === "noun" && word.key !== "projectile" ? new Refusal("conjure.projectile") : null;
}

/** Throws a `Refusal` with the limit that the name breaks. */
export function assertConjurable(name: TrueName, conjuring: Conjuring): void {
  const [refusal] = name.words.flatMap((word) => unconjurable(word, name.language, conjuring) ?? []);
  if (refusal) throw refusal;
  if (name.words.length > MAX_WORDS) throw new Refusal("conjure.words", { max: MAX_WORDS, number: name.words.length });
  if (weightOf(name) > MAX_WEIGHT) throw new Refusal("conjure.weight", { max: MAX_WEIGHT, number: weightOf(name) });
}

/** The item that a true name conjures, in hand. A conjured projectile is one missile and no quiver, so it weighs nothing. */
export function conjuredItem(trueName: string, conjuring: Conjuring = {}): ItemData {
  const name = readName(trueName);
  assertConjurable(name, conjuring);
  const data = itemData(name);
  const held = has(name, "projectile") ? { weight: 0 } : { carry: "oneHand" };
  return { ...data, system: { ...data.system, ...held } };
}

/** What Conjure Arrows starts from. */
export const PLAIN_ARROW: Record<Language, string> = { en: "heavy projectile", ru: "тяжёлый снаряд" };
