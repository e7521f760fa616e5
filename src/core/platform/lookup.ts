import { Refusal } from "../rules/phrase.ts";

/** A document of this world, or null: for a deleted one, a pack entry or a malformed UUID alike. */
export function worldDocument(uuid: string): unknown {
  if (!/^(Actor|Item|Scene)(\.\w+)+$/.test(uuid)) return null;
  try {
    return fromUuidSync(uuid) ?? null;
  } catch {
    return null;
  }
}

/** An actor or item can be deleted while a dialog about it is open, and Foundry would answer with only its id. */
export function requireInWorld(document: unknown): void {
  if (!(document instanceof Actor || document instanceof Item) || document.pack) return;
  if (!worldDocument(document.uuid)) throw new Refusal(document instanceof Actor ? "gone" : "itemGone");
}

export function worldActor(uuid: string): Actor | null {
  const document = worldDocument(uuid);
  return document instanceof Actor ? document : null;
}

/** A stored value, untouched by effects and derived data. */
export function storedValue(document: foundry.abstract.Document.Any, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

export function storedNumber(document: foundry.abstract.Document.Any, path: string): number {
  const value = storedValue(document, path);
  return typeof value === "number" ? value : 0;
}

/** A document's data model, if it is of the given class. Narrowing `system` in place would lose its parent's type. */
export function modelOf<Model>(
  document: { system: unknown } | null | undefined,
  model: abstract new (...args: never[]) => Model,
): Model | null {
  return document?.system instanceof model ? document.system : null;
}

/** The world's actors, and those of its unlinked tokens. */
export function everyActor(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])];
}

export function fightOf({ uuid }: Actor): Combat | undefined {
  return game.combats.find((combat) => combat.started && combat.combatants.some(({ actor }) => actor?.uuid === uuid));
}

export function changeable(uuid: string): Actor | Item | null {
  const document = worldDocument(uuid);
  return document instanceof Actor || document instanceof Item ? document : null;
}
