import * as z from "zod/mini";
import { EFFECT_TYPES, type Effect, PHASES, RECIPIENTS, SPANS, UPKEEPS } from "./power.ts";
import { areaSchema } from "../../../../core/rules/area.ts";

const text = z._default(z.string(), "");
const number = z._default(z.number(), 0);
const maybe = z._default(z.nullable(z.number()), null);
const flag = z._default(z.boolean(), false);
const texts = z._default(z.array(z.string()), []);

/** Reads an effect that was stored as JSON, filling in what it leaves out. */
export const effectSchema: z.ZodMiniType<Effect> = z.object({
  type: z.enum(EFFECT_TYPES),
  when: z._default(z.enum(PHASES), "cast"),
  on: z._default(z.enum(RECIPIENTS), "target"),
  dice: text,
  raiseDice: text,
  ignoresArmor: flag,
  key: text,
  lasts: z._default(z.enum(SPANS), "power"),
  traits: texts,
  value: number,
  raise: maybe,
  text,
  modifiers: z._default(z.array(z.object({ stat: z.string(), value: z.number(), raise: maybe, when: text })), []),
});

const runningSchema = z.object({
  name: text,
  img: text,
  text,
  /** The trait it was cast with, and how well. */
  trait: text,
  total: number,
  raise: flag,
  upkeep: z._default(z.enum(UPKEEPS), ""),
  /** For a maintained power: the seconds it lasts and those that a payment buys, their price, and its first round. */
  term: z._default(z.nullable(z.object({ seconds: number, period: number, cost: number, round: number })), null),
  /** It adds to another casting of itself. */
  stacks: flag,
  /** Where it lies on the map. */
  area: z._default(z.nullable(areaSchema), null),
  /** The trait or the weapon that the caster named. */
  chosen: text,
  modifiers: z._default(z.array(z.object({ stat: z.string(), value: z.number(), when: text })), []),
  /** The world time and the round at which it ends. */
  endsAt: maybe,
  endsInRound: maybe,
  endsWith: z._default(z.enum(["", "casterTurn", "shaken"]), ""),
  /** Rolls that shake it off, and what is added to them. */
  escape: texts,
  escapeModifier: number,
  /** They must beat the cast's total, and not just 4. */
  contested: flag,
  /** Rolls that the GM may ask of those who meet it. */
  tests: z._default(z.array(z.object({ trait: z.string(), modifier: z.number(), text })), []),
  /** What it does to whoever it strikes later, and the trait that avoids that. */
  later: z._default(z.array(effectSchema), []),
  avoid: text,
  /** It strikes its own bearer at the start of this many turns; 0 is without end. */
  pulses: maybe,
  /** Healing can purge it, if it comes in time. */
  ailment: flag,
  since: number,
  /** The UUIDs of items that go when it ends. */
  items: texts,
  /** For an area that can be moved: the item and form it was cast from. */
  origin: z._default(z.nullable(z.object({ item: z.string(), form: z.string(), area: z.nullable(areaSchema) })), null),
});

/** A power at work on somebody, as the detail of a condition's source keeps it. */
export type Running = z.infer<typeof runningSchema>;

export function running(parts: Partial<Running>): Running {
  return { ...runningSchema.parse({}), ...parts };
}

/** JSON of some schema; null for anything else, as an owner can store what they like on their actor. */
export function storedIn<Schema extends z.ZodMiniType>(schema: Schema, detail = ""): z.infer<Schema> | null {
  // Most actors have none, and a thrown error is slow.
  if (detail === "") return null;
  try {
    return z.safeParse(schema, JSON.parse(detail)).data ?? null;
  } catch {
    return null;
  }
}

export function runningIn(detail: string | undefined): Running | null {
  return storedIn(runningSchema, detail);
}

export const longCastSchema = z.object({
  name: z.string(),
  subject: z.string(),
  options: z.record(z.string(), z.string()),
  targets: z.array(z.string()),
  /** Turns still to be spent on it, the last of which rolls. */
  turns: z.number(),
  /** The round in which it was last worked on. */
  round: z.number(),
  /** The world time at which one that takes minutes or hours is ready. */
  readyAt: z.nullable(z.number()),
});

/** A power that is still being cast. */
export type LongCast = z.infer<typeof longCastSchema>;
