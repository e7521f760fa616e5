import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Movement } from "./movements.ts";

/** How openly somebody wears their Origin. */
export const BEARINGS = ["plain", "declared", "concealed", "disguised"] as const;
export type Bearing = (typeof BEARINGS)[number];

/** Held by one who has read somebody's Origin. `other` is whose, and `detail` what they took it for. */
export const READ_ORIGIN = "readOrigin";

/** The listeners that a modifier to Charisma can be for. The stat `charisma.own` reaches the first. */
export const AUDIENCES = [
  "own",
  "neutral",
  "enemy",
  "known",
  "stranger",
  "proletarian",
  "bourgeois",
  "redOffice",
  "whiteOffice",
] as const;
export type Audience = (typeof AUDIENCES)[number];

export interface Person {
  movement: Movement | null;
  origin: string | null;
}

export interface Listener extends Person {
  /** Speaks for an office of their Movement. */
  official: boolean;
  /** Has the speaker's Origin right. */
  knows: boolean;
}

/** What a listener is to a speaker. What follows from an Origin waits until it is known. */
export function audiencesOf(speaker: Person, { movement, origin, official, knows }: Listener): Audience[] {
  const holds: Record<Audience, boolean> = {
    own: movement !== null && movement === speaker.movement,
    neutral: movement === null,
    enemy: movement !== null && movement !== speaker.movement,
    known: knows,
    stranger: knows && (origin === null || origin !== speaker.origin),
    proletarian: knows && origin === "proletarian",
    bourgeois: knows && origin === "bourgeois",
    redOffice: knows && official && movement === "red",
    whiteOffice: knows && official && movement === "white",
  };
  return AUDIENCES.filter((audience) => holds[audience]);
}

/** Every modifier to Charisma that depends on the listener, as a switch that is on for these audiences. */
export function audienceModifiers(bonuses: readonly Bonus[], present: readonly Audience[]): Modifier[] {
  return AUDIENCES.flatMap((audience) =>
    standing(bonuses, `charisma.${audience}`).map(({ key, label: name, value }) => {
      const label = say("modifier.when", { name, when: say(`odessa.audience.${audience}`) });
      return modifier(`audience.${key}`, value, { label, on: present.includes(audience) });
    }),
  );
}

/** Class Hatred is +2 against one Origin, or +1 against each of two. */
export function hatredOf(hated: readonly string[], origin: string | null): number {
  return origin !== null && hated.includes(origin) ? (hated.length === 1 ? 2 : 1) : 0;
}
