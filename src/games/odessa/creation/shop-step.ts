import { idOf, plainDescription } from "../../../core/creation/entries.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Block, type Counter, reasonIf } from "../../../core/rules/picks.ts";
import { summaryOf } from "../apps/item-facts.ts";
import { GoodsModel, type WareModel, WeaponModel } from "../models/items.ts";
import { type Catalogue, type Draft, MAX_BOUGHT, SHELVES, type Ware } from "../rules/creation/draft.ts";
import { outOfPoints } from "../rules/creation/findings.ts";
import { heroOf } from "../rules/creation/hero.ts";

export function wareOf(model: WareModel): Ware {
  const { price, quantity, parent } = model;
  const goods = model instanceof GoodsModel ? model : null;
  const weapon = model instanceof WeaponModel ? model : null;
  return {
    ...model.garment,
    id: idOf(model),
    img: parent.img ?? "",
    text: summaryOf(model) || plainDescription(model),
    shelf: weapon?.category ?? (goods?.calibre ? "cartridges" : goods?.kit ? "kits" : "goods"),
    price: Math.ceil(price * quantity),
    calibre: (weapon ?? goods)?.calibre ?? "",
    ...(weapon && { arms: weapon.arms }),
  };
}

/** The price and weight of a lot. */
export function tagOf({ weight, quantity }: Ware, price: number): Phrase {
  return say(quantity > 1 ? "odessa.shop.lot" : "odessa.shop.tag", {
    price,
    number: quantity,
    weight: weight * quantity,
  });
}

export function shopBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const { left } = hero.money;
  const counterOf = (ware: Ware): Counter<Draft> => {
    const { id, name: label, img, text, price } = ware;
    const count = draft.basket[id] ?? 0;
    const at = (value: number): Draft => ({ ...draft, basket: { ...draft.basket, [id]: value } });
    const reasons = [
      ...reasonIf(price > left, say("creation.tooDear", { cost: price, left: Math.max(0, left) })),
      ...reasonIf(count >= MAX_BOUGHT, say("odessa.creation.soldOut")),
    ];
    return {
      id,
      label,
      img,
      text,
      detail: tagOf(ware, price),
      value: count,
      selected: count > 0,
      reasons,
      less: count > 0 ? () => at(count - 1) : null,
      more: () => at(count + 1),
    };
  };
  const richer = { ...draft, helpings: draft.helpings + 1 };
  const funds: Counter<Draft> = {
    id: "helpings",
    label: say("odessa.creation.helping", { number: catalogue.funds }),
    value: draft.helpings,
    selected: draft.helpings > 0,
    reasons: outOfPoints(richer, hero, catalogue),
    less: draft.helpings > 0 ? () => ({ ...draft, helpings: draft.helpings - 1 }) : null,
    more: () => richer,
  };
  const shelves = SHELVES.map((shelf): Block<Draft> => ({
    title: say(`odessa.shelf.${shelf}`),
    layout: "rows",
    counters: catalogue.wares.filter((ware) => ware.shelf === shelf).map(counterOf),
  }));
  return [{ layout: "rows", counters: [funds] }, ...shelves];
}
