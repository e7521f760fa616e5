import { copyForNewOwner } from "../../../core/actions/handover.ts";
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { afterSettling } from "../../../core/actions/settled-cards.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { isShownTo } from "../../../core/kept-entries.ts";
import { writerIsOnline } from "../../../core/platform/writer.ts";
import { type Amount, type Change, QUANTITY, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { iconPath } from "../../../core/system.ts";
import { type Order, inMaterial, orderOf, weaponMaterial } from "../forge/orders.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { catalogue } from "../models/catalogue.ts";
import { CraftedModel, ZhitaGearModel } from "../models/items.ts";
import { readName, writeName } from "../rules/forge/true-name.ts";
import { TERRAINS, priceOf } from "../rules/gear.ts";
import { LIVESTOCK, LIVESTOCK_PRICE, type Terrain, askingPrice } from "../rules/market.ts";
import { acquire, countOf, payEggs } from "../rules/supplies.ts";
import { deliver } from "../../savage/actions/arrivals.ts";

export const LIVESTOCK_ICONS: Record<string, string> = { hen: iconPath("chicken"), rooster: iconPath("rooster") };

interface Deal {
  item: Phrase;
  img: string | null;
  number: number;
  price: number;
  changes: Change[];
}

export function waresFor(buyer: Actor): CraftedModel[] {
  return catalogue()
    .filter((gear) => gear instanceof CraftedModel)
    .filter((ware) => isShownTo(buyer, ware));
}

export function paymentFor({ model, party }: Subject<ZhitaActorModel>, price: number): Amount[] {
  const prices = payEggs(model.stacks, price);
  if (!prices) throw new Refusal("tooFewEggs", { name: party.name, price, have: countOf(model.stacks, ["egg"]) });
  return prices;
}

function paid(buyer: Subject<ZhitaActorModel>, { item, img, number, price, changes }: Deal): Reading<Deed> {
  const done = say("provisions.shop.done", { item, number, eggs: say("provisions.eggs", { count: price }) });
  const check = { rows: [verdict(done, "plain")], changes };
  return { title: say("provisions.shop.card"), img, item: null, check, prices: paymentFor(buyer, price), warnings: [] };
}

/** A card puts `number` of a ware in somebody's pack. */
export function delivery(card: string, { model, party }: Subject, ware: CraftedModel, number: number): Change[] {
  const stack = model.owned(ZhitaGearModel).find((each) => each.stacksWith(ware));
  const made = (name: string, count: number): Change =>
    acquire(card, party.uuid, name, copyForNewOwner(ware, 0), count);
  if (ware.stacksWith(ware)) return [stack ? gain(stack.parent.uuid, QUANTITY, number) : made("stack", number)];
  // Each of a pair is an item of its own, to be held or handed over apart.
  return Array.from({ length: number }, (_, index) => made(String(index), 1));
}

function bought(
  card: string,
  buyer: Subject<ZhitaActorModel>,
  ware: CraftedModel,
  number: number,
  price: number,
): Reading<Deed> {
  const { name: item, img } = ware.parent;
  return paid(buyer, { item, img, number, price, changes: delivery(card, buyer, ware, number) });
}

/** Buys an entry, named by its UUID. Only the terrain, the material and the wish for a pair are taken from the asker. */
export const purchase: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.purchase",

  read({ id, actor, intent: { subject, options } }) {
    const buyer = narrowed(actor, ZhitaActorModel);
    const entry = waresFor(buyer.actor).find(({ parent }) => parent.uuid === subject);
    const ware = entry && inMaterial(entry, weaponMaterial(options.material));
    const terrain = TERRAINS.find((each) => each === options.terrain);
    const number = options.pair ? 2 : 1;
    const price = ware && terrain ? askingPrice(ware.complexity, terrain, number === 2) : null;
    if (!ware || price === null) throw new Refusal("notForSale");
    return bought(id, buyer, ware, number, price);
  },
};

export function priceIn({ complexity }: Order, terrain: Terrain): number {
  const price = priceOf(complexity[terrain]);
  if (price === null) throw new Refusal("tooComplex", { complexity: complexity[terrain] });
  return price;
}

/** How an intent names an order. */
export function orderWords({ name, pattern }: Order, terrain: Terrain): Pick<Intent, "subject" | "options"> {
  return { subject: writeName(name), options: { terrain, pattern: pattern?.parent.uuid ?? "" } };
}

export function orderIn({ actor, intent: { subject, options } }: Situation): { order: Order; terrain: Terrain } {
  const terrain = TERRAINS.find((each) => each === options.terrain);
  if (!terrain) throw new Refusal("malformed");
  const pattern = waresFor(actor.actor).find(({ parent }) => parent.uuid === options.pattern);
  return { order: orderOf(readName(subject), pattern), terrain };
}

/** Buys whatever a true name describes. */
export const commission: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.commission",

  read(situation) {
    const { order, terrain } = orderIn(situation);
    const buyer = narrowed(situation.actor, ZhitaActorModel);
    return bought(situation.id, buyer, order.ware, order.copies, priceIn(order, terrain));
  },
};

/** Pays for a hen or a rooster. No card can make an actor, so the writer brings the bird once the card is settled. */
export const livestock: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.livestock",

  read({ actor, intent: { subject } }) {
    if (!LIVESTOCK.includes(subject)) throw new Refusal("notForSale");
    if (!writerIsOnline()) throw new Refusal("livestockNeedsGm");
    const bird = { item: say(`provisions.shop.${subject}`), img: LIVESTOCK_ICONS[subject] ?? null };
    return paid(narrowed(actor, ZhitaActorModel), { ...bird, number: 1, price: LIVESTOCK_PRICE, changes: [] });
  },
};

export function deliverLivestock(): void {
  afterSettling(livestock.key, (record) => deliver(record, { key: record.intent.subject, count: 1, kept: true }));
}
