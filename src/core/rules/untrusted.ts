import * as z from "zod/mini";
import { MAX_DICE } from "./typed.ts";
import { MAX_EXTRA, MAX_EXTRA_TEXT, SCOPES } from "./modifiers.ts";
import { type Phrase, Refusal, say } from "./phrase.ts";

export const MAX_TARGETS = 100;
export const MAX_CORRECTION = 999;
const MAX_LIST = 1000;

const key = z.string().check(z.maxLength(300));
const whole = (min: number, max: number): z.ZodMiniNumber => z.int().check(z.minimum(min), z.maximum(max));
const list = <T extends z.ZodMiniType>(of: T, max: number): z.ZodMiniArray<T> => z.array(of).check(z.maxLength(max));

const extra = z.object({
  text: z.string().check(z.maxLength(MAX_EXTRA_TEXT)),
  value: whole(-MAX_EXTRA, MAX_EXTRA),
  scope: z.enum(SCOPES),
});
const adjustments = z.object({ switches: z.record(key, z.boolean()), extras: list(extra, MAX_LIST) });
const targets = list(key, MAX_TARGETS);
const rolledDie = z.object({ sides: z.int(), faces: list(z.int(), MAX_LIST) });
const dice = list(z.object({ slot: key, dice: list(rolledDie, 2 * MAX_DICE) }), MAX_LIST);

const answer = z.discriminatedUnion("type", [
  z.object({ type: z.literal("choose"), offer: key }),
  z.object({ type: z.literal("adjust"), adjustments }),
  z.object({ type: z.literal("retarget"), targets }),
  z.object({
    type: z.literal("correct"),
    target: key,
    values: list(z.object({ key, value: whole(0, MAX_CORRECTION) }), MAX_LIST),
  }),
  z.object({ type: z.enum(["undo", "apply", "reveal"]) }),
]);

/** A change to a card that a user may ask for. */
export type Answer = z.infer<typeof answer>;

export const answerRequest = z.object({ card: key, answer, dice });

/** All that is believed of a card last written by a player: what they meant, rolled and chose. */
export const claimedRecord = z.object({
  intent: z.object({ kind: key, actor: key, subject: key, options: z.record(key, key), adjustments, targets }),
  dice,
  choices: list(z.object({ offer: key }), MAX_LIST),
  status: key,
});

/** Reads data that came from another client. */
export function parsed<T extends z.ZodMiniType>(schema: T, data: unknown): z.infer<T> {
  const result = z.safeParse(schema, data);
  if (!result.success) throw new Refusal("malformed");
  return result.data;
}

const phrase: z.ZodMiniType<Phrase> = z.lazy(() =>
  z.union([z.string(), z.object({ key, data: z.optional(z.record(key, z.union([z.number(), phrase]))) })]),
);

/** A phrase that was stored as JSON. */
export function parsedPhrase(json: string): Phrase {
  try {
    return parsed(phrase, JSON.parse(json));
  } catch {
    return say("refusal.malformed");
  }
}
