import type { Change, Hold } from "../../../core/rules/changes.ts";
import { note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Step, step } from "../../../core/rules/steps.ts";
import { TICKS, hold } from "./conditions.ts";
import type { House } from "./house.ts";

/** Willpower overrides penalties for one action, or for this many ticks. */
export const STEELED_TICKS = 9;

/** How somebody entered the fight. */
export interface Entry {
  id: string;
  initiative: number;
  exhausted: boolean;
  surprised: boolean;
  /** The tick on which a latecomer came in; null for those who were there from the start. */
  joined: number | null;
  /** What the GM has moved them by. */
  nudge: number;
}

/** Ticks that one card has added to a fighter, and the tick on which it did. */
export interface Spell {
  at: number;
  ticks: number;
}

/** A fighter as they are now. */
export interface Fighter {
  entry: Entry;
  spells: Spell[];
  initiative: number;
  wits: number;
  exhausted: boolean;
  down: boolean;
}

export interface Place {
  id: string;
  tick: number;
  /** The ticks that passed them by while they were down, which their next action makes up. */
  lag: number;
  down: boolean;
  /** Surprised, and yet to reach their first tick. */
  unaware: boolean;
}

export interface Timeline {
  now: number;
  /** In the order they act, with those who are down last. */
  places: Place[];
}

export function openingTick(entry: Entry, entries: readonly Entry[], house: House): number {
  const ready = entries.filter(({ joined, exhausted }) => joined === null && !exhausted);
  const best = Math.max(...ready.map(({ initiative }) => initiative));
  const surprise = ({ surprised }: Entry): number => (surprised ? house.number("surpriseTicks") : 0);
  const trailing = (each: Entry): number =>
    Math.floor((best - each.initiative) / house.number("initiativeGap")) + surprise(each);
  if (entry.joined !== null) return entry.joined + surprise(entry);
  return entry.exhausted ? Math.max(-1, ...ready.map(trailing)) + 1 + surprise(entry) : trailing(entry);
}

/** Nothing here is stored but the entries and what each card added, so undoing a card moves the clock back. */
export function timelineOf(fighters: readonly Fighter[], house: House, departed: readonly Entry[] = []): Timeline {
  const entries = [...fighters.map(({ entry }) => entry), ...departed];
  const lastAction = Math.max(0, ...fighters.flatMap(({ spells }) => spells.map(({ at }) => at)));
  const placed = fighters.map((fighter) => {
    const opening = openingTick(fighter.entry, entries, house);
    const own = fighter.spells.reduce((tick, { ticks }) => tick + ticks, opening + fighter.entry.nudge);
    return { ...fighter, opening, own, tick: Math.max(own, lastAction) };
  });
  const ordered = placed.toSorted(
    (a, b) =>
      Number(a.down) - Number(b.down) ||
      a.tick - b.tick ||
      Number(a.exhausted) - Number(b.exhausted) ||
      b.initiative - a.initiative ||
      b.wits - a.wits ||
      // Ids are drawn at random, so they serve as the lot.
      (a.entry.id < b.entry.id ? -1 : 1),
  );
  const now = ordered.find(({ down }) => !down)?.tick ?? lastAction;
  const places = ordered.map(({ entry, tick, own, down, opening }) => {
    return { id: entry.id, tick, lag: tick - own, down, unaware: entry.surprised && now < opening };
  });
  return { now, places };
}

/** Where somebody stands in a fight as a card is read. */
export interface Standing extends Pick<Place, "tick" | "lag"> {
  fight: string;
  now: number;
}

export function spellOn(uuid: string, { fight, now, lag }: Standing, ticks: number): Hold {
  return hold(uuid, TICKS, { until: "fightEnd", detail: [fight, now, lag + ticks].join() });
}

export function spellsIn(fight: string, details: readonly string[]): Spell[] {
  return details.flatMap((detail) => {
    const [id, at, ticks] = detail.split(",");
    const spell = { at: Number(at), ticks: Number(ticks) };
    return id === fight && Number.isInteger(spell.at) && Number.isInteger(spell.ticks) ? [spell] : [];
  });
}

/** An action's place on the clock. */
export interface Turn {
  /** Null outside a fight. */
  standing: Standing | null;
  ticks: number;
  /** What lasts only until the next action. */
  ends: Change[];
}

export function turnStep(uuid: string, { standing, ticks, ends }: Turn, more = 0): Step {
  const count = ticks + more;
  if (!standing || count === 0) return step({ changes: ends });
  const rows = [note(say("amake.clock.takes", { ticks: say("amake.ticks", { count }), tick: standing.tick + count }))];
  return step({ rows, changes: [spellOn(uuid, standing, count), ...ends] });
}
