import type { AnyObject } from "fvtt-types/utils";
import type { Subject } from "../../../core/actions/subjects.ts";
import { openTurns } from "../../../core/games.ts";
import { choice, group, list, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { TurnOrderModel } from "../../../core/models/turn-order.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { ask } from "../../../core/platform/requests.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { SYSTEM_ID } from "../../../core/system.ts";
import { DIFFICULTY } from "../rules/attempt.ts";
import { TIE_BREAKERS } from "../rules/order.ts";
import {
  type Declaration,
  type Entry,
  OUTCOMES,
  PHASES,
  ROUND_ACTIONS,
  SIDES,
  type Side,
  nextGroup,
} from "../rules/round.ts";
import { MAX_POINTS } from "./actor.ts";

import fields = foundry.data.fields;

export const ROUND_TYPE = "oldschoolRound";
export const STEP_OPERATION = "oldschool.step";

/** What the GM does with a round. `resume` is the writer's own, for going on after a wait. */
export const STEPS = [
  "start",
  "commit",
  "reveal",
  "next",
  "all",
  "resume",
  "back",
  "nextRound",
  "cancel",
  "approve",
] as const;
export type RoundStep = (typeof STEPS)[number];

const MAX_COUNT = 1_000_000;

const declared = (): fields.DataSchema => ({
  fighter: plainText(),
  by: plainText(),
  action: choice(ROUND_ACTIONS, "wait"),
  subject: plainText(),
  name: plainText(),
  target: plainText(),
  targetName: plainText(),
  note: plainText(),
  options: list(group({ key: plainText(), value: plainText() })),
  switches: list(plainText()),
});

const revealed = (): fields.DataSchema => ({
  ...declared(),
  rank: whole(0, 0, MAX_COUNT),
  reason: choice(["", ...TIE_BREAKERS], ""),
  outcome: choice(OUTCOMES, "pending"),
  cancelled: toggle(),
  difficulty: optional(DIFFICULTY.min, DIFFICULTY.max),
  lost: whole(0, 0, MAX_POINTS),
  card: plainText(),
  from: list(new fields.NumberField({ required: true, nullable: false, initial: 0 })),
  carried: list(group({ item: plainText(), carry: plainText() })),
});

/** A plain object type, as the field types ask for, with an interface's keys. */
type Plain<Data> = { [Key in keyof Data]: Data[Key] };
type Row<Data extends AnyObject> = fields.SchemaField<
  fields.DataSchema,
  fields.SchemaField.DefaultOptions,
  Data,
  Data,
  Data
>;

function declarations(): fields.ArrayField<Row<Plain<Declaration>>> {
  const row: Row<Plain<Declaration>> = new fields.SchemaField(declared());
  return list(row);
}

function entries(): fields.ArrayField<Row<Plain<Entry>>> {
  const row: Row<Plain<Entry>> = new fields.SchemaField(revealed());
  return list(row);
}

/** A combat with no initiative: all declare, all is revealed, and the actions are resolved in order of speed. */
export class RoundModel extends withFields(TurnOrderModel, () => ({
  phase: choice(PHASES, "declare"),
  /** Whether the GM has fixed the foes' declarations, and so may see the players'. */
  committed: toggle(),
  declarations: declarations(),
  entries: entries(),
  lastRound: entries(),
  /** Set by "resolve all", so that the round goes on by itself after each wait. */
  running: toggle(),
  /** Counts the steps resolved and taken back, which gives each step's cards ids of their own. */
  tick: whole(0, 0, MAX_COUNT),
})) {
  get round(): number {
    return this.parent.round ?? 0;
  }

  /** The latest round to have been revealed. */
  get now(): number {
    return this.phase === "resolve" ? this.round : Math.max(0, this.round - 1);
  }

  get declaring(): boolean {
    return this.round > 0 && this.phase === "declare";
  }

  get resolved(): boolean {
    return this.phase === "resolve" && nextGroup(this.entries).length === 0;
  }

  /** Names the moment a step was asked in, so that a repeated or late request does nothing twice. */
  get moment(): string {
    return [this.round, this.phase, this.tick].join();
  }

  combatantOf({ uuid }: Actor): Combatant | undefined {
    return this.parent.combatants.find((each) => each.actor?.uuid === uuid);
  }

  entryOf(actor: Actor): Entry | undefined {
    const id = this.combatantOf(actor)?.id;
    return this.entries.find(({ fighter }) => fighter === id);
  }

  step(step: RoundStep, about: { fighter?: string; difficulty?: number } = {}): Promise<void> {
    const combat = this.parent.id ?? "";
    return ask(STEP_OPERATION, combat, { combat, step, moment: this.moment, ...about });
  }

  start(): Promise<void> {
    return this.step("start");
  }

  /** The tracker's button takes a GM one step on, and shows a player where to declare. */
  async nextTurn(): Promise<void> {
    if (!game.user.isGM) return openTurns();
    if (this.phase === "resolve") return this.step(this.resolved ? "nextRound" : "next");
    return this.step(this.committed ? "reveal" : "commit");
  }

  previousTurn(): Promise<void> {
    return this.step("back");
  }

  nextRound(): Promise<void> {
    return this.phase === "resolve" ? this.step(this.resolved ? "nextRound" : "all") : this.nextTurn();
  }

  previousRound(): Promise<void> {
    return Promise.reject(new Refusal("oldschool.noWayBack"));
  }

  rankOf(combatant: Combatant): number {
    if (this.phase === "declare") return SIDES.indexOf(sideOf(combatant));
    return this.entries.find(({ fighter }) => fighter === combatant.id)?.rank ?? MAX_COUNT;
  }
}

function usualSide(actor: Actor | null, token: TokenDocument | null): Side {
  return actor?.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "party" : "enemies";
}

/** The players' own and friendly tokens are the party, unless the GM has moved them. */
export function sideOf(combatant: Combatant): Side {
  return (
    SIDES.find((side) => side === combatant.getFlag(SYSTEM_ID, "side")) ?? usualSide(combatant.actor, combatant.token)
  );
}

/** The started fight that an actor is in. */
export function fightOf(actor: Actor): RoundModel | null {
  const fights = game.combats.contents.flatMap((combat) => modelOf(combat, RoundModel) ?? []);
  return fights.find((fight) => fight.round > 0 && fight.combatantOf(actor)) ?? null;
}

export function sideOfSubject({ actor, token }: Pick<Subject, "actor" | "token">): Side {
  const combatant = fightOf(actor)?.combatantOf(actor);
  return combatant ? sideOf(combatant) : usualSide(actor, token);
}
