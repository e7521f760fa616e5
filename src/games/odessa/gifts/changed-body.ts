/** What running powers make of a body. The actor's model reads these, so they must not read its derived numbers. */
import type { ActorModel } from "../../../core/models/actor.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { summonerOf } from "../../../core/summons.ts";
import { type Borne, everyBearer, markedOn, powersOn } from "../../savage/actions/powers/running-powers.ts";
import { runningBonuses } from "../../savage/rules/powers/stats.ts";

/** Starts the stat by which a running power lends an edge. The rest is its key. */
export const LENT_EDGE = "edge.";

export const powerBonuses = untilWorldChanges((model: ActorModel): Bonus[] => runningBonuses(powersOn(model)));

export function byPowers(model: ActorModel, stat: string): number {
  return totalOf(standing(powerBonuses(model), stat));
}

/** The running power with which a card keeps creatures on the map. */
export function summoningBy(card: string): Borne | undefined {
  return everyBearer()
    .flatMap((model) => markedOn(model, "summoning"))
    .find(({ holding }) => holding.source === card);
}

/** An ally who was summoned with a raise. */
export function isHardyAlly({ parent: { token } }: ActorModel): boolean {
  const card = token && summonerOf(token);
  const power = card ? summoningBy(card) : undefined;
  return Boolean(power?.raise && power.modifiers.some(({ stat }) => stat === "allyRank"));
}
