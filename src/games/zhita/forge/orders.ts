/** What a true name, or a catalogue entry in another material, comes to as an item. */
import { copyForNewOwner } from "../../../core/actions/handover.ts";
import { type Data, draftItem } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { LANGUAGES, type Language } from "../../../core/system.ts";
import { ArmsModel, CraftedModel } from "../models/items.ts";
import { copiesOf, itemData } from "../rules/forge/blueprint.ts";
import { complexityOf } from "../rules/forge/formula.ts";
import { type Word, capitalised, isPairing, wordOf } from "../rules/forge/lexicon.ts";
import { describedAs } from "../rules/forge/spelling.ts";
import { type TrueName, attemptName, inOrder, without, writeName } from "../rules/forge/true-name.ts";
import type { Terrain } from "../rules/market.ts";

export interface Order {
  name: TrueName;
  /** The catalogue entry that it is made after, whose printed row then stands in for the formula. */
  pattern: CraftedModel | null;
  /** One item, which nobody owns yet. */
  ware: CraftedModel;
  copies: number;
  /** Of the whole order. */
  complexity: Record<Terrain, number>;
}

/** The language of this user's interface, as far as true names have it. */
export function ownLanguage(): Language {
  return LANGUAGES.find((each) => each === game.i18n.lang) ?? "en";
}

export function wordLabel(word: Word, language = ownLanguage()): string {
  return capitalised(word[language]);
}

export function wareFrom(data: Data): CraftedModel {
  const model = modelOf(draftItem(data), CraftedModel);
  if (!model) throw new Error(`${String(data.name)} is not a Zhita item`);
  return model;
}

export function trueNameOf({ trueName }: CraftedModel): TrueName | null {
  const name = attemptName(trueName);
  return name.fault ? null : name;
}

function costlier({ forest, mountains, coast }: Order["complexity"], words: readonly Word[]): Order["complexity"] {
  const more = complexityOf(words);
  return { forest: forest + more.forest, mountains: mountains + more.mountains, coast: coast + more.coast };
}

export function weaponMaterial(key: string | undefined): Word | undefined {
  const word = wordOf(key ?? "");
  return word?.list === "arms" && word.kind === "material" ? word : undefined;
}

/** A weapon of stone in another material. Anything else stays as it is. */
export function inMaterial(ware: CraftedModel, material: Word | undefined): CraftedModel {
  if (!material || !(ware instanceof ArmsModel) || ware.words.some(weaponMaterial)) return ware;
  const name = trueNameOf(ware);
  const system = {
    // With its key, a copy kept among the world's items would replace the catalogue's entry.
    key: "",
    words: [...ware.words, material.key],
    complexity: costlier(ware.complexity, [material]),
    trueName: name ? writeName({ ...name, words: inOrder([...name.words, material]) }) : "",
  };
  const changes = { name: capitalised(describedAs(material, ware.parent.name)), system };
  return wareFrom(foundry.utils.mergeObject(copyForNewOwner(ware, 1), changes));
}

/** The words that can be added to a catalogue entry without making it something else. */
export function isOnTop(word: Word): boolean {
  return isPairing(word) || weaponMaterial(word.key) !== undefined;
}

function isMadeAfter(name: TrueName, pattern: CraftedModel): boolean {
  const own = trueNameOf(pattern);
  return own !== null && writeName({ ...without(name, isOnTop), language: own.language }) === writeName(own);
}

/** The pattern counts only while the name is still its own. */
export function orderOf(name: TrueName, wanted?: CraftedModel): Order {
  const copies = copiesOf(name);
  if (!wanted || !isMadeAfter(name, wanted))
    return { name, pattern: null, ware: wareFrom(itemData(name)), copies, complexity: complexityOf(name.words) };
  const added = name.words.filter(isOnTop);
  const ware = inMaterial(
    wanted,
    added.find(({ kind }) => kind === "material"),
  );
  return { name, pattern: wanted, ware, copies, complexity: costlier(wanted.complexity, added) };
}
