/** Trading a Rarity: the Persuasion roll, and then the exchange. */
import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed, referenceTo, subjectOf } from "../../../core/actions/subjects.ts";
import { contentLanguage } from "../../../core/games.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Lift, QUANTITY, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { LANGUAGES } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { UNTRAINED } from "../../savage/rules/traits.ts";
import { delivery, orderIn, orderWords, waresFor } from "../actions/purchase.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import type { CraftedModel } from "../models/items.ts";
import { BARGAIN, FIRST_TRADE } from "../rules/forge/conditions.ts";
import { type HaggleCheck, PERSUASIVE, haggleRules } from "../rules/forge/rarity.ts";
import { TERRAINS } from "../rules/gear.ts";
import type { Terrain } from "../rules/market.ts";
import type { Order } from "./orders.ts";
import { type Deal, ForgeWindow } from "./window.ts";
import { ownedWith, usedIn } from "./worded.ts";

/** What a mark of this kind says about a Rarity, and the change that uses the mark up. */
export function markOn(
  owner: ActorModel,
  condition: string,
  { identity }: CraftedModel,
): { says: string; lift: Lift } | null {
  const about = ({ detail = "" }: { detail?: string }): boolean => detail.startsWith(`${identity.id}/`);
  const says = owner.holdingsOf(condition).findLast(about)?.detail?.split("/")[1];
  return says ? { says, lift: owner.lifting(condition, about) } : null;
}

function partyIsPersuasive(trader: ZhitaActorModel): boolean {
  const party = game.actors
    .filter(({ hasPlayerOwner }) => hasPlayerOwner)
    .flatMap((each) => modelOf(each, HeroModel) ?? []);
  return [trader, ...party].some(
    (model) => model.rating("persuasion", model.skills.persuasion ?? UNTRAINED) >= PERSUASIVE,
  );
}

/** Its mode is the language to name the offered things in. */
export const haggle: ActionKind<HaggleCheck, never> = {
  ...haggleRules,
  key: "zhita.haggle",

  read(situation) {
    const { model } = narrowed(situation.actor, ZhitaActorModel);
    const rarity = usedIn(situation, "rarity");
    const { identity, parent, complexity } = rarity;
    if (model.binds(rarity.madeBy)) throw new Refusal("boundItem", identity);
    const [starting, earlier] = [markOn(model, FIRST_TRADE, rarity), markOn(model, BARGAIN, rarity)];
    const terrain = TERRAINS.find((each) => each === starting?.says);
    const language = LANGUAGES.find((each) => each === situation.intent.options.mode) ?? contentLanguage();
    const check: HaggleCheck = {
      roll: model.check("persuasion"),
      rarity: { id: identity.id, uuid: parent.uuid },
      first: terrain ? { terrain, complexity: complexity[terrain], certain: partyIsPersuasive(model), language } : null,
      uses: [starting, earlier].flatMap((mark) => mark?.lift ?? []),
    };
    return reading(say("forge.haggle.title", identity), parent.img ?? "", check);
  },
};

function bargainFor(
  owner: ActorModel,
  id: string | undefined,
  terrain: Terrain,
): { rarity: CraftedModel; max: number; lift: Lift } {
  const rarity = ownedWith(owner, id, "rarity");
  const mark = markOn(owner, BARGAIN, rarity);
  if (!mark) throw new Refusal("noBargain", rarity.identity);
  return { rarity, max: rarity.complexity[terrain] + Number(mark.says), lift: mark.lift };
}

function assertWithin({ complexity }: Order, terrain: Terrain, max: number): void {
  if (complexity[terrain] > max) throw new Refusal("beyondBargain", { max, complexity: complexity[terrain] });
}

/** What is on offer is for the GM to say, so a player's exchange waits for their word. */
export const barter: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.barter",
  asksGm: true,

  read(situation) {
    const { id, actor, intent } = situation;
    const { order, terrain } = orderIn(situation);
    const { rarity, max, lift } = bargainFor(actor.model, intent.options.rarity, terrain);
    assertWithin(order, terrain, max);
    const { name, img } = order.ware.parent;
    const done = say("forge.barter.done", { given: rarity.parent.name, name, number: order.copies });
    const changes = [...delivery(id, actor, order.ware, order.copies), gain(rarity.parent.uuid, QUANTITY, -1), lift];
    return reading(say("forge.barter.title"), img ?? "", { rows: [verdict(done, "plain")], changes });
  },
};

export function openBarter(trader: Actor, rarity: string): Promise<void> {
  const owner = (): ActorModel => subjectOf(trader.uuid).model;
  const exchange: Deal = {
    key: "barter",
    label: () => say("forge.barter.confirm"),
    check: (order, terrain) => assertWithin(order, terrain, bargainFor(owner(), rarity, terrain).max),
    run(order, terrain) {
      const { subject, options } = orderWords(order, terrain);
      return act(intentOf(barter.key, referenceTo(trader), { subject, options: { ...options, rarity } }));
    },
    closes: true,
  };
  const { identity, complexity } = ownedWith(owner(), rarity, "rarity");
  const gained = bargainFor(owner(), rarity, "coast").max - complexity.coast;
  return new ForgeWindow({
    title: say("forge.barter.open", identity),
    status: (terrain) => say("forge.barter.limit", { max: complexity[terrain] + gained }),
    patterns: () => waresFor(trader),
    deals: [exchange],
  }).visit();
}
