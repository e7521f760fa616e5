import { group, list, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { TurnOrderModel } from "../../../core/models/turn-order.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { ask } from "../../../core/platform/requests.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { house } from "../house.ts";
import { TICKS } from "../rules/conditions.ts";
import { type Entry, type Fighter, type Standing, type Timeline, spellsIn, timelineOf } from "../rules/ticks.ts";
import { PersonModel } from "./actor.ts";

export const CLOCK_OPERATION = "amake.clock";
export const MANOEUVRE = "amake.manoeuvre";
export const CLOCK_STEPS = ["start", "surprise", "earlier", "later"] as const;
const MAX_TICK = 99_999;

export function personOf(combatant: Combatant): PersonModel | null {
  return modelOf(combatant.actor, PersonModel);
}

export function referenceOf({ token, actor }: Combatant): string {
  return (token ?? actor)?.uuid ?? "";
}

/** A fight on the tick clock. It stores how each fighter came in; the ticks they have spent are kept by their cards. */
export class FightModel extends withFields(TurnOrderModel, () => ({
  entries: list(
    group({
      id: plainText(),
      initiative: whole(0, -MAX_TICK, MAX_TICK),
      exhausted: toggle(),
      surprised: toggle(),
      joined: optional(0, MAX_TICK),
      nudge: whole(0, -MAX_TICK, MAX_TICK),
    }),
  ),
  /** The order as the writer last saw it, for Foundry's own tracker. */
  order: list(plainText()),
})) {
  /** As somebody would come in at this moment. */
  entryFor(combatant: Combatant, joined: number | null): Entry {
    const id = combatant.id ?? "";
    const { surprised = false, nudge = 0 } = this.entries.find((each) => each.id === id) ?? {};
    const figures = personOf(combatant)?.figures;
    return {
      id,
      initiative: figures?.initiative.total ?? 0,
      exhausted: figures?.exhausted ?? false,
      surprised,
      joined,
      nudge,
    };
  }

  #fighterOf(combatant: Combatant): Fighter {
    const { started, id: fight } = this.parent;
    const person = personOf(combatant);
    const fresh = this.entryFor(combatant, started ? 0 : null);
    return {
      entry: (started && this.entries.find(({ id }) => id === fresh.id)) || fresh,
      spells: spellsIn(fight ?? "", person?.holdingsOf(TICKS).map(({ detail = "" }) => detail) ?? []),
      initiative: fresh.initiative,
      wits: person?.trait("wits").rating ?? 0,
      exhausted: fresh.exhausted,
      down: !person || combatant.isDefeated || person.helpless || person.figures.state !== "active",
    };
  }

  timelineOf(combatants: readonly Combatant[] = this.parent.combatants.contents): Timeline {
    return timelineOf(
      combatants.map((each) => this.#fighterOf(each)),
      house,
      this.parent.started ? this.entries.filter(({ id }) => !this.parent.combatants.has(id)) : [],
    );
  }

  /** Whoever acts now. */
  get current(): Combatant | undefined {
    const place = this.timelineOf().places.find(({ down }) => !down);
    return this.parent.started ? this.parent.combatants.get(place?.id ?? "") : undefined;
  }

  step(step: (typeof CLOCK_STEPS)[number], combatant = ""): Promise<void> {
    const combat = this.parent.id ?? "";
    const surprised = !this.entries.find(({ id }) => id === combatant)?.surprised;
    return ask(CLOCK_OPERATION, combat, { combat, step, combatant, surprised });
  }

  start(): Promise<void> {
    return this.step("start");
  }

  async nextTurn(): Promise<void> {
    await (await import("../actions/tracker.ts")).letCurrentWait(this);
  }

  async previousTurn(): Promise<void> {
    await (await import("../actions/tracker.ts")).undoLastMove(this);
  }

  nextRound(): Promise<void> {
    return Promise.reject(new Refusal("amakeNoRounds"));
  }

  previousRound(): Promise<void> {
    return this.nextRound();
  }

  rankOf({ id }: Combatant): number {
    const rank = this.order.indexOf(id ?? "");
    return rank < 0 ? this.order.length : rank;
  }
}

/** Where an actor stands in the fight that they are in, whichever scene is being looked at. */
export function placeOf(actor: Actor): { standing: Standing; unaware: boolean; acts: boolean } | null {
  for (const combat of game.combats.contents.toSorted((a, b) => Number(b.active) - Number(a.active))) {
    const fight = modelOf(combat, FightModel);
    const combatant = combat.combatants.find((each) => each.actor?.uuid === actor.uuid);
    if (!fight || !combatant || !combat.started) continue;
    const { now, places } = fight.timelineOf();
    const place = places.find(({ id }) => id === combatant.id);
    if (!place) continue;
    const standing = { fight: combat.id, now, tick: place.tick, lag: place.lag };
    return { standing, unaware: place.unaware, acts: place === places[0] };
  }
  return null;
}
