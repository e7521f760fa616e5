import type { Facts } from "../../core/browser/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { say } from "../../core/rules/phrase.ts";
import { savageBrowser } from "../savage/browser.ts";
import { odessaFeatures } from "./chapters/characters.ts";
import { HeroModel } from "./models/hero.ts";
import { WareModel, WeaponModel } from "./models/items.ts";

function factsOf(item: Item): Facts {
  const amount = modelOf(item, WareModel)?.price;
  const value = modelOf(item, WeaponModel)?.category;
  return {
    kind: value && { field: "category", value, label: say(`odessa.shelf.${value}`) },
    price: amount === undefined ? undefined : { amount, label: say("odessa.roubles", { number: amount }) },
  };
}

export const browserRules = savageBrowser(odessaFeatures, {
  fields: ["category", "price"],
  priceLabel: say("odessa.party.price"),
  factsOf,
  fundsOf: (actor) => modelOf(actor, HeroModel)?.money ?? null,
});
