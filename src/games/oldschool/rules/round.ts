import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Place } from "./order.ts";
import { UNARMED } from "./loadout.ts";

export const SIDES = ["party", "enemies"] as const;
export type Side = (typeof SIDES)[number];

export const PHASES = ["declare", "resolve"] as const;

export const ROUND_ACTIONS = ["attack", "cast", "stunt", "use", "chore", "move", "draw", "other", "wait"] as const;
export type RoundAction = (typeof ROUND_ACTIONS)[number];

/** Small jobs that take a round. */
export const CHORES = ["reload", "pickUp", "standUp", "breakFree", "bandage"] as const;
export type Chore = (typeof CHORES)[number];

/** The stunts that have rules of their own. Any other is `free`, and the GM sets its number. */
export const STUNTS = ["disarm", "trip", "grapple", "dazzle", "shield", "free"] as const;
export type Stunt = (typeof STUNTS)[number];

/** Compass points, clockwise from east as the map's y runs down. */
export const BEARINGS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"] as const;

export const MAX_NOTE = 200;

/** What somebody means to do. */
export interface Plan {
  action: RoundAction;
  /** An item's id, a stunt, a chore, or which way to move. */
  subject: string;
  /** The UUID of a token, or of an actor that has none. */
  target: string;
  note: string;
  options: { key: string; value: string }[];
  /** The keys of the situational modifiers switched on. */
  switches: string[];
}

export interface Declaration extends Plan {
  /** The combatant's id. */
  fighter: string;
  /** The id of the user who declared it. */
  by: string;
  /** The names of the subject and the target, which may be gone by the time this is shown. */
  name: string;
  targetName: string;
}

export const SPOILERS = [
  "cancelled",
  "down",
  "stunned",
  "disarmed",
  "gone",
  "targetDead",
  "tooFar",
  "tooClose",
  "unloaded",
  "restrained",
  "noRoom",
  "impossible",
] as const;
export type Spoiler = (typeof SPOILERS)[number];

export const OUTCOMES = ["pending", "done", "byHand", ...SPOILERS] as const;

/** A declaration once it is revealed. */
export interface Entry extends Declaration, Place {
  outcome: (typeof OUTCOMES)[number];
  cancelled: boolean;
  /** The target number that the GM gave a free-form stunt; null until it is approved. */
  difficulty: number | null;
  /** Hit points lost before this round. */
  lost: number;
  card: string;
  /** Where a token stood before its move, for taking that back. */
  from: number[];
  /** How each item was carried before a draw changed that, for the same reason. */
  carried: { item: string; carry: string }[];
}

export function planOf(action: RoundAction, rest: Partial<Plan> = {}): Plan {
  return { action, subject: "", target: "", note: "", options: [], switches: [], ...rest };
}

export function optionOf({ options }: Pick<Plan, "options">, key: string): string {
  return options.find((each) => each.key === key)?.value ?? "";
}

export function needsApproval(entry: Entry): boolean {
  return entry.action === "stunt" && entry.subject === "free" && entry.difficulty === null && !entry.cancelled;
}

/** Those who act next: every pending entry of the first rank that has one. */
export function nextGroup(entries: readonly Entry[]): Entry[] {
  const rank = entries.find(({ outcome }) => outcome === "pending")?.rank;
  return entries.filter((entry) => entry.rank === rank && entry.outcome === "pending");
}

export function lastGroup(entries: readonly Entry[]): Entry[] {
  const rank = entries.findLast(({ outcome }) => outcome !== "pending")?.rank;
  return entries.filter((entry) => entry.rank === rank && entry.outcome !== "pending");
}

/** How things stand as an action's moment comes. */
export type Obstacles = Partial<Record<Spoiler, boolean>>;

/** The weightiest reason that an action comes to nothing. Merely having been hit first is none. */
export function spoilerAmong(obstacles: Obstacles): Spoiler | undefined {
  return SPOILERS.find((key) => obstacles[key]);
}

export interface Viewer {
  id: string;
  isGM: boolean;
  /** The sides on which they own a fighter. */
  sides: readonly Side[];
}

/** Before the reveal a player sees their own side, and the GM sees the players' only once the foes are committed. */
export function maySee(
  viewer: Viewer,
  declared: { by: string; side: Side; playersOwn: boolean },
  committed: boolean,
): boolean {
  if (declared.by === viewer.id) return true;
  return viewer.isGM ? committed || !declared.playersOwn : viewer.sides.includes(declared.side);
}

type Told = Omit<Declaration, "fighter" | "by" | "name"> & { name: Phrase };

function deedText(declared: Told): Phrase {
  const { action, subject, note } = declared;
  const name = subject === UNARMED ? say("oldschool.unarmed") : declared.name;
  const mode = optionOf(declared, "mode");
  if (action === "attack")
    return say(`oldschool.plan.${mode === "thrown" || mode === "both" ? mode : "attack"}`, { name });
  if (action === "stunt")
    return subject === "free" ? say("oldschool.plan.stunt", { note }) : say(`oldschool.stunt.${subject}.name`);
  if (action === "chore") return say(`oldschool.chore.${subject}`);
  if (action === "move") return say(`oldschool.way.${subject}`);
  return action === "other" ? note : say(`oldschool.plan.${action}`, { name });
}

/** A declaration in words. */
export function planText(declared: Told): Phrase {
  const deed = deedText(declared);
  return declared.targetName ? say("oldschool.plan.at", { deed, target: declared.targetName }) : deed;
}
