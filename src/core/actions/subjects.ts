import { ActorModel } from "../models/actor.ts";
import { StashModel } from "../models/stash.ts";
import { modelOf, worldActor, worldDocument } from "../platform/lookup.ts";
import { isSeen, selectedTokens, viewedScene } from "../platform/map.ts";
import { Refusal } from "../rules/phrase.ts";
import type { Party } from "../rules/record.ts";

/** Somebody who acts or is acted on, live: an actor, and its token where it has one. */
export interface Subject<Model extends ActorModel = ActorModel> {
  actor: Actor;
  model: Model;
  token: TokenDocument | null;
  party: Party;
}

/** The token that stands for a linked actor on the scene being played. */
function linkedToken(actor: Actor): TokenDocument | null {
  return game.scenes.active?.tokens.find((token) => token.actorLink && token.actorId === actor.id) ?? null;
}

/** From the UUID of a token or an actor. */
export function findSubject(uuid: string): Subject | null {
  const document = worldDocument(uuid);
  const placed = document instanceof TokenDocument ? document : null;
  const actor: Actor | null = placed ? placed.actor : worldActor(uuid);
  const model = modelOf(actor, ActorModel);
  if (!actor || !model) return null;
  const token = placed ?? actor.token ?? linkedToken(actor);
  const secret = model.secret || Boolean(token?.hidden);
  const party: Party = { uuid: actor.uuid, name: token?.name || actor.name, img: actor.img ?? "", secret };
  if (token?.hidden) party.hidden = true;
  return { actor, model, token, party };
}

export function subjectOf(uuid: string): Subject {
  const subject = findSubject(uuid);
  if (!subject) throw new Refusal(uuid.startsWith("Compendium.") ? "inPack" : "gone");
  return subject;
}

/** The same subject, known to be of one game. */
export function narrowed<Model extends ActorModel>(
  subject: Subject,
  model: abstract new (...args: never[]) => Model,
): Subject<Model> {
  if (!(subject.model instanceof model)) throw new Refusal("otherGame", { name: subject.party.name });
  return { ...subject, model: subject.model };
}

/** What an intent calls an actor by: the token it acts from, if it stands on the map. */
export function referenceTo(actor: Actor): string {
  const tokens = [...selectedTokens(), ...(viewedScene()?.tokens ?? [])];
  const token = actor.token ?? tokens.find((each) => each.actorLink && each.actorId === actor.id);
  return actor.pack ? actor.uuid : (token ?? actor).uuid;
}

export function controls(user: User, actorUuid: string): boolean {
  return user.isGM || Boolean(worldActor(actorUuid)?.testUserPermission(user, "OWNER"));
}

export function seesNumbersOf(user: User, party: Party): boolean {
  return !party.secret || controls(user, party.uuid);
}

/** Whether a card must keep somebody from this user: as their token is now, or as it was if it is gone. */
export function isUnseen({ uuid, hidden }: Party): boolean {
  if (game.user.isGM) return false;
  const token = findSubject(uuid)?.token;
  return token ? token.hidden : hidden === true && !controls(game.user, uuid);
}

/** Whom this user can pick from a list: the tokens they can see, and the actors that need none. */
export function pickableSubjects(): { uuid: string; subject: Subject }[] {
  const tokens = viewedScene()?.tokens.filter(isSeen) ?? [];
  const offMap = game.actors.filter(
    (actor) => (actor.hasPlayerOwner || actor.visible) && !tokens.some((token) => token.actorId === actor.id),
  );
  return [...tokens, ...offMap].flatMap(({ uuid }) => {
    const subject = findSubject(uuid);
    return subject && !(subject.model instanceof StashModel) ? [{ uuid, subject }] : [];
  });
}
