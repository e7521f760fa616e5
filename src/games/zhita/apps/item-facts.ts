import type { ItemView } from "../../../core/apps/item-presenter.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { text } from "../../../core/platform/text.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { naturalFacts, withStrength } from "../../savage/apps/natural-views.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { rangeLimits } from "../../savage/rules/weapon.ts";
import { ownLanguage, trueNameOf, wordLabel } from "../forge/orders.ts";
import { ArmorModel, ArmsModel, CraftedModel, ZhitaGearModel } from "../models/items.ts";
import { WORDS, capitalised } from "../rules/forge/lexicon.ts";
import { writeName } from "../rules/forge/true-name.ts";
import { TERRAINS, isHandWeapon, priceOf, ropeLength } from "../rules/gear.ts";
import { isMereShield } from "../rules/weapons.ts";

type Fact = ItemView["facts"][number];

function fact(key: string, value: Fact["value"] | null): Fact[] {
  return value === null || value === "" ? [] : [{ label: say(`zhita.stat.${key}`), value }];
}

function armsFacts(arms: ArmsModel): Fact[] {
  const { category, die, ap, reload } = arms;
  const byHand = isHandWeapon(arms);
  const damage = byHand ? withStrength(die ? `d${die}` : "") : `${category === "explosive" ? 3 : 2}d${die}`;
  return [
    ...fact("damage", die > 0 ? damage : null),
    ...fact("ammunition", category === "ranged" ? say("zhita.upTo", { die: `d${arms.ammunition}` }) : null),
    ...fact("reach", byHand && (die > 0 || arms.reach > 1) ? arms.reach : null),
    ...fact(
      category === "ranged" ? "range" : "throw",
      category === "ammunition" || isMereShield(arms.possession) ? null : rangeLimits(arms.range).join("/"),
    ),
    ...fact("ap", ap || null),
    ...fact("reload", reload || null),
  ];
}

function armorFacts({ armor, covers, fits, words }: ArmorModel): Fact[] {
  const sized = [
    ...fact("fits", fits === 0 ? null : signed(fits)),
    ...fact("length", words.includes("rope") ? ropeLength(fits) : null),
  ];
  if (covers.length === 0) return sized;
  const parts = covers.map((part) => text(say(`zhita.part.${part}`)).toLowerCase()).join(", ");
  return [...fact("armor", armor), ...fact("covers", parts), ...sized];
}

/** The numbers that matter in play. */
export function playFacts(model: ItemModel): Fact[] {
  if (model instanceof ArmsModel) return armsFacts(model);
  if (model instanceof ArmorModel) return armorFacts(model);
  return naturalFacts(model);
}

export function tradeFacts(model: ItemModel): Fact[] {
  if (!(model instanceof ZhitaGearModel)) return [];
  const prices = (model instanceof CraftedModel ? TERRAINS : []).map((terrain): Fact => {
    const complexity = (model instanceof CraftedModel && model.complexity[terrain]) || 0;
    const count = priceOf(complexity);
    const value = count === null ? say("zhita.notSold", { complexity }) : say("zhita.price", { complexity, count });
    return { label: say(`zhita.terrain.${terrain}`), value };
  });
  const quantity = model.quantity === 1 ? null : model.quantity;
  const made = model instanceof CraftedModel && TERRAINS.some((terrain) => model.complexity[terrain] > 0);
  return [
    ...fact("weight", say("zhita.hens", { count: model.weight })),
    ...fact("quantity", quantity),
    ...(made ? prices : []),
  ];
}

/** Properties and true-name words, each with what it does. */
export function itemTraits(model: ItemModel): (ItemView["traits"][number] & { isWord: boolean })[] {
  const own: readonly string[] = model instanceof ArmsModel || model instanceof ArmorModel ? model.words : [];
  const words = WORDS.filter(({ key }) => own.includes(key));
  const keys = [
    ...(model instanceof ArmsModel ? model.properties.map((key) => `property.${key}`) : []),
    ...(model instanceof AttackModel && model.sweeps ? ["property.sweeps"] : []),
    ...(model instanceof AttackModel && model.heavy ? ["property.heavy"] : []),
  ];
  return [
    ...keys.map((key) => ({ label: say(`zhita.${key}.name`), text: say(`zhita.${key}.text`), isWord: false })),
    ...words.map((word) => ({ label: wordLabel(word), text: say(`forge.word.${word.key}`), isWord: true })),
  ];
}

export function trueNameTrait(model: ItemModel): ItemView["traits"] {
  const name = model instanceof CraftedModel && trueNameOf(model);
  return name
    ? [{ label: say("zhita.stat.trueName"), text: `${capitalised(writeName({ ...name, language: ownLanguage() }))}.` }]
    : [];
}
