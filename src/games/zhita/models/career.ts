import { copyOf, idOf } from "../../../core/creation/entries.ts";
import { type Data, createItem, updateDocument } from "../../../core/platform/casts.ts";
import { type Phrase, Refusal } from "../../../core/rules/phrase.ts";
import type { FeatureModel } from "../../savage/models/feature.ts";
import {
  type Advance,
  type Character,
  FIELD,
  advanceName,
  advanceObstacles,
  advanced,
  dependent,
  takenBack,
} from "../../savage/rules/advances.ts";
import { ATTRIBUTES, UNTRAINED } from "../../savage/rules/traits.ts";
import { storedNumber } from "../../../core/platform/lookup.ts";
import { ratingsOf } from "../creation/build.ts";
import { entryOf } from "../creation/catalogue.ts";
import { type Career, HERO_SKILLS, termsOf } from "../rules/growth.ts";
import { FIRST_TRANSCENDENCE } from "../rules/transcendence.ts";
import type { HeroModel } from "./hero.ts";

type Taken = HeroModel["advances"][number];

/** Each point of Transcendence above the race's starting value is an advance. */
export function careerOf(hero: HeroModel): Career {
  const { transcendence, startingAdvances, startingEdges, advances: taken } = hero;
  const ascents = Math.max(0, transcendence - FIRST_TRANSCENDENCE - hero.bonusTo("transcendence"));
  const creating = taken.filter(({ starting }) => starting).length < startingAdvances + startingEdges;
  return { transcendence, advances: startingAdvances + ascents, freeEdges: startingEdges, taken, creating };
}

/** With its stored dice, so that an injury or a power is never written into them. */
export function characterOf(hero: HeroModel): Character {
  const stored = (group: string, keys: readonly string[]): (readonly [string, number])[] =>
    keys.map((key) => [key, storedNumber(hero.parent, `system.${group}.${key}`)]);
  const ratings = Object.fromEntries([
    ...stored("attributes", ATTRIBUTES),
    ...stored("skills", Object.keys(HERO_SKILLS)),
    ...hero.customSkills.filter(({ name }) => name).map(({ name, rating }) => [FIELD + name, rating] as const),
  ]);
  const entryId = (feature: FeatureModel): string =>
    hero.advances.find(({ item }) => item === feature.parent.id)?.keys[0] ?? idOf(feature);
  return { ratings, features: hero.features().map(entryId) };
}

export function takenName(taken: Taken): Phrase {
  return taken.name || advanceName(taken, []);
}

function traitChanges(hero: HeroModel, character: Character): Data {
  const added = Object.keys(character.ratings)
    .filter((key) => key.startsWith(FIELD) && !hero.customSkills.some(({ name }) => FIELD + name === key))
    .map((key) => ({ name: key.slice(FIELD.length), attribute: "smarts", rating: UNTRAINED }));
  const customSkills = [...hero.customSkills, ...added]
    .map((skill) => ({ ...skill, rating: character.ratings[FIELD + skill.name] ?? skill.rating }))
    .filter(({ rating }) => rating !== UNTRAINED);
  return {
    attributes: ratingsOf(ATTRIBUTES, character),
    skills: ratingsOf(Object.keys(HERO_SKILLS), character),
    customSkills,
  };
}

export async function takeAdvance(hero: HeroModel, advance: Advance, offered: readonly FeatureModel[]): Promise<void> {
  const [career, character] = [careerOf(hero), characterOf(hero)];
  const [reason] = advanceObstacles(advance, character, termsOf(career, offered.map(entryOf)));
  if (reason) throw new Refusal("illegalAdvance", { reason });
  const edge = offered.find((each) => advance.kind === "edge" && idOf(each) === advance.keys[0])?.parent;
  const item = edge ? foundry.utils.randomID() : "";
  const advances = [...hero.advances, { ...advance, item, name: edge?.name ?? "", starting: career.creating }];
  const actor = hero.parent;
  await updateDocument(actor, { system: { ...traitChanges(hero, advanced(character, advance)), advances } });
  if (edge) await createItem(actor, copyOf(edge, item, { chosen: advance.chosen }));
}

/** Throws a `Refusal` if a later advance rests on this one. */
export function assertFreeToTakeBack(hero: HeroModel, index: number, offered: readonly FeatureModel[]): void {
  const terms = { ...termsOf(careerOf(hero), offered.map(entryOf)), closed: () => [] };
  const later = dependent(hero.advances, index, characterOf(hero), terms);
  if (later) throw new Refusal("advanceNeeded", { name: takenName(later) });
}

export async function takeBack(hero: HeroModel, index: number): Promise<void> {
  const taken = hero.advances[index];
  if (!taken) return;
  const system = {
    ...traitChanges(hero, takenBack(characterOf(hero), taken)),
    advances: hero.advances.toSpliced(index, 1),
  };
  const actor = hero.parent;
  await actor.items.get(taken.item)?.delete();
  await updateDocument(actor, { system });
}
