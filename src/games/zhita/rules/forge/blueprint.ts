/** From a true name to the data of an item. */
import { type Language, iconPath } from "../../../../core/system.ts";
import { armsOf, complexityOf, garmentOf, weightOf } from "./formula.ts";
import { capitalised, isPairing } from "./lexicon.ts";
import { type TrueName, has, without, writeName } from "./true-name.ts";

/** What Foundry needs to create an item. */
export type ItemData = { type: string; name: string; img: string; system: Record<string, unknown> };

const DESCRIPTIONS: Record<Language, string> = {
  en: "Made to order, by its true name.",
  ru: "Сделано на заказ, по истинному имени.",
};

/** The first row whose words and body parts are all in the name gives the picture. */
const ICONS: [needs: string, img: string][] = [
  ["shooter firearm long", iconPath("musket")],
  ["shooter firearm heavy", iconPath("blunderbuss")],
  ["shooter firearm", iconPath("crossed-pistols")],
  ["shooter mechanical", iconPath("crossbow")],
  ["shooter taut long", iconPath("bow-string")],
  ["shooter taut", iconPath("bow-arrow")],
  ["shooter heavy", iconPath("pocket-bow")],
  ["shooter long", iconPath("pocket-bow")],
  ["shooter", iconPath("flute")],
  ["projectile incendiary", iconPath("flaming-arrow")],
  ["projectile long", iconPath("harpoon-chain")],
  ["projectile heavy", iconPath("quiver")],
  ["projectile", iconPath("dart")],
  ["bomber sharp long", iconPath("sparky-bomb")],
  ["bomber sharp", iconPath("stick-grenade")],
  ["bomber", iconPath("firework-rocket")],
  ["coverer thick", iconPath("roman-shield")],
  ["coverer", iconPath("tribal-shield")],
  ["ward", iconPath("gem-pendant")],
  ["rarity", iconPath("crystal-shine")],
  ["thrower", iconPath("thrown-spear")],
  ["wristlet sharp", iconPath("wolverine-claws")],
  ["wristlet", iconPath("bracer")],
  ["crusher boneArms", iconPath("bone-mace")],
  ["crusher sharp", iconPath("spiked-mace")],
  ["crusher", iconPath("warhammer")],
  ["pole grasping", iconPath("spear-hook")],
  ["pole sharp wavy", iconPath("barbed-spear")],
  ["pole sharp long", iconPath("halberd")],
  ["pole sharp", iconPath("stone-spear")],
  ["pole", iconPath("bo")],
  ["returning", iconPath("boomerang")],
  ["musical", iconPath("banjo")],
  ["pacifier long", iconPath("flat-hammer")],
  ["pacifier", iconPath("wood-club")],
  ["sharp long heavy", iconPath("two-handed-sword")],
  ["sharp long", iconPath("broadsword")],
  ["sharp heavy", iconPath("stone-axe")],
  ["sharp wavy", iconPath("curvy-knife")],
  ["sharp boneArms", iconPath("bone-knife")],
  ["sharp", iconPath("broad-dagger")],
  ["sturdy", iconPath("round-shield")],
  ["thick", iconPath("round-shield")],
  ["grasping", iconPath("hook")],
  ["tool", iconPath("chisel")],
  ["rope slipOn", iconPath("lasso")],
  ["rope", iconPath("rope-coil")],
  ["bag healers", iconPath("herbs-bundle")],
  ["bag pchits", iconPath("toolbox")],
  ["bag", iconPath("knapsack")],
  ["slipOn awkward", iconPath("fishing-net")],
  ["hat eyes", iconPath("totem-mask")],
  ["hat fearsome", iconPath("horned-helm")],
  ["hat wooden", iconPath("wooden-helmet")],
  ["hat bone", iconPath("horned-helm")],
  ["hat copper", iconPath("crested-helmet")],
  ["hat stone", iconPath("heavy-helm")],
  ["hat", iconPath("skimmer-hat")],
  ["guard cloth legs", iconPath("loincloth")],
  ["guard arms", iconPath("bracers")],
  ["guard legs", iconPath("greaves")],
  ["guard head", iconPath("light-helm")],
  ["guard", iconPath("steampunk-goggles")],
  ["spiked", iconPath("spiked-armor")],
  ["clothing fancy", iconPath("kimono")],
  ["clothing slipOn", iconPath("poncho")],
  ["clothing", iconPath("robe")],
  ["composite copper", iconPath("chain-mail")],
  ["composite", iconPath("scale-mail")],
  ["copper", iconPath("breastplate")],
  ["stone", iconPath("chest-armor")],
  ["wooden", iconPath("layered-armor")],
  ["bone", iconPath("ribcage")],
];

function iconOf(name: TrueName): string {
  const said = (key: string): boolean => has(name, key) || Object.values(name.parts).some((part) => part === key);
  return ICONS.find(([needs]) => needs.split(" ").every(said))?.[1] ?? iconPath("leather-armor");
}

/** How many items the name buys. */
export function copiesOf({ words }: TrueName): number {
  return words.some(isPairing) ? 2 : 1;
}

/** One item. Paired is a way of buying, so neither of a pair keeps the word or its complexity. */
export function itemData(ordered: TrueName): ItemData {
  const name = without(ordered, isPairing);
  return {
    type: name.list === "arms" ? "zhitaArms" : "zhitaArmor",
    name: capitalised(writeName(name)),
    img: iconOf(name),
    system: {
      ...(name.list === "arms" ? armsOf(name) : garmentOf(name)),
      weight: weightOf(name),
      complexity: complexityOf(name.words),
      trueName: writeName({ ...name, language: "en" }),
      origin: "book",
      description: `<p>${DESCRIPTIONS[name.language]}</p>`,
    },
  };
}
