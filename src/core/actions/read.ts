import { allGames, gameParts } from "../games.ts";
import { noAdjustments } from "../rules/modifiers.ts";
import { Refusal } from "../rules/phrase.ts";
import type { ActionRecord, Intent, Status, Target } from "../rules/record.ts";
import { MAX_TARGETS } from "../rules/untrusted.ts";
import { SYSTEM_ID } from "../system.ts";
import { handover } from "./handover.ts";
import type { ActionKind, Situation } from "./kind.ts";
import { controls, subjectOf } from "./subjects.ts";

export function findKind(key: string): ActionKind | undefined {
  const kinds: ActionKind[] = [handover, ...gameParts("actions", allGames())];
  return kinds.find((each) => each.key === key);
}

export function kindOf(key: string): ActionKind {
  const kind = findKind(key);
  if (!kind) throw new Refusal("malformed");
  return kind;
}

export function intentOf(kind: string, actor: string, rest: Partial<Intent> = {}): Intent {
  return { kind, actor, subject: "", options: {}, adjustments: noAdjustments(), targets: [], ...rest };
}

/** The world as it stands for an intent, if `user` may act on it. */
export function situationOf(id: string, intent: Intent, user: User): Situation {
  if (kindOf(intent.kind).gmOnly && !user.isGM) throw new Refusal("notAllowed");
  const actor = subjectOf(intent.actor);
  if (!controls(user, actor.party.uuid)) throw new Refusal("notYours", { name: actor.party.name });
  if (intent.targets.length > MAX_TARGETS) throw new Refusal("tooManyTargets", { max: MAX_TARGETS });
  const targets = intent.targets.map(subjectOf);
  if (!user.isGM && targets.some((target) => target.token?.hidden)) throw new Refusal("gone");
  return { id, intent, actor, targets };
}

export function targetsOf(situation: Situation, check: unknown): Target<unknown>[] {
  const targets = kindOf(situation.intent.kind).readTargets?.(situation, check) ?? [];
  // Two tokens of one linked actor are one victim.
  return targets.filter(({ party }, index) => targets.findIndex((each) => each.party.uuid === party.uuid) === index);
}

export function needsConfirming({ targets }: Pick<ActionRecord, "targets">): boolean {
  return targets.length > 0 && game.settings.get(SYSTEM_ID, "confirmResults");
}

function recordOf(situation: Situation, user: User, hidden: boolean): ActionRecord {
  const { id, intent } = situation;
  const reading = kindOf(intent.kind).read(situation);
  const targets = targetsOf(situation, reading.check);
  const unconfirmed = kindOf(intent.kind).asksGm && !user.isGM;
  const status: Status = hidden || unconfirmed || needsConfirming({ targets }) ? "held" : "live";
  return {
    ...reading,
    id,
    intent,
    actor: situation.actor.party,
    targets,
    dice: [],
    choices: [],
    corrections: [],
    status,
  };
}

/** Freezes what the rules read from the actor and the targets into a record that has no dice yet. */
export function readAction(id: string, intent: Intent, user: User, hidden = false): ActionRecord {
  return recordOf(situationOf(id, intent, user), user, hidden);
}

/** Enough of a record for the chance on a button, which is worked out at every redraw. */
export function readGlance(intent: Intent): ActionRecord {
  return recordOf({ ...situationOf("", intent, game.user), glance: true }, game.user, false);
}
