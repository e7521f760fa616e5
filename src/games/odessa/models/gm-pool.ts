import { createItem } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { storedNumber } from "../../../core/platform/lookup.ts";
import { contentText } from "../../../core/platform/text.ts";
import { QUANTITY } from "../../../core/rules/changes.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { iconPath } from "../../../core/system.ts";
import type { Purse } from "../rules/chips.ts";

/** The GM's chips are an item of the world, since only actors and items keep a ledger that a card can undo. */
const POOL_ID = derivedId("odessa", "pool");

export function gmPool(): Purse {
  const item = game.items.get(POOL_ID);
  return { uuid: `Item.${POOL_ID}`, path: QUANTITY, count: item ? storedNumber(item, QUANTITY) : 0 };
}

/** One for each player. */
export function fullPool(): number {
  return game.users.filter((user) => !user.isGM).length;
}

/** For a GM. Makes the item if the world has none. */
export function poolItem(): Promise<Item | undefined> {
  return inOrder(async () => {
    const system = { key: "gm-chips", origin: "base", quantity: fullPool(), weight: 0 };
    const data = {
      _id: POOL_ID,
      type: "odessaGoods",
      name: contentText("odessa.chips.pool"),
      img: iconPath("token"),
      system,
    };
    return game.items.get(POOL_ID) ?? createItem(null, data);
  });
}
