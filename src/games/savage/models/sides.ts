import { ActorModel } from "../../../core/models/actor.ts";
import { choice, group, list, plainText, toggle } from "../../../core/models/fields.ts";
import { TurnOrderModel } from "../../../core/models/turn-order.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { ask } from "../../../core/platform/requests.ts";
import { SYSTEM_ID } from "../../../core/system.ts";
import { type Clock, type Fighter, SIDES, type Side, TURN_STATES } from "../rules/sides.ts";

export const TURN_OPERATION = "savage.turn";

/** Steps that a fighter's owner may take. */
export const FIGHTER_STEPS = ["take", "end", "hold"] as const;
/** Steps for the GM alone. */
export const CLOCK_STEPS = [
  "start",
  "takeAll",
  "nextSide",
  "previousSide",
  "nextRound",
  "previousRound",
  "swap",
] as const;
export type Step = (typeof FIGHTER_STEPS)[number] | (typeof CLOCK_STEPS)[number];

/** The players' own and friendly tokens are the party, unless the GM has moved them. */
export function sideOf(combatant: Combatant): Side {
  const moved = SIDES.find((side) => side === combatant.getFlag(SYSTEM_ID, "side"));
  const friendly =
    combatant.actor?.hasPlayerOwner || combatant.token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return moved ?? (friendly ? "party" : "enemies");
}

export function isDown(combatant: Combatant): boolean {
  return combatant.isDefeated || Boolean(modelOf(combatant.actor, ActorModel)?.helpless);
}

/** A combat in which whole sides take turns. */
export class SidesModel extends withFields(TurnOrderModel, () => ({
  side: choice(SIDES, "party"),
  ambush: toggle(),
  opening: toggle(),
  turns: list(group({ id: plainText(), state: choice(TURN_STATES, "done") })),
})) {
  get clock(): Clock {
    const { side, opening, turns } = this;
    return { round: this.parent.round ?? 0, side, ambush: this.ambush || this.enemiesLead, opening, turns };
  }

  /** The enemies always come first, so there is no ambush to declare. */
  get enemiesLead(): boolean {
    return false;
  }

  /** The ids of those who get a turn ahead of the first round. Runs on the writer, as the fight starts. */
  async quickest(): Promise<string[]> {
    return [];
  }

  get fighters(): Fighter[] {
    return this.parent.combatants.map((each) => ({ id: each.id ?? "", side: sideOf(each), defeated: isDown(each) }));
  }

  /** Names the moment a step was asked in, so that a repeated or late request does not skip a side. */
  get moment(): string {
    return [this.parent.round, this.side, this.ambush, this.opening].join();
  }

  step(step: Step, combatant = ""): Promise<void> {
    const combat = this.parent.id ?? "";
    return ask(TURN_OPERATION, combat, { combat, step, combatant, moment: this.moment });
  }

  start(): Promise<void> {
    return this.step("start");
  }

  /** The tracker's button passes to the next side for a GM, and ends their own turn for a player. */
  nextTurn(): Promise<void> {
    return game.user.isGM ? this.step("nextSide") : this.step("end", this.parent.combatant?.id ?? "");
  }

  previousTurn(): Promise<void> {
    return this.step("previousSide");
  }

  nextRound(): Promise<void> {
    return this.step("nextRound");
  }

  previousRound(): Promise<void> {
    return this.step("previousRound");
  }

  rankOf(combatant: Combatant): number {
    return SIDES.indexOf(sideOf(combatant));
  }
}
