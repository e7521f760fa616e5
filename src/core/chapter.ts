import type { ActionKind } from "./actions/kind.ts";
import type { Commands } from "./api/commands.ts";
import type { Operation } from "./platform/requests.ts";
import type { Until } from "./rules/changes.ts";

export interface Condition {
  key: string;
  img: string;
  /** Covers the token and marks its combatant as defeated. A game has one such condition. */
  defeats?: boolean;
  /** Only cards give it, so the token menu leaves it out. */
  hud?: false;
  /** Whoever has it cannot act or defend their belongings. */
  down?: boolean;
  /** What it does to the numbers, by stat, as a feature's declared modifiers would. */
  bonuses?: Record<string, number>;
  /** When it ends by itself, unless the card that gives it says otherwise. */
  until?: Until;
}

/** A button beside the map. */
export interface MapTool {
  name: string;
  /** A key of the language files, with its `FK.` prefix. */
  title: string;
  icon: string;
  gmOnly?: boolean;
  /** The party window names the heroes whom it is about. */
  open(about?: readonly Actor[]): void;
}

/** A block that a chapter adds to its game's actor sheets. */
export interface SheetSection {
  slot: "status" | "main" | "actions" | "features" | "gear" | "notes" | "edit";
  /** The partial that draws it, with the view as its context. */
  partial: string;
  /** Null leaves it out. */
  view(actor: Actor, editing: boolean): object | null | Promise<object | null>;
  /** Run by elements with `data-action="section"`, by their `data-do`. */
  actions?: Record<string, (actor: Actor, target: HTMLElement, event: PointerEvent) => unknown>;
  /** Sees an item dropped on the sheet first, and gives true if it has dealt with it. */
  takesDrop?(actor: Actor, item: Item): Promise<boolean>;
}

/** A creature of several tokens, as an adventure places it. */
export interface Formation {
  key: string;
  /** `middle` is in pixels. Placing the same `id` again adds only what is missing. */
  place(scene: Scene, middle: { x: number; y: number }, options: { id: string; hidden: boolean }): Promise<void>;
}

/** One subject of a game's rules, with all that it adds to the system. A game is a list of them. */
export interface Chapter {
  actions?: ActionKind[];
  operations?: Operation[];
  tools?: MapTool[];
  sections?: SheetSection[];
  formations?: Formation[];
  /** A game has one. */
  commands?: Commands[];
  /** Runs only in a world of this game, once its script has arrived and Foundry's `setup` is over. That may be after `ready`. */
  start?(): void;
}
