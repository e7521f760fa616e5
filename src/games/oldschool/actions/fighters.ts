import type { Situation } from "../../../core/actions/kind.ts";
import { type Subject, findSubject, narrowed } from "../../../core/actions/subjects.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { OldSchoolActorModel } from "../models/actor.ts";
import { fightOf, sideOfSubject } from "../models/round.ts";
import { bySave } from "../rules/abilities.ts";
import { type Reach, reachProblem } from "../rules/blow.ts";
import { ASLEEP, BLEEDING, CHARMED, FLEEING, HEALED, STUNNED, TENDED } from "../rules/conditions.ts";
import type { Roller } from "../rules/d20.ts";
import type { Victim } from "../rules/harm.ts";
import { DAMAGE_TYPES } from "../rules/stats.ts";

export type Fighter = Subject<OldSchoolActorModel>;

export function fighter(subject: Subject): Fighter {
  return narrowed(subject, OldSchoolActorModel);
}

/** From the UUID of a token or an actor; null if it is gone, or of another game. */
export function findFighter(uuid: string): Fighter | null {
  const subject = findSubject(uuid);
  return subject?.model instanceof OldSchoolActorModel ? fighter(subject) : null;
}

export function referenceOf({ token, actor }: Subject): string {
  return (token ?? actor).uuid;
}

/** Null with no map to go by. */
export function hexesBetween(from: Subject, to: Subject): number | null {
  return from.party.uuid === to.party.uuid ? 0 : cellsBetween(from.token, to.token);
}

/** Those of the other side who are still on their feet. With no map, nobody is known to be near. */
export function enemiesWithin(of: Subject, hexes: number): Fighter[] {
  const others = (of.token?.parent?.tokens.contents ?? []).filter(
    (token) => (cellsBetween(of.token, token) ?? Infinity) <= hexes,
  );
  return others
    .flatMap((token) => (token.hidden ? [] : (findFighter(token.uuid) ?? [])))
    .filter((other) => !other.model.helpless && sideOfSubject(other) !== sideOfSubject(of));
}

export function rollerOf({ party, model }: Fighter): Roller {
  return { uuid: party.uuid, name: party.name, favour: model.hasFavour };
}

export function victimOf(subject: Fighter): Victim {
  const { model, actor } = subject;
  // Harm outside a fight is a new accident, after which healing works again.
  const ended = [ASLEEP, ...(fightOf(actor) ? [] : [HEALED, TENDED])];
  return {
    ...rollerOf(subject),
    points: model.hp.value,
    lowest: model.lowestHitPoints,
    lost: model.damage,
    dead: model.dead,
    invulnerable: model.invulnerable,
    scores: model.scores,
    resists: Object.fromEntries(DAMAGE_TYPES.map((type) => [type, model.bonusTo(`resist.${type}`)])),
    saves: bySave((save) => model.abilityRoll(save)),
    woken: ended.filter((key) => model.has(key)).map((key) => model.lifting(key)),
    staunched: model.has(BLEEDING) ? model.lifting(BLEEDING) : null,
    helped: [HEALED, TENDED].filter((key) => model.has(key)),
  };
}

/** The latest round revealed in the actor's fight, from which effects count their rounds. */
export function roundNow({ actor }: Subject): number {
  return fightOf(actor)?.now ?? 0;
}

/** Whether the round posted this action, having judged already that it can happen. */
export function isInRound({ intent }: Situation): boolean {
  return intent.options.round !== undefined;
}

/**
 * The round posts all the cards of one instant before any is applied, so none suffers a penalty that another gives.
 * Only a victim's state is taken afresh, or the second of two blows would not know that it kills.
 */
export function atOneInstant<Check, Defence extends { victim: Victim }>(
  first: ActionRecord<Check, Defence>,
  fresh: ActionRecord<Check, Defence>,
): ActionRecord<Check, Defence> {
  if (fresh.intent.options.round === undefined) return fresh;
  const targets = fresh.targets.map((now) => {
    const { defence } = first.targets.find(({ party }) => party.uuid === now.party.uuid) ?? now;
    return { ...now, defence: { ...defence, victim: { ...now.defence.victim, saves: defence.victim.saves } } };
  });
  return { ...fresh, check: first.check, targets };
}

/** In a round, others wait while a player thinks over a reroll. */
export function isAwaited(situation: Situation): boolean {
  return isInRound(situation) && situation.actor.actor.hasPlayerOwner;
}

export function actorWarnings(situation: Situation): Phrase[] {
  const { model, party } = fighter(situation.actor);
  const hindrances = model.conditions.filter(({ key, down }) => down || key === STUNNED || key === FLEEING);
  if (isInRound(situation)) return [];
  return hindrances.map(({ key }) =>
    say("oldschool.warning.cannotAct", { name: party.name, condition: say(`condition.${key}`) }),
  );
}

export function targetWarnings(situation: Situation, target: Fighter, reach: Reach): Phrase[] {
  const hexes = hexesBetween(situation.actor, target);
  const problem = isInRound(situation) ? null : reachProblem(reach, hexes);
  const charmed = fighter(situation.actor)
    .model.holdingsOf(CHARMED)
    .some(({ other }) => other === target.party.uuid);
  return [
    ...(problem ? [say(`oldschool.warning.${problem}`, { hexes: hexes ?? 0, max: reach.max })] : []),
    ...reasonIf(charmed, say("oldschool.warning.charmed")),
  ];
}
