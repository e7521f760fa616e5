/** Which words made each figure of an item. */
import { type Phrase, say, signed } from "../../../../core/rules/phrase.ts";
import { ROPE_STRETCH } from "../gear.ts";
import { BASE_WEIGHT, USUAL_THROW, armsOf, coveredBy, dieWords, propertiesFrom } from "./formula.ts";
import type { Word } from "./lexicon.ts";
import { type TrueName, has } from "./true-name.ts";

export interface Trace {
  /** Null for what holds with no word said. */
  word: Word | null;
  effects: (Phrase | number)[];
}

type Effect = Phrase | number | false | undefined;

function traced(words: readonly Word[], effectsOf: (word: Word) => Effect[]): Trace[] {
  return words
    .map((word) => ({ word, effects: effectsOf(word).filter((each) => each !== false && each !== undefined) }))
    .filter(({ effects }) => effects.length > 0);
}

function weightTrace({ words }: TrueName): Trace[] {
  const fixed = traced(words, ({ light }) => [light && say("forge.trace.always", { number: BASE_WEIGHT })]);
  if (fixed.length > 0) return fixed;
  return [
    { word: null, effects: [BASE_WEIGHT] },
    ...traced(words, ({ weight }) => [weight !== undefined && signed(weight)]),
    ...traced(words, ({ times }) => [times !== undefined && `×${times}`]),
  ];
}

function armsTraces(name: TrueName): Record<string, Trace[]> {
  const { category } = armsOf(name);
  const shoots = category === "ranged";
  const of = (key: string, effect: Effect): Trace[] => traced(name.words, (word) => [word.key === key && effect]);
  const steps = (count: number): Phrase => say("forge.trace.steps", { count });
  const dice = traced(dieWords(name), (word) => [word.steps ? steps(word.steps) : "d4"]);
  const nounFirst = name.words.toSorted((a, b) => Number(b.kind === "noun") - Number(a.kind === "noun"));
  const bursts = category === "explosive" && has(name, "sharp");
  return {
    damage: [...dice, ...of("firearm", shoots && steps(1)), ...of("bomber", bursts && say("forge.trace.threeDice"))],
    ammunition: dice,
    reach: [{ word: null, effects: [1] }, ...of("pole", "+1")],
    throw: [{ word: null, effects: [USUAL_THROW] }, ...of("throwing", "×2")],
    range: traced(nounFirst, ({ shot, kind }) => [shot !== undefined && (kind === "noun" ? shot : signed(shot))]),
    ap: [...of("reinforced", 2), ...of("mechanical", shoots && 2)],
    properties: traced(name.words, (word) =>
      propertiesFrom(word, name).map((key) => say(`zhita.property.${key}.name`)),
    ),
    reload: of("mechanical", 1),
  };
}

function garmentTraces(name: TrueName): Record<string, Trace[]> {
  return {
    armor: traced(name.words, ({ armor, key }) => [armor, key === "clothing" && say("forge.trace.halved")]),
    covers: traced(name.words, (word) => coveredBy(word, name).map((part) => say(`zhita.part.${part}`))),
    fits: traced(name.words, ({ fits }) => [fits !== undefined && signed(fits)]),
    length: traced(name.words, ({ key, fits = 0 }) => [
      key === "rope" && ROPE_STRETCH,
      fits > 0 && signed(ROPE_STRETCH * fits),
    ]),
  };
}

/** By the key of the figure. */
export function tracesOf(name: TrueName): Record<string, Trace[]> {
  return { weight: weightTrace(name), ...(name.list === "arms" ? armsTraces(name) : garmentTraces(name)) };
}

/** Ammunition is never held or thrown, a shooter is never thrown, and a bomb neither grips nor comes back. */
const IDLE_ON: [noun: string, words: string[]][] = [
  ["projectile", ["splendid", "sturdy", "thick", "boneArms", "returning", "throwing"]],
  ["shooter", ["returning", "throwing"]],
  ["bomber", ["returning", "grasping"]],
];

/** Whether a word is paid for and changes nothing on this item, or only weighs it down. */
export function isIdle(word: Word, name: TrueName): boolean {
  const { key, shot, steps, kind } = word;
  if (name.list === "armor") {
    const bare = name.words.every((each) => coveredBy(each, name).length === 0);
    return bare && ["fancy", "awkward", "cloth", "leather", "bone", "copper", "stone"].includes(key);
  }
  if (IDLE_ON.some(([noun, keys]) => has(name, noun) && keys.includes(key))) return true;
  if (has(name, "shooter")) return ["copperArms", "coral", "grasping"].includes(key) && !has(name, "sharp");
  if (key === "mechanical") return !has(name, "incendiary");
  if (key === "sharp" || steps) return !dieWords(name).includes(word);
  return kind === "adjective" && shot !== undefined;
}
