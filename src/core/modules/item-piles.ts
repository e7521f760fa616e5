import { activeGame, allGames } from "../games.ts";
import { GearModel } from "../models/item.ts";
import type { Data } from "../platform/casts.ts";
import { translate } from "../platform/text.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

declare global {
  interface Game {
    itempiles?: { API: { addSystemIntegration(data: Data): void } };
  }
}

/** What the module needs to know of a game. */
export interface Piles {
  /** The subtype of a pile's actor. */
  actor: string;
  /** The path of an item's price. */
  price?: string;
  /** Its path on an actor, and the keys of its texts. */
  money?: { path: string; name: string; abbreviation: string; img: string };
  /** Fields of `system` in which items must agree to make one stack. */
  alike: string[];
  /** What of an item's `system` starts afresh with a new owner, where the item has it. */
  fresh?: Record<string, number>;
}

/** The module puts these settings in place of a world's own only when this goes up. */
const VERSION = "1.0.0";

/** Where a GM's prices are kept in a game that has none of its own. */
const TYPED_PRICE = "flags.item-piles.system.price";

/** Everything but this game's gear stays with its owner. */
function keptTypes(): string[] {
  const played = activeGame();
  const isGear = (model: object): boolean => Object.prototype.isPrototypeOf.call(GearModel, model);
  return allGames().flatMap((each) =>
    Object.entries(each.items).flatMap(([type, { model }]) => (each === played && isGear(model) ? [] : type)),
  );
}

/** An item arrives put away, and with none of its history. The module tries this on an empty object first. */
function forNewOwner(item: Data, fresh: Data): Data {
  for (const [field, value] of Object.entries({ carry: "carried", ledger: [], madeBy: "", ...fresh })) {
    if (foundry.utils.hasProperty(item, `system.${field}`)) foundry.utils.setProperty(item, `system.${field}`, value);
  }
  return item;
}

function currencyOf({ path, name, abbreviation, img }: NonNullable<Piles["money"]>): Data {
  const words = { name: translate(name), abbreviation: `{#} ${translate(abbreviation)}` };
  return { ...words, type: "attribute", img, data: { path }, primary: true, exchangeRate: 1 };
}

export function describeToItemPiles({ actor, price = TYPED_PRICE, money, alike, fresh = {} }: Piles): void {
  Hooks.once("item-piles-ready", () => {
    game.itempiles?.API.addSystemIntegration({
      VERSION,
      ACTOR_CLASS_TYPE: actor,
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_PRICE_ATTRIBUTE: price,
      ITEM_FILTERS: [{ path: "type", filters: keptTypes().join(",") }],
      ITEM_SIMILARITIES: ["name", "type", ...["key", "carry", ...alike].map((field) => `system.${field}`)],
      ITEM_TRANSFORMER: (item: Data) => forNewOwner(item, fresh),
      CURRENCIES: money ? [currencyOf(money)] : [],
      // Purses hold whole coins.
      CURRENCY_DECIMAL_DIGITS: 1,
    });
  });
}
