/** Whom a macro or a link means. */
import { type Subject, findSubject, referenceTo, subjectOf } from "../actions/subjects.ts";
import { worldActor } from "../platform/lookup.ts";
import { selectedTokens, viewedScene } from "../platform/map.ts";
import { Refusal } from "../rules/phrase.ts";
import { mistake } from "../rules/terms.ts";

function uuidOf(caller: string, name: string, given: unknown): string {
  const document: unknown = typeof given === "object" && given && "document" in given ? given.document : given;
  if (document instanceof Actor || document instanceof TokenDocument) return document.uuid;
  if (typeof given === "string" && /^(Actor|Scene|Compendium)\./.test(given)) return given;
  throw mistake(caller, name, "an actor, a token or the UUID of one", given);
}

/** An actor whose tokens are copies stands for the selected one, or its only one: the mould itself is never meant. */
function standIn(uuid: string): string {
  const actor = worldActor(uuid);
  if (!actor) return uuid;
  const isCopy = (token: TokenDocument): boolean => !token.actorLink && token.actorId === actor.id;
  if (actor.isToken || actor.prototypeToken.actorLink) return referenceTo(actor);
  const selected = selectedTokens().filter(isCopy);
  const copies = selected.length > 0 ? selected : (viewedScene()?.tokens.filter(isCopy) ?? []);
  if (copies.length > 1) throw new Refusal("whichCopy", { name: actor.name });
  return copies[0]?.uuid ?? referenceTo(actor);
}

export function oneOf(caller: string, given: unknown): { uuid: string; subject: Subject } {
  const uuid = standIn(uuidOf(caller, "actor", given));
  return { uuid, subject: subjectOf(uuid) };
}

/** From one, or from any list or set of them. */
export function allOf(caller: string, given: unknown): string[] {
  const list: unknown[] = given instanceof Set ? [...given] : Array.isArray(given) ? given : [given];
  return [...new Set(list.map((each) => standIn(uuidOf(caller, "each of targets", each))))];
}

export function withSheets(tokens: readonly TokenDocument[]): string[] {
  return tokens.map(({ uuid }) => uuid).filter(findSubject);
}

/** A player's selected tokens, or else their character, or else the one actor that they own. */
export function ownCharacters(): string[] {
  const selected = withSheets(selectedTokens());
  if (selected.length > 0) return selected;
  const owned = game.actors.filter((actor) => actor.isOwner && findSubject(actor.uuid) !== null);
  const actor = game.user.character ?? (owned.length === 1 ? owned[0] : undefined);
  if (!actor) throw new Refusal("noCharacter");
  return [standIn(actor.uuid)];
}
