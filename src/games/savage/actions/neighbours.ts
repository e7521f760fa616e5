import { type Subject, findSubject } from "../../../core/actions/subjects.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { SavageActorModel } from "../models/actor.ts";

export type Fighter = Subject<SavageActorModel>;

export function isFriendly({ actor, token }: Subject): boolean {
  return actor.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

export function sameSide(a: Subject, b: Subject): boolean {
  return isFriendly(a) === isFriendly(b);
}

export function fightersOn(tokens: readonly TokenDocument[]): Fighter[] {
  return tokens.flatMap(({ uuid }) => {
    const subject = findSubject(uuid);
    return subject?.model instanceof SavageActorModel ? [{ ...subject, model: subject.model }] : [];
  });
}

/** Everyone in plain sight and on their feet in the cells next to a creature, or within more of them. */
export function neighboursOf({ token }: Subject, cells = 1): Fighter[] {
  const near = token?.parent?.tokens.filter(
    (each) => each !== token && !each.hidden && (cellsBetween(token, each) ?? Infinity) <= cells,
  );
  return fightersOn(near ?? []).filter(({ model }) => !model.helpless && !model.bystander);
}

export function alliesNear(subject: Subject, cells: number): Fighter[] {
  return neighboursOf(subject, cells).filter((each) => each.actor !== subject.actor && sameSide(each, subject));
}
