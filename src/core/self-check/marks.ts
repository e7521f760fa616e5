/** How the self-check's documents are told from the world's own, on every client and after a reload. */
import { CardModel } from "../models/card.ts";
import { storedValue } from "../platform/lookup.ts";
import { SYSTEM_ID } from "../system.ts";

export const STAGE_ID = "FkSelfCheckScene";

export const STAGE_PACK = "world.four-kingdoms-self-check";

/** On its folders, actors, macro and scene. It holds the id of the user who runs the check. */
export const MARK = `flags.${SYSTEM_ID}.selfCheck`;

/** On its scene: the id of the one that was active before it. */
export const FORMER_SCENE = `flags.${SYSTEM_ID}.formerScene`;

export const PLAYER_QUERY = "four-kingdoms.readBestiary";

/** Folders come last, so that they are removed empty. */
export function markedDocuments(): (Macro | Scene | Actor | Folder)[] {
  return [...game.macros, ...game.scenes, ...game.actors, ...game.folders].filter((each) => storedValue(each, MARK));
}

/** The rules post cards of their own about the stage's tokens, so a message is known by where it happens. */
export function isStaged({ speaker, system }: ChatMessage): boolean {
  return speaker.scene === STAGE_ID || (system instanceof CardModel && system.json.includes(`"Scene.${STAGE_ID}.`));
}

/** Another GM whose check is under way, as far as can be told. */
export function otherRunner(): User | undefined {
  const runners = markedDocuments().map((each) => storedValue(each, MARK));
  return game.users.find((user) => user.active && !user.isSelf && runners.includes(user.id));
}
