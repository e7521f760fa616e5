/** An order as the forge shows it, with each figure traced to its words. */
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { playFacts } from "../apps/item-facts.ts";
import { ArmorModel, ArmsModel } from "../models/items.ts";
import { complexityOf } from "../rules/forge/formula.ts";
import type { Word } from "../rules/forge/lexicon.ts";
import { type Trace, isIdle, tracesOf } from "../rules/forge/traces.ts";
import { writeName } from "../rules/forge/true-name.ts";
import { TERRAINS, priceOf } from "../rules/gear.ts";
import type { Terrain } from "../rules/market.ts";
import { type Order, isOnTop, wordLabel } from "./orders.ts";

function traceText(traces: readonly Trace[]): string {
  const line = ({ word, effects }: Trace): string =>
    `${word ? wordLabel(word) : text(say("forge.trace.base"))}:\u00a0${effects.map(text).join(", ")}`.toLowerCase();
  return traces.map(line).join(" · ");
}

function figuresOf({ name, ware }: Order): object[] {
  const traces = tracesOf(name);
  const weight = { label: say("zhita.stat.weight"), value: say("zhita.hens", { count: ware.weight }) };
  const named = (ware instanceof ArmsModel ? ware.properties : []).map((key) =>
    text(say(`zhita.property.${key}.name`)),
  );
  const properties =
    named.length > 0 ? [{ label: say("zhita.stat.properties"), value: named.join(", ").toLowerCase() }] : [];
  return [...playFacts(ware), weight, ...properties].map(({ label, value }) => {
    const key = typeof label === "string" ? "" : (label.key.split(".").at(-1) ?? "");
    return { key, label, value, trace: traceText(traces[key] ?? []) };
  });
}

function pricesOf({ name, pattern, complexity }: Order, here: Terrain | null): object {
  const cells = (value: (terrain: Terrain) => Phrase | number): object[] =>
    TERRAINS.map((terrain) => ({ terrain, value: value(terrain), here: terrain === here }));
  const wordRow = (word: Word): object => ({ label: wordLabel(word), cells: cells((at) => complexityOf([word])[at]) });
  const printed = pattern ? [{ label: say("forge.printed"), cells: cells((at) => pattern.complexity[at]) }] : [];
  return {
    terrains: cells((terrain) => say(`zhita.terrain.${terrain}`)),
    rows: [...printed, ...name.words.filter((word) => !pattern || isOnTop(word)).map(wordRow)],
    complexity: cells((terrain) => complexity[terrain]),
    price: cells((terrain) => priceOf(complexity[terrain]) ?? say("forge.unsold")),
  };
}

/** `here` is the terrain whose column stands out. */
export function previewOf(order: Order, here: Terrain | null): object {
  const { name, ware, pattern, copies } = order;
  const category =
    ware instanceof ArmsModel || ware instanceof ArmorModel ? [say(`zhita.category.${ware.category}`)] : [];
  return {
    name: ware.parent.name,
    img: ware.parent.img,
    tags: [...(pattern ? [writeName(name)] : []), ...category, ...(copies > 1 ? [say("forge.pair")] : [])],
    figures: figuresOf(order),
    prices: pricesOf(order, here),
    words: name.words.map((word) => ({
      label: wordLabel(word),
      text: say(`forge.word.${word.key}`),
      idle: isIdle(word, name),
    })),
  };
}
