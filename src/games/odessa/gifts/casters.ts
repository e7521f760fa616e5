/** An actor's Gift, and the points they have for it. */
import { ActorModel } from "../../../core/models/actor.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import type { Amount } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import type { SavageActorModel } from "../../savage/models/actor.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { rankAt } from "../../savage/rules/experience.ts";
import type { Rank } from "../../savage/rules/feature.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import { WareModel } from "../models/items.ts";
import { FORTUNE, GIFTS, type Gift } from "../rules/gifts/gifts.ts";
import { type Pools, STARTING_POINTS, type Share, booked, herbPoints, leftIn, shareOf } from "../rules/gifts/points.ts";
import type { Movement } from "../rules/movements.ts";

/** A creature needs no edge: a die in a Gift's skill is enough. */
export function giftOf(model: SavageActorModel): Gift | undefined {
  const skills = model instanceof OdessaActorModel && !(model instanceof HeroModel) ? model.skills : {};
  return GIFTS.find(({ key }) => model.has(key)) ?? GIFTS.find(({ skill }) => skill && skills[skill]);
}

export function hasFortune(model: SavageActorModel): boolean {
  return giftOf(model)?.key === FORTUNE;
}

export function rankOf(model: SavageActorModel): Rank {
  return model instanceof HeroModel ? rankAt(model.experience) : "legendary";
}

/** Whose servants answer it. A monster of no Movement calls on the land. */
export function colourOf(model: SavageActorModel): Movement {
  return (model instanceof OdessaActorModel ? model.movement : null) ?? giftOf(model)?.movement ?? "green";
}

/** Its potions and bound spirits, in whosever hands they are. */
export const charmsOf = untilWorldChanges(({ parent }: OdessaActorModel): WareModel[] =>
  everyActor()
    .flatMap((actor) => modelOf(actor, ActorModel)?.owned(WareModel) ?? [])
    .filter((ware) => ware.isCharmed && ware.charm.maker === parent.uuid),
);

export function poolsOf(model: SavageActorModel): Pools {
  const none = { most: 0, spent: 0, held: 0 };
  if (!(model instanceof OdessaActorModel) || hasFortune(model)) return { own: none, herbs: none };
  const casts = giftOf(model) || (!(model instanceof HeroModel) && model.owned(PowerModel).some(({ free }) => !free));
  if (!casts) return { own: none, herbs: none };
  const most = STARTING_POINTS + model.bonusTo("powerPoints");
  const held = (pool: "points" | "herbs"): number =>
    totalOf(charmsOf(model).map(({ charm, quantity }) => ({ value: charm[pool] * quantity })));
  return {
    own: { most, spent: model.power.spent, held: held("points") },
    herbs: { most: model.has("herbalism") ? herbPoints(most) : 0, spent: model.power.herbs, held: held("herbs") },
  };
}

export function pointsText(number: number): Phrase {
  return number === 0 ? say("odessa.gift.free") : say("odessa.gift.points", { number });
}

/** Throws a `Refusal` if it has too few. */
export function paymentOf(model: SavageActorModel, cost: number, potion = false): { share: Share; prices: Amount[] } {
  const pools = poolsOf(model);
  const share = shareOf(pools, cost, potion);
  const have = leftIn(pools.own) + (potion ? leftIn(pools.herbs) : 0);
  if (!share) throw new Refusal("noPoints", { name: model.parent.name, need: cost, have });
  return { share, prices: booked(model.parent.uuid, share, 1).map((each) => ({ ...each, price: true })) };
}
