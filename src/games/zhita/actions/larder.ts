import { act } from "../../../core/actions/act.ts";
import { endHoldings } from "../../../core/actions/conditions.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { momentText } from "../../../core/apps/clock-window.ts";
import { type Passage, catchUp, now, onTimePassed } from "../../../core/clock.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { findStash } from "../../../core/party/stash.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { createItem, updateDocument, updateSource } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { everyActor, modelOf, worldActor } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { contentText } from "../../../core/platform/text.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { dayOf } from "../../../core/rules/time.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SUPPLY_ICONS, supplyData } from "../models/catalogue.ts";
import { CreatureModel } from "../models/creature.ts";
import { SupplyModel, suppliesOf } from "../models/supply.ts";
import { DAY_MARKS } from "../rules/deed.ts";
import { type Fowl, NEWS, type News, aged, layingHens } from "../rules/larder.ts";
import { FELL } from "./heads.ts";

/** Tells the table what time did to somebody's supplies. It changes nothing itself. */
export const larderNews: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.larder",
  gmOnly: true,

  read({ actor, intent: { options } }) {
    const rows = NEWS.filter((key) => Number(options[key]) > 0).map((key) =>
      verdict(
        say(`provisions.news.${key}`, { number: Number(options[key]) }),
        key.endsWith("Spoiled") ? "bad" : "good",
      ),
    );
    const title = say("provisions.news.title", { name: actor.party.name, moment: momentText(Number(options.time)) });
    return { title, img: SUPPLY_ICONS.egg, item: null, check: { rows, changes: [] }, prices: [], warnings: [] };
  },
};

/** A sidebar creature that only stands behind its tokens is a pattern, and time passes it by. */
function livesInTime(actor: Actor): boolean {
  return !actor.pack && (actor.isToken || actor.prototypeToken.actorLink || actor.hasPlayerOwner);
}

export function population(): ZhitaActorModel[] {
  return everyActor()
    .filter(livesInTime)
    .flatMap((actor) => modelOf(actor, ZhitaActorModel) ?? []);
}

function fowlOf(model: ZhitaActorModel): Fowl[] {
  if (!(model instanceof CreatureModel) || model.helpless || !["hen", "rooster"].includes(model.key)) return [];
  // An unlinked token of a kept bird is that same bird.
  if (model.parent.isToken && modelOf(game.actors.get(model.parent.id ?? ""), CreatureModel)?.keeper) return [];
  const keeper = worldActor(model.keeper);
  return keeper ? [{ keeper: keeper.uuid, inParty: keeper.hasPlayerOwner, rooster: model.key === "rooster" }] : [];
}

async function tell(actor: Actor, news: News, { to }: Passage): Promise<void> {
  if (NEWS.every((key) => news[key] === 0)) return;
  const options = { ...Object.fromEntries(NEWS.map((key) => [key, String(news[key])])), time: String(to) };
  await act(intentOf(larderNews.key, actor.uuid, { options }), {
    audience: actor.hasPlayerOwner || actor === findStash()?.parent ? EVERYONE : gamemasters(),
  });
}

async function ageSupplies(model: ActorModel, hens: number, passage: Passage): Promise<void> {
  const actor = model.parent;
  const change = async (id: string, changes: (item: Item) => Record<string, unknown>): Promise<void> => {
    const item = actor.items.get(id);
    if (item) await updateDocument(item, changes(item));
  };
  const supplies = suppliesOf(model);
  const batches = supplies.map(({ batch, since }) => ({ ...batch, since: since ?? passage.from }));
  for (const { identity } of supplies.filter(({ since }) => since === null)) {
    await change(identity.id, () => ({ "system.since": passage.from }));
  }
  const { spoiled, dried, clutches, news } = aged(batches, hens, passage.unlived, passage.to);
  for (const { id } of dried) await change(id, () => ({ "system.state": "good" }));
  for (const { id } of spoiled) {
    await change(id, ({ name }) => ({ "system.state": "spoiled", name: contentText("provisions.spoiled", { name }) }));
  }
  for (const since of clutches) {
    const id = derivedId("laid", actor.uuid, String(since));
    if (actor.items.has(id)) news.laid -= hens;
    else await createItem(actor, { ...supplyData("egg", { since, quantity: hens }), _id: id });
  }
  await tell(actor, news, passage);
}

/** A spoiled batch is kept, out of sight, for as long as a card in the chat could be undone on it. */
async function throwAway(actor: Actor): Promise<void> {
  for (const { state, ledger, madeBy, parent } of modelOf(actor, ActorModel)?.owned(SupplyModel) ?? []) {
    const cards = [madeBy, ...ledger.map(({ card }) => card)];
    if (state === "spoiled" && !cards.some((card) => game.messages.has(card))) await parent.delete();
  }
}

/** Notes when a body fell, and forgets what only mattered on earlier days. */
async function keepMarks(actor: Actor, { from, to }: Passage): Promise<void> {
  const down = modelOf(actor, ZhitaActorModel)?.helpless;
  await endHoldings(actor, ({ condition, detail }) =>
    condition === FELL ? !down : DAY_MARKS.some((mark) => mark === condition) && Number(detail) < dayOf(from),
  );
  await inOrder(async () => {
    const model = modelOf(actor, ZhitaActorModel);
    if (!model?.helpless || model.kingdom !== "birds" || to <= from || model.holdingsOf(FELL).length > 0) return;
    const fell = { condition: FELL, source: FELL, liftedBy: [], detail: String(from) };
    await updateDocument(actor, { "system.holdings": [...model.holdings, fell] });
  });
}

async function passTime(passage: Passage): Promise<void> {
  const flock = population().flatMap(fowlOf);
  for (const uuid of population().map(({ parent }) => parent.uuid)) {
    const model = modelOf(worldActor(uuid), ZhitaActorModel);
    if (!model) continue;
    await ageSupplies(model, layingHens(flock, uuid), passage);
    await throwAway(model.parent);
    await keepMarks(model.parent, passage);
  }
  const stash = findStash();
  if (!stash) return;
  await ageSupplies(stash, 0, passage);
  await throwAway(stash.parent);
}

export function keepLarders(): void {
  onTimePassed(passTime);
  Hooks.on("preCreateItem", (item) => {
    const undated = modelOf(item, SupplyModel)?.since === null;
    if (undated && item.actor && livesInTime(item.actor)) updateSource(item, { "system.since": now() });
  });
  // A card applied late can make a batch that is past its date, and one who gets up has not died.
  Hooks.on("createItem", (item) => attempt(() => item.system instanceof SupplyModel && catchUp()));
  Hooks.on("deleteActiveEffect", ({ parent }) => {
    if (parent instanceof Actor && modelOf(parent, ZhitaActorModel)?.holdingsOf(FELL).length) attempt(catchUp);
  });
}
