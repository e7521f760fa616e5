import { joinFight } from "../../../core/apps/join-fight.ts";
import { linkOf, rollLink } from "../../../core/apps/roll-buttons.ts";
import { LiveWindow } from "../../../core/apps/window.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { say } from "../../../core/rules/phrase.ts";
import { templatePath } from "../../../core/system.ts";
import { PersonModel } from "../models/actor.ts";
import { CLOCK_STEPS, FightModel } from "../models/fight.ts";
import type { Place } from "../rules/ticks.ts";
import { attackRows, manoeuvreButtons } from "./fight-views.ts";

/** How many ticks the lanes show. Whoever is further off stands at the end. */
const SPAN = 12;

function currentFight(): FightModel | null {
  return modelOf(game.combat, FightModel);
}

function isSeen(combatant: Combatant): boolean {
  return game.user.isGM || combatant.isOwner || !(combatant.hidden || combatant.token?.hidden);
}

function laneOf(fight: FightModel, combatant: Combatant, { id, tick, down }: Place, now: number): object {
  const conditions = modelOf(combatant.actor, PersonModel)?.conditions ?? [];
  return {
    id,
    tick,
    down,
    name: combatant.name,
    img: combatant.img,
    column: Math.min(tick - now, SPAN - 1) + 1,
    surprised: fight.entries.find((each) => each.id === id)?.surprised,
    conditions: conditions.map(({ key, img }) => ({ img, label: say(`condition.${key}`) })),
  };
}

function onStep(_event: PointerEvent, { dataset }: HTMLElement): void {
  const step = CLOCK_STEPS.find((each) => each === dataset.step);
  if (step) attempt(() => currentFight()?.step(step, dataset.combatant));
}

function onRoll(event: PointerEvent, target: HTMLElement): void {
  const id = target.closest<HTMLElement>("[data-combatant]")?.dataset.combatant;
  const actor = game.combat?.combatants.get(id ?? "")?.actor;
  // The second click of a double click would land on whoever acts next.
  if (actor && event.detail <= 1) attempt(() => rollLink(actor, linkOf(target), event.shiftKey));
}

/** Who acts on which tick, and the actions of whoever acts now. */
export class TimelineWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-turns",
    window: { title: "FK.amake.clock.title", icon: "fa-solid fa-stopwatch" },
    position: { width: 470, left: 70, top: 40 },
    actions: {
      step: onStep,
      roll: onRoll,
      join: () => attempt(joinFight),
      endFight: () => attempt(() => game.combat?.endCombat()),
    },
  };

  static override PARTS = { body: { template: templatePath("amake/timeline-window") } };

  static #shown: TimelineWindow | undefined;

  static open(): void {
    attempt(() => (TimelineWindow.#shown ??= new TimelineWindow()).render({ force: true }));
  }

  protected override view(): object {
    const fight = currentFight();
    const { isGM } = game.user;
    if (!fight) return { isGM, foreign: Boolean(game.combat) };
    const { now, places } = fight.timelineOf();
    const { current, parent: combat } = fight;
    const lanes = places.flatMap((place) => {
      const combatant = combat.combatants.get(place.id);
      if (!combatant || !isSeen(combatant)) return [];
      return { ...laneOf(fight, combatant, place, now), acting: combatant === current };
    });
    const person = current?.actor?.isOwner ? modelOf(current.actor, PersonModel) : null;
    const ruler = Array.from({ length: SPAN }, (_, index) => now + index);
    return {
      isGM,
      fight: { started: combat.started, now, ruler, lanes },
      acting: current && isSeen(current) ? current.name : null,
      turn: person && { id: current?.id, attacks: attackRows(person), manoeuvres: manoeuvreButtons(person) },
    };
  }
}
