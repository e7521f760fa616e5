import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Block, type Counter, reasonIf } from "../../../core/rules/picks.ts";
import { type Catalogue, type Draft, MAX_COUNT, type Ware } from "../rules/creation/draft.ts";
import { petFaults } from "../rules/creation/findings.ts";
import { type Hero, heroOf } from "../rules/creation/hero.ts";
import { ANIMAL_PRICES, costOf } from "../rules/creation/shop.ts";
import { ARMOR_CATEGORIES, ARMS_CATEGORIES, TERRAINS } from "../rules/gear.ts";
import { LIVESTOCK } from "../rules/market.ts";
import { forgePick, isMade } from "./made-wares.ts";

function unaffordable(cost: number, count: number, { eggs: { left } }: Hero): Phrase[] {
  return [
    ...reasonIf(cost > left, say("creation.tooDear", { cost, left: Math.max(0, left) })),
    ...reasonIf(count >= MAX_COUNT, say("creation.zhita.soldOut")),
  ];
}

function wareCounter(draft: Draft, hero: Hero, ware: Ware): Counter<Draft> {
  const { id, name: label, img, text, weight } = ware;
  const count = draft.basket[id] ?? 0;
  const cost = (of: number): number | null => costOf(ware, of, draft.terrain);
  const at = (value: number): Draft => ({ ...draft, basket: { ...draft.basket, [id]: value } });
  const [price, pair] = [cost(1), cost(2) ?? 0];
  const offer = price !== null && pair < price * 2 ? "pairTag" : "tag";
  const next = (cost(count + 1) ?? 0) - (cost(count) ?? 0);
  return {
    id,
    label,
    img,
    text,
    ...(price !== null && { detail: say(`creation.zhita.${offer}`, { price: eggs(price), pair, weight }) }),
    value: count,
    selected: count > 0,
    reasons: price === null ? [say("creation.zhita.unsold")] : unaffordable(next, count, hero),
    less: count > 0 ? () => at(count - 1) : null,
    more: () => at(count + 1),
  };
}

function eggs(count: number): Phrase {
  return say("creation.zhita.eggs", { count });
}

function animalCounter(draft: Draft, hero: Hero, id: string, price: number): Counter<Draft> {
  const count = draft.animals[id] ?? 0;
  const at = (value: number): Draft => ({ ...draft, animals: { ...draft.animals, [id]: value } });
  const faults = LIVESTOCK.includes(id) ? [] : petFaults(at(count + 1), hero);
  return {
    id: `animal.${id}`,
    label: say(`creation.zhita.animal.${id}.name`),
    text: say(`creation.zhita.animal.${id}.text`),
    detail: eggs(price),
    value: count,
    selected: count > 0,
    reasons: faults.length > 0 ? faults : unaffordable(price, count, hero),
    less: count > 0 ? () => at(count - 1) : null,
    more: () => at(count + 1),
  };
}

/** A hen or rooster is livestock unless it is picked as the pet. */
function petFowlBlocks(draft: Draft, hero: Hero): Block<Draft>[] {
  const picks = LIVESTOCK.filter((key) => draft.animals[key]).map((key) => ({
    id: `petFowl.${key}`,
    label: say("creation.zhita.asPet", { name: say(`creation.zhita.animal.${key}.name`) }),
    selected: draft.petFowl === key,
    reasons: petFaults({ ...draft, petFowl: key }, hero),
    next: () => ({ ...draft, petFowl: draft.petFowl === key ? "" : key }),
  }));
  return picks.length > 0 ? [{ layout: "chips", picks }] : [];
}

export function shopBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const terrains = TERRAINS.map((terrain) => ({
    id: `terrain.${terrain}`,
    label: say(`zhita.terrain.${terrain}`),
    selected: terrain === draft.terrain,
    next: () => ({ ...draft, terrain }),
  }));
  const made = catalogue.wares.filter(
    ({ id, complexity }) => !isMade(id) && TERRAINS.some((terrain) => complexity[terrain] > 0),
  );
  const shelves = [...ARMS_CATEGORIES, ...ARMOR_CATEGORIES].map((category) => ({
    title: say(`creation.zhita.shelf.${category}`),
    layout: "rows" as const,
    counters: made.filter((ware) => ware.category === category).map((ware) => wareCounter(draft, hero, ware)),
  }));
  const animals = Object.entries(ANIMAL_PRICES).map(([id, price]) => animalCounter(draft, hero, id, price));
  return [
    { hint: say(`creation.zhita.terrain.${draft.terrain}`), layout: "chips", picks: terrains },
    {
      title: say("forge.made"),
      hint: say("forge.madeHint"),
      layout: "rows",
      picks: [forgePick(draft, hero.eggs.left)],
      counters: catalogue.wares.filter(({ id }) => isMade(id)).map((ware) => wareCounter(draft, hero, ware)),
    },
    ...shelves,
    { title: say("creation.zhita.shelf.animals"), layout: "rows", counters: animals },
    ...petFowlBlocks(draft, hero),
  ];
}
