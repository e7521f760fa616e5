import { copyOf, idOf } from "../../../core/creation/entries.ts";
import {
  type ChoiceOf,
  type NumberOf,
  type TextOf,
  type ToggleOf,
  choice,
  decimal,
  list,
  plainText,
  toggle,
} from "../../../core/models/fields.ts";
import { type Data, createItem, updateDocument } from "../../../core/platform/casts.ts";
import { modelOf, storedNumber } from "../../../core/platform/lookup.ts";
import { type Phrase, Refusal } from "../../../core/rules/phrase.ts";
import {
  ADVANCE_KINDS,
  type Advance,
  type AdvanceKind,
  type Character,
  FIELD,
  type FeatureEntry,
  type Terms,
  advanceName,
  advanceObstacles,
  advanced,
  dependent,
  takenBack,
} from "../rules/advances.ts";
import type { Rank } from "../rules/feature.ts";
import { ATTRIBUTES, UNTRAINED } from "../rules/traits.ts";
import type { SavageActorModel } from "./actor.ts";
import { entryOf, ratingsOf } from "./catalogue.ts";
import { FeatureModel } from "./feature.ts";

const MAX_COST = 10;

/** An advance in the ledger. An edge has the id of its item, and its name should that be deleted. */
export interface Taken extends Advance {
  item: string;
  name: string;
  starting: boolean;
  /** How many advances it used up. */
  cost: number;
}

/** A hero, with what only their game can say about how they grow. */
export interface Path {
  hero: SavageActorModel & { advances: Taken[] };
  /** The keys of the skills stored on them. */
  skills: readonly string[];
  /** Negative if more was spent than earned. */
  left: number;
  creating: boolean;
  weapons: readonly { id: string; name: string }[];
  /** What measures their growth, as the sheet heads the ledger. */
  heading: { number: number; label: Phrase; rank: Rank; next: Phrase };
  terms(entries: readonly FeatureEntry[]): Terms;
  /** Dice that are kept on their items, by key. */
  itemDice?: Readonly<Record<string, { item: Item; rating: number }>>;
  /** One, if left out. */
  costOf?(advance: Advance, character: Character): number;
  /** What an edge brings besides itself, given as it is taken and taken away just before it is taken back. */
  onEdge?(edge: FeatureModel, starting: boolean, taken: boolean): Promise<void>;
}

export type PathOf = (actor: Actor) => Path | null;

type TakenFields = Record<"chosen" | "item" | "name", TextOf> & {
  kind: ChoiceOf<AdvanceKind>;
  keys: ReturnType<typeof list<TextOf>>;
  starting: ToggleOf;
  cost: NumberOf;
};

/** The fields of a `Taken`. */
export function takenFields(): TakenFields {
  return {
    kind: choice(ADVANCE_KINDS, "edge"),
    keys: list(plainText()),
    chosen: plainText(),
    item: plainText(),
    name: plainText(),
    starting: toggle(),
    cost: decimal(1, MAX_COST),
  };
}

/** With its stored dice, so that an injury or a power is never written into them. */
export function characterOf({ hero, skills, itemDice = {} }: Path): Character {
  const stored = (group: string, keys: readonly string[]): (readonly [string, number])[] =>
    keys.map((key) => [key, storedNumber(hero.parent, `system.${group}.${key}`)]);
  const ratings = Object.fromEntries([
    ...stored("attributes", ATTRIBUTES),
    ...stored("skills", skills),
    ...Object.entries(itemDice).map(([key, { rating }]) => [key, rating] as const),
    ...hero.customSkills.filter(({ name }) => name).map(({ name, rating }) => [FIELD + name, rating] as const),
  ]);
  return { ratings, features: hero.features().map(idOf) };
}

export function takenName(taken: Taken): Phrase {
  return taken.name || advanceName(taken, []);
}

function traitChanges({ hero, skills }: Path, character: Character): Data {
  const added = Object.keys(character.ratings)
    .filter((key) => key.startsWith(FIELD) && !hero.customSkills.some(({ name }) => FIELD + name === key))
    .map((key) => ({
      id: foundry.utils.randomID(),
      name: key.slice(FIELD.length),
      attribute: "smarts",
      rating: UNTRAINED,
    }));
  const customSkills = [...hero.customSkills, ...added]
    .map((skill) => ({ ...skill, rating: character.ratings[FIELD + skill.name] ?? skill.rating }))
    .filter(({ rating }) => rating !== UNTRAINED);
  return {
    attributes: ratingsOf(ATTRIBUTES, character),
    skills: ratingsOf(skills, character),
    customSkills,
  };
}

async function saveItemDice({ itemDice = {} }: Path, { ratings }: Character): Promise<void> {
  for (const [key, { item, rating }] of Object.entries(itemDice)) {
    if (ratings[key] !== rating) await updateDocument(item, { "system.rating": ratings[key] });
  }
}

export async function takeAdvance(path: Path, advance: Advance, offered: readonly FeatureModel[]): Promise<void> {
  const { hero } = path;
  const character = characterOf(path);
  const [reason] = advanceObstacles(advance, character, path.terms(offered.map(entryOf)));
  if (reason) throw new Refusal("illegalAdvance", { reason });
  const edge = offered.find((each) => advance.kind === "edge" && idOf(each) === advance.keys[0])?.parent;
  const item = edge ? foundry.utils.randomID() : "";
  const advances = [
    ...hero.advances,
    { ...advance, item, name: edge?.name ?? "", starting: path.creating, cost: path.costOf?.(advance, character) ?? 1 },
  ];
  const actor = hero.parent;
  await updateDocument(actor, { system: { ...traitChanges(path, advanced(character, advance)), advances } });
  await saveItemDice(path, advanced(character, advance));
  const made = edge && modelOf(await createItem(actor, copyOf(edge, item, { chosen: advance.chosen })), FeatureModel);
  if (made) await path.onEdge?.(made, path.creating, true);
}

/** Throws a `Refusal` if a later advance rests on this one. */
export function assertFreeToTakeBack(path: Path, index: number, offered: readonly FeatureModel[]): void {
  const terms = { ...path.terms(offered.map(entryOf)), closed: () => [], tooDear: () => [] };
  const later = dependent(path.hero.advances, index, characterOf(path), terms);
  if (later) throw new Refusal("advanceNeeded", { name: takenName(later) });
}

export async function takeBack(path: Path, index: number): Promise<void> {
  const { hero } = path;
  const taken = hero.advances[index];
  if (!taken) return;
  const character = takenBack(characterOf(path), taken);
  const system = {
    ...traitChanges(path, character),
    advances: hero.advances.toSpliced(index, 1),
  };
  const actor = hero.parent;
  const edge = modelOf(actor.items.get(taken.item), FeatureModel);
  if (edge) await path.onEdge?.(edge, taken.starting, false);
  await actor.items.get(taken.item)?.delete();
  await updateDocument(actor, { system });
  await saveItemDice(path, character);
}
