/** A block gives only names and words. The packs know what an ability of that name does, in either language. */
import { plainDescription } from "../../../core/creation/entries.ts";
import { GearModel, ItemModel } from "../../../core/models/item.ts";
import { packDocuments } from "../../../core/packs.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { LANGUAGES } from "../../../core/system.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { CreatureModel } from "../models/creature.ts";
import { type NaturalModel, ZhitaAbilityModel, ZhitaAttackModel, naturalsOf } from "../models/natural.ts";
import type { BlockAbility, BlockAttack, BlockSpot, KitEntry, StatBlock } from "../rules/stat-block/block.ts";
import { gist } from "../rules/stat-block/passage.ts";

export const LIMITED_FLIGHT = "limited-flight";

const SUBJECTS = ["abilities", "bestiary", "edges", "gear", "hindrances", "origins", "powers"];
const SHELVED = { edges: FeatureModel, powers: PowerModel, gear: GearModel };

type Spot = CreatureModel["weakSpots"][number];

function byName<Entry>(entries: readonly Entry[], nameOf: (entry: Entry) => string): (name: string) => Entry[] {
  const named = new Map<string, Entry[]>();
  for (const entry of entries) named.set(gist(nameOf(entry)), [...(named.get(gist(nameOf(entry))) ?? []), entry]);
  return (name) => named.get(gist(name)) ?? [];
}

const nameOf = ({ parent }: ItemModel | CreatureModel): string => parent.name;

/** An ability whose text names other dice than the packs' is not that ability. */
function agrees({ effect }: NaturalModel, text: string): boolean {
  const dice = (words: string): string => gist(words).replaceAll(/[kд](?=\d)/g, "d");
  return effect.damage === "" || !/d\d/.test(dice(text)) || dice(text).includes(dice(effect.damage));
}

export class Library {
  readonly #itemsNamed: (name: string) => ItemModel[];
  readonly #creaturesNamed: (name: string) => CreatureModel[];
  readonly #naturalsNamed: (name: string) => NaturalModel[];
  readonly #spotsNamed: (name: string) => Spot[];

  /** Earlier documents win. */
  constructor(documents: readonly unknown[]) {
    const creatures = documents.flatMap((each) => (each instanceof Actor && modelOf(each, CreatureModel)) || []);
    const items = documents.flatMap((each) => (each instanceof Item && modelOf(each, ItemModel)) || []);
    this.#itemsNamed = byName(items, nameOf);
    this.#creaturesNamed = byName(creatures, nameOf);
    this.#naturalsNamed = byName(creatures.flatMap(naturalsOf), nameOf);
    this.#spotsNamed = byName(
      creatures.flatMap(({ weakSpots }) => weakSpots),
      ({ name }) => name,
    );
  }

  /** The world's own items, and then the packs. */
  static async load(): Promise<Library> {
    const packs = LANGUAGES.flatMap((language) => SUBJECTS.map((subject) => packDocuments(subject, language)));
    const own = game.items.filter(({ type }) => type.startsWith("zhita"));
    return new Library([...own, ...(await Promise.all(packs)).flat()]);
  }

  /** The bestiary's creature that a block describes, if it is one of them. */
  twinOf({ name, kingdom, size }: StatBlock): CreatureModel | undefined {
    return this.#creaturesNamed(name).find((each) => each.kingdom === kingdom && each.size === size);
  }

  /** Its twin's own, or any creature's with the same words. */
  #naturals({ name, text }: BlockAttack | BlockAbility, twin: CreatureModel | undefined): NaturalModel[] {
    const named = this.#naturalsNamed(name);
    const owned = named.filter(({ parent }) => parent.actor?.uuid === twin?.parent.uuid);
    return [...owned, ...named.filter((each) => text !== "" && gist(plainDescription(each)) === gist(text))];
  }

  attack(attack: BlockAttack, twin: CreatureModel | undefined): ZhitaAttackModel | undefined {
    return this.#naturals(attack, twin).find((each) => each instanceof ZhitaAttackModel);
  }

  ability(ability: BlockAbility, twin: CreatureModel | undefined): ZhitaAbilityModel | undefined {
    // The book's own abilities go by their names, except those that act on a whale's other parts.
    const ofTheBook = this.#naturalsNamed(ability.name).filter(
      ({ origin, effect }) => origin === "book" && effect.area !== "whale",
    );
    return [...this.#naturals(ability, twin), ...this.#itemsNamed(ability.name), ...ofTheBook]
      .filter((each) => each instanceof ZhitaAbilityModel)
      .find((each) => agrees(each, ability.text));
  }

  /** Where a spot is on the body follows from its name; a side effect needs its twin, or the same words. */
  spot({ name, effect }: BlockSpot, twin: CreatureModel | undefined): Pick<Spot, "part" | "sideEffect"> {
    const named = this.#spotsNamed(name);
    const same =
      named.find((each) => twin?.weakSpots.includes(each)) ??
      named.find((each) => effect !== "" && gist(each.effect) === gist(effect));
    return { part: (same ?? named[0])?.part ?? "", sideEffect: same?.sideEffect ?? "" };
  }

  kit({ name, shelf }: KitEntry): ItemModel | undefined {
    return this.#itemsNamed(name).find((each) => each instanceof SHELVED[shelf]);
  }
}
