import { now } from "../../../core/clock.ts";
import { copyOf, idOf } from "../../../core/creation/entries.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { packDocuments } from "../../../core/packs.ts";
import type { Data } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { ratingsOf } from "../../savage/models/catalogue.ts";
import { FIELD, fieldsOf } from "../../savage/rules/advances.ts";
import { ATTRIBUTES } from "../../savage/rules/traits.ts";
import { CreatureModel } from "../models/creature.ts";
import type { Catalogue, Draft, Ware } from "../rules/creation/draft.ts";
import { STARTING_HEADS, gearOf, giftsOf, heroOf, powersOf } from "../rules/creation/hero.ts";
import { petsOf, spelledOut } from "../rules/creation/shop.ts";
import { FIRST_TRADE } from "../rules/forge/conditions.ts";
import { HERO_SKILLS } from "../rules/growth.ts";
import { RACE_KINGDOMS } from "../rules/races.ts";
import { isMade } from "./made-wares.ts";
import { PowerModel } from "../../savage/models/power.ts";

function carryOf({ worn, hands }: Ware): string {
  return worn ? "worn" : (["carried", "oneHand", "twoHands"][hands] ?? "carried");
}

/** `sources` are the items that the catalogue was read from. */
export function heroData(draft: Draft, catalogue: Catalogue, sources: readonly Item[], heroId: string): Data {
  const hero = heroOf(draft, catalogue);
  const { character, career } = hero;
  const models = sources.flatMap((item) => modelOf(item, ItemModel) ?? []);
  const copy = (id: string, place: string, system: Data = {}): Data => {
    const source = models.find((model) => idOf(model) === id)?.parent;
    if (!source) throw new Refusal("entryGone", { name: id });
    return copyOf(source, derivedId(heroId, place), { ...system, ...(isMade(id) && { key: "" }) });
  };
  const gear = gearOf(draft, catalogue, hero);
  const advances = draft.advances.map((advance, index) => {
    const edge = catalogue.features.find(({ id }) => advance.kind === "edge" && id === advance.keys[0]);
    const weapon = derivedId(heroId, `gear.${gear.findIndex(({ id }) => id === advance.chosen)}`);
    const chosen = edge?.pick === "weapon" ? weapon : advance.chosen;
    const item = edge ? derivedId(heroId, `advance.${index}`) : "";
    return { ...advance, chosen, item, name: edge?.name ?? "", starting: true };
  });
  const items = [
    ...hero.base.features.map((id) => copy(id, `feature.${id}`)),
    ...advances.flatMap(({ item, keys: [id = ""], chosen }, index) =>
      item ? [copy(id, `advance.${index}`, { chosen })] : [],
    ),
    ...gear.map((ware, index) => copy(ware.id, `gear.${index}`, { quantity: ware.quantity, carry: carryOf(ware) })),
    // Keys are unique within a pack only, and Armour or Mask could name a piece of gear too.
    ...powersOf(draft, hero).flatMap((id) =>
      models.flatMap((model) =>
        model instanceof PowerModel && idOf(model) === id ? copyOf(model.parent, model.identity.id) : [],
      ),
    ),
    ...giftsOf(draft).gear.map((id) => copy(id, `gift.${id}`)),
    copy("dried-head", "heads", { quantity: STARTING_HEADS, since: now() }),
    ...(hero.eggs.left > 0 ? [copy("egg", "eggs", { quantity: hero.eggs.left, since: now() })] : []),
  ];
  const holdings = gear.flatMap(({ words }, index) => {
    const source = derivedId(heroId, `gear.${index}`);
    return words.includes("rarity") ? [{ condition: FIRST_TRADE, source, detail: `${source}/${draft.terrain}` }] : [];
  });
  const name = draft.name.trim();
  const system = {
    kingdom: RACE_KINGDOMS[draft.race] ?? "birds",
    attributes: ratingsOf(ATTRIBUTES, character),
    skills: ratingsOf(Object.keys(HERO_SKILLS), character),
    customSkills: fieldsOf(character.ratings).map(([key, rating]) => ({
      id: derivedId(heroId, key),
      name: key.slice(FIELD.length),
      rating,
    })),
    transcendence: career.transcendence,
    startingAdvances: career.advances,
    startingEdges: career.freeEdges,
    advances,
    holdings,
  };
  return { type: "zhitaHero", name, prototypeToken: { name }, system, items };
}

/** The bestiary is closed to players, which is why only the writer can make these. */
export async function animalData(draft: Draft, heroId: string): Promise<Data[]> {
  const keys = spelledOut(draft.animals);
  const bestiary = (keys.length > 0 ? await packDocuments("bestiary") : []).filter((each) => each instanceof Actor);
  return keys.map((key, index) => {
    const entry = bestiary.find((each) => modelOf(each, CreatureModel)?.key === key);
    if (!entry) throw new Refusal("entryGone", { name: key });
    const number = (draft.animals[key] ?? 0) > 1 ? ` ${index - keys.indexOf(key) + 1}` : "";
    const name = `${entry.name}${number} (${draft.name.trim()})`;
    const { FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
    // A plain copy, with no link to its source: a wild one dropped on the map must never reuse it.
    const { _stats, folder: _folder, ...data } = entry.toObject();
    const system = {
      keeper: `Actor.${heroId}`,
      pet: petsOf(draft).includes(key) && index === keys.indexOf(key),
      known: true,
    };
    const prototypeToken = { name, actorLink: true, appendNumber: false, disposition: FRIENDLY };
    const wild: Data = data;
    return foundry.utils.mergeObject(wild, { name, system, prototypeToken });
  });
}
