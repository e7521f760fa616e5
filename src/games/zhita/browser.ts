import type { Facts } from "../../core/browser/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { say } from "../../core/rules/phrase.ts";
import { savageBrowser } from "../savage/browser.ts";
import { zhitaFeatures } from "./chapters/features.ts";
import { HeroModel } from "./models/hero.ts";
import { ArmorModel, ArmsModel } from "./models/items.ts";
import { TERRAINS, priceOf } from "./rules/gear.ts";
import { countOf } from "./rules/supplies.ts";

/** A thing's price differs by terrain, and it is filtered by the lowest. */
function factsOf(item: Item): Facts {
  const ware = modelOf(item, ArmsModel) ?? modelOf(item, ArmorModel);
  if (!ware) return {};
  const kind = { field: "category", value: ware.category, label: say(`zhita.category.${ware.category}`) };
  const prices = TERRAINS.flatMap((terrain) => priceOf(ware.complexity[terrain]) ?? []);
  if (prices.length === 0) return { kind };
  const [low, high] = [Math.min(...prices), Math.max(...prices)];
  const eggs = say("provisions.eggs", { count: high });
  return { kind, price: { amount: low, label: low === high ? eggs : say("zhita.party.from", { low, eggs }) } };
}

export const browserRules = savageBrowser(zhitaFeatures, {
  fields: ["category", "complexity"],
  priceLabel: say("zhita.party.price"),
  factsOf,
  fundsOf(actor) {
    const hero = modelOf(actor, HeroModel);
    return hero && countOf(hero.stacks, ["egg"]);
  },
});
