import { copyOf, idOf } from "../../../core/creation/entries.ts";
import type { Carry, ItemModel } from "../../../core/models/item.ts";
import type { Data } from "../../../core/platform/casts.ts";
import { contentText } from "../../../core/platform/text.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { ratingsOf } from "../../savage/models/catalogue.ts";
import { LOWEST_DIE, entryBonuses } from "../../savage/rules/creation.ts";
import { XP_A_RANK } from "../../savage/rules/experience.ts";
import { ATTRIBUTES } from "../../savage/rules/traits.ts";
import { WeaponModel } from "../models/items.ts";
import { STARTING_CHIPS } from "../rules/chips.ts";
import type { Catalogue, Draft, Ware } from "../rules/creation/draft.ts";
import { gearOf, heroOf } from "../rules/creation/hero.ts";
import { SKILLS, specialisationKey } from "../rules/skills.ts";
import { powersIn } from "../rules/gifts/creation.ts";
import { giftAmong, startingPowers } from "../rules/gifts/gifts.ts";

/** `sources` are the entries that the catalogue was read from. */
export function heroData(draft: Draft, catalogue: Catalogue, sources: readonly ItemModel[], heroId: string): Data {
  const hero = heroOf(draft, catalogue);
  const sourceOf = (id: string): ItemModel => {
    const source = sources.find((model) => idOf(model) === id);
    if (!source) throw new Refusal("entryGone", { name: id });
    return source;
  };
  const copy = (id: string, place: string, system: Data = {}): Data =>
    copyOf(sourceOf(id).parent, derivedId(heroId, place), system);
  const gear = gearOf(draft, catalogue);
  const drawn = gear.find(({ shelf }) => shelf === "firearm") ?? gear.find(({ shelf }) => shelf === "melee");
  const carryOf = (ware: Ware): Carry => {
    const source = sourceOf(ware.id);
    return ware.worn ? "worn" : ware === drawn && source instanceof WeaponModel ? source.grip : "carried";
  };
  const { ratings, features } = hero.character;
  const gift = giftAmong(features);
  const edges = draft.edges.map(({ keys: [id = ""], chosen }, index) => {
    if (id === gift?.key) return copy(id, `edge.${index}`, { chosen: String(startingPowers(id, ratings)) });
    const isWeapon = catalogue.features.some((each) => each.id === id && each.pick === "weapon");
    const weapon = derivedId(heroId, `gear.${gear.findIndex((each) => each.id === chosen)}`);
    return copy(id, `edge.${index}`, { chosen: isWeapon ? weapon : chosen });
  });
  const items = [
    ...hero.innate.map(({ id }, index) => copy(id, `innate.${index}`, grantedPick(id))),
    ...edges,
    ...powersIn(draft, catalogue).map(({ id, skill }) =>
      copy(id, `power.${id}`, { rating: ratings[skill] ?? LOWEST_DIE }),
    ),
    ...(gift ? [copy(gift.focus, "focus")] : []),
    ...draft.specialisations.map(({ skill, name }, index) =>
      copy(specialisationKey(skill), `field.${index}`, { chosen: name }),
    ),
    ...gear.map((ware, index) => copy(ware.id, `gear.${index}`, { quantity: ware.quantity, carry: carryOf(ware) })),
  ].map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  const name = draft.name.trim();
  const system = {
    attributes: ratingsOf(ATTRIBUTES, hero.character),
    skills: ratingsOf(Object.keys(SKILLS), hero.character),
    chips: Math.max(0, STARTING_CHIPS + totalOf(standing(entryBonuses(hero.features), "chips"))),
    money: hero.money.left,
    experience: catalogue.rank * XP_A_RANK,
  };
  return { type: "odessaHero", name, prototypeToken: { name }, system, items };
}

/** What an Origin's own edge is for: a Foreigner's Connections are their compatriots. */
export function grantedPick(id: string): Data {
  return id === "connections" ? { chosen: contentText("odessa.compatriots") } : {};
}
