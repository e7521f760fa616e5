import { EVERYONE } from "../platform/audience.ts";
import { type Adjustments, MAX_EXTRA, type Modifier, modifier, noAdjustments } from "../rules/modifiers.ts";
import type { FollowUp } from "../rules/outcome.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import type { Intent, Target } from "../rules/record.ts";
import { type Judge, type RequestCheck, requestRules } from "../rules/roll-request.ts";
import { readNumber } from "../rules/typed.ts";
import { parsedPhrase } from "../rules/untrusted.ts";
import { iconPath } from "../system.ts";
import { act } from "./act.ts";
import type { ActionKind } from "./kind.ts";
import { intentOf } from "./read.ts";
import type { Subject } from "./subjects.ts";

export const MAX_REASON = 200;
export const MODIFIER_LIMITS = { min: -MAX_EXTRA, max: MAX_EXTRA, integer: true };

/** The rolls that a game lets one ask for. */
export interface RollList {
  /** Those that this character can make, by a key that means the same for everyone. */
  rollsOf(subject: Subject): { value: string; label: Phrase }[];
  difficulty: { usual: number; min: number; max: number };
}

/** All that a game supplies to have roll requests. */
export interface Requestable<Roll> extends RollList, Judge<Roll> {
  key: string;
  read(subjects: Subject[], roll: string, modifiers: Modifier[]): Target<Roll>[];
}

export interface RollRequest {
  roll: string;
  /** UUIDs of tokens or actors. */
  targets: string[];
  difficulty?: number;
  modifier?: number;
  reason?: Phrase;
}

export function requestOptions({ difficulty, modifier: shift, reason = "" }: RollRequest): Intent["options"] {
  // Options are plain text, so a reason in the system's own words goes as JSON, for each reader to translate.
  const why: Intent["options"] = typeof reason === "string" ? { reason } : { reasonPhrase: JSON.stringify(reason) };
  return { difficulty: String(difficulty ?? ""), modifier: String(shift ?? ""), ...why };
}

/** The terms of a request, from options that anybody may have written. */
export function termsOf({ options }: Intent, list: RollList): RequestCheck & { modifiers: Modifier[] } {
  const { difficulty, modifier: shift, reason = "", reasonPhrase } = options;
  if (reason.length > MAX_REASON) throw new Refusal("tooLong", { max: MAX_REASON });
  const value = shift ? readNumber(shift, MODIFIER_LIMITS) : 0;
  return {
    difficulty: difficulty ? readNumber(difficulty, { ...list.difficulty, integer: true }) : list.difficulty.usual,
    reason: reasonPhrase ? parsedPhrase(reasonPhrase) : reason,
    modifiers: value === 0 ? [] : [modifier("requested", value)],
  };
}

export function rollLabel(list: RollList, subject: Subject, roll: string): Phrase {
  const found = list.rollsOf(subject).find(({ value }) => value === roll);
  if (!found) throw new Refusal("noSuchRoll", { name: subject.party.name });
  return found.label;
}

export function requestKind<Roll>(
  rolls: Requestable<Roll>,
  title = (roll: Phrase): Phrase => say("request.card", { roll }),
): ActionKind<RequestCheck, Roll> {
  return {
    ...requestRules(rolls),
    key: rolls.key,
    gmOnly: true,
    read({ intent, targets }) {
      const [label] = targets.map((target) => rollLabel(rolls, target, intent.subject));
      if (!label) throw new Refusal("nobodyPicked");
      const { difficulty, reason } = termsOf(intent, rolls);
      const img = iconPath("rolling-dices");
      return { title: title(label), img, item: null, check: { difficulty, reason }, prices: [], warnings: [] };
    },
    readTargets: ({ intent, targets }) => rolls.read(targets, intent.subject, termsOf(intent, rolls).modifiers),
  };
}

/** A request as a section's follow-up. `kind` is the key of the game's kind of request. */
export function requestFollowUp(kind: string, request: RollRequest): Required<FollowUp> {
  const { roll, targets } = request;
  return { kind, actor: targets[0] ?? "", subject: roll, options: requestOptions(request), targets };
}

/** Posts a request, on a GM's client. It is public whatever the chat's mode, as those asked must see it. */
export function requestRoll(kind: string, request: RollRequest, switches: Adjustments["switches"] = {}): Promise<void> {
  const { actor, subject, options, targets } = requestFollowUp(kind, request);
  const adjustments = { ...noAdjustments(), switches };
  return act(intentOf(kind, actor, { subject, options, targets, adjustments }), { audience: EVERYONE });
}
