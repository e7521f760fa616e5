import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { referenceTo } from "../../../core/actions/subjects.ts";
import { fieldView, labelled } from "../../../core/apps/field-view.ts";
import { isSelect } from "../../../core/apps/morph.ts";
import { GameWindow, type RenderOptions } from "../../../core/apps/window.ts";
import { onWorldChange } from "../../../core/apps/world-changes.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { templatePath } from "../../../core/system.ts";
import { byLabel } from "../../savage/apps/trait-views.ts";
import { LIVESTOCK_ICONS, livestock, purchase, waresFor } from "../actions/purchase.ts";
import { inMaterial, weaponMaterial } from "../forge/orders.ts";
import { marketplace } from "../forge/window.ts";
import { openForge } from "../forge/workshop.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import { ArmorModel, ArmsModel, type CraftedModel } from "../models/items.ts";
import { wordsOf } from "../rules/forge/lexicon.ts";
import { ARMOR_CATEGORIES, ARMS_CATEGORIES, TERRAINS } from "../rules/gear.ts";
import { LIVESTOCK, LIVESTOCK_PRICE, askingPrice } from "../rules/market.ts";
import { countOf } from "../rules/supplies.ts";
import { playFacts } from "./item-facts.ts";
import { offerForSale } from "./sale-form.ts";

const MATERIALS = wordsOf("arms", "material").map(({ key }) => key);

const eggs = (count: number): Phrase => say("provisions.eggs", { count });

function offerView(name: Phrase, price: number, pair: boolean, purse: number): object {
  return {
    pair,
    tooDear: price > purse,
    label: pair ? say("provisions.shop.pair", { eggs: eggs(price) }) : eggs(price),
    spoken: say(pair ? "provisions.shop.buyPair" : "provisions.shop.buyOne", { name, eggs: eggs(price) }),
  };
}

function wareView(
  entry: CraftedModel,
  material: string,
  purse: number,
): { label: Phrase; offers: object[] } & Record<string, unknown> {
  const ware = inMaterial(entry, weaponMaterial(material));
  const { name, img } = ware.parent;
  const facts = playFacts(ware).map(({ label, value }) => `${text(label)} ${text(value)}`);
  const offers = [true, false].flatMap((pair) => {
    const price = askingPrice(ware.complexity, marketplace.terrain, pair);
    return price === null ? [] : [offerView(name, price, pair, purse)];
  });
  const weight = `${translate("zhita.stat.weight")} ${translate("zhita.hens", { count: ware.weight })}`;
  const summary = [...facts, weight].join(" · ");
  return { kind: purchase.key, subject: entry.parent.uuid, label: name, img, summary, offers };
}

function birdView(key: string, purse: number): object {
  const label = say(`provisions.shop.${key}`);
  const offers = [offerView(label, LIVESTOCK_PRICE, false, purse)];
  const summary = say("provisions.shop.laying");
  return { kind: livestock.key, subject: key, label, img: LIVESTOCK_ICONS[key], summary, offers };
}

/** The gear pack at one terrain's prices. */
class ShopWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-basket-shopping" },
    position: { width: 560 },
    actions: { buy: ShopWindow.#onBuy, forge: ShopWindow.#onForge },
  };

  static override PARTS = { body: { template: templatePath("zhita/shop") } };

  readonly #buyer: Actor;
  #material = "";
  #stopWatching = (): void => undefined;

  constructor(buyer: Actor) {
    super();
    this.#buyer = buyer;
  }

  override get title(): string {
    return translate("provisions.shop.title", { name: this.#buyer.name });
  }

  protected override view(): object {
    const purse = countOf(modelOf(this.#buyer, ZhitaActorModel)?.stacks ?? [], ["egg"]);
    const wares = waresFor(this.#buyer);
    const shelves = [...ARMS_CATEGORIES, ...ARMOR_CATEGORIES].map((key) => {
      const own = wares.filter(
        (ware) => (ware instanceof ArmsModel || ware instanceof ArmorModel) && ware.category === key,
      );
      const sold = own.map((ware) => wareView(ware, this.#material, purse)).filter(({ offers }) => offers.length > 0);
      return { title: say(`zhita.category.${key}`), wares: byLabel(sold) };
    });
    const birds = { title: say("provisions.shop.livestock"), wares: LIVESTOCK.map((key) => birdView(key, purse)) };
    const terrains = labelled("zhita.terrain", TERRAINS);
    const materials = [{ value: "", label: say("forge.stone") }, ...labelled("forge.madeOf", MATERIALS)];
    const material = weaponMaterial(this.#material);
    return {
      terrain: fieldView("select", "terrain", say("provisions.shop.terrain"), marketplace.terrain, terrains),
      material: fieldView("select", "material", say("forge.material"), this.#material, materials),
      effect: material && say(`forge.word.${material.key}`),
      purse: say("provisions.shop.purse", { eggs: eggs(purse) }),
      shelves: [...shelves, birds].filter((shelf) => shelf.wares.length > 0),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = onWorldChange(() => attempt(() => this.render()));
    this.element.addEventListener("change", ({ target }) => {
      if (!isSelect(target)) return;
      if (target.dataset.path === "material") this.#material = target.value;
      marketplace.terrain = TERRAINS.find((each) => each === target.value) ?? marketplace.terrain;
      attempt(() => this.render());
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching();
  }

  static #onForge(this: ShopWindow): void {
    attempt(() => openForge(this.#buyer));
  }

  static #onBuy(this: ShopWindow, event: PointerEvent, { dataset }: HTMLElement): void {
    // The second click of a double click would buy another.
    if (event.detail > 1) return;
    const options = { terrain: marketplace.terrain, material: this.#material, pair: "pair" in dataset ? "yes" : "" };
    const kind = dataset.kind ?? "";
    attempt(() => act(intentOf(kind, referenceTo(this.#buyer), { subject: dataset.subject ?? "", options })));
  }
}

const windows = new WeakMap<Actor, ShopWindow>();

export const shopSection: SheetSection = {
  slot: "gear",
  partial: "zhita-shop-button",
  view: (actor) => ({ shop: modelOf(actor, HeroModel) !== null }),
  actions: {
    forge: openForge,
    provisionsSell: offerForSale,
    provisionsShop(actor) {
      const shop = windows.get(actor) ?? new ShopWindow(actor);
      windows.set(actor, shop);
      return shop.render({ force: true });
    },
  },
};
