/** Puts bestiary creatures on the map. No card can make a token, so the writer does it once the card is settled. */
import { afterSettling } from "./actions/settled-cards.ts";
import { findSubject } from "./actions/subjects.ts";
import { packDocuments } from "./packs.ts";
import { type Data, createOnScene, updateDocument } from "./platform/casts.ts";
import { levelFor } from "./platform/levels.ts";
import { fightOf, modelOf, storedValue } from "./platform/lookup.ts";
import { footprintOf } from "./platform/map.ts";
import { derivedId } from "./rules/ids.ts";
import { Refusal } from "./rules/phrase.ts";
import type { ActionRecord } from "./rules/record.ts";
import { SYSTEM_ID } from "./system.ts";
import { ActorModel } from "./models/actor.ts";
import { freePlace } from "./rules/places.ts";

const SUMMONED_BY = `flags.${SYSTEM_ID}.summonedBy`;

export interface Summons {
  /** The UUID of the actor or token that they appear next to. */
  near: string;
  /** A bestiary key for each creature. */
  keys: string[];
  friendly?: boolean;
  elevation?: number;
  /** Changes to its numbers. */
  system?: Data;
}

export async function bestiaryEntries<Model>(model: abstract new (...args: never[]) => Model): Promise<Model[]> {
  const documents = await packDocuments("bestiary");
  return documents.flatMap((each) => (each instanceof Actor && modelOf(each, model)) || []);
}

/** The world's copy of a bestiary entry, imported now if it has none. For a GM. */
export async function importedCreature(key: string): Promise<Actor> {
  const entry = (await bestiaryEntries(ActorModel)).find((each) => each.key === key)?.parent;
  if (!entry) throw new Refusal("noSuchCreature", { key });
  const isCopy = (actor: Actor): boolean =>
    actor._stats.compendiumSource === entry.uuid && !actor.prototypeToken.actorLink;
  const actor =
    game.actors.find(isCopy) ??
    (await Actor.implementation.create(game.actors.fromCompendium(entry, { keepId: false, clearFolder: true })));
  if (!actor) throw new Refusal("noSuchCreature", { key });
  return actor;
}

/** `data` overrides the prototype token; its `x` and `y` are in pixels. */
export async function placeCreature(actor: Actor, scene: Scene, id: string, data: Data): Promise<void> {
  const token = await actor.getTokenDocument({}, { parent: scene });
  const placed = foundry.utils.mergeObject(token.toObject(), { ...levelFor(scene), ...data });
  await createOnScene(scene, "Token", { ...placed, _id: id });
}

async function summon(
  card: string,
  id: string,
  key: string,
  { near, friendly, elevation = 0, system }: Summons,
): Promise<void> {
  const centre = findSubject(near)?.token;
  const scene = centre?.parent;
  if (!centre || !scene || scene.tokens.has(id)) return;
  const actor = await importedCreature(key);
  const { width, height } = actor.prototypeToken;
  const from = footprintOf(centre, scene);
  const taken = scene.tokens.map((token) => footprintOf(token, scene));
  const { x, y } = freePlace(from, { x: from.x, y: from.y + from.height, width, height }, taken);
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  await placeCreature(actor, scene, id, {
    x: Math.round(x * scene.grid.size),
    y: Math.round(y * scene.grid.size),
    elevation,
    ...levelFor(scene, centre),
    disposition: friendly ? FRIENDLY : HOSTILE,
    [SUMMONED_BY]: card,
  });
  const placed = scene.tokens.get(id)?.actor;
  if (placed && system) await updateDocument(placed, { system });
  const fighter = { tokenId: id, sceneId: scene.id, actorId: actor.id };
  await (centre.actor && fightOf(centre.actor))?.createEmbeddedDocuments("Combatant", [fighter]);
}

/** The id of the card that put a token on the map, if one did. */
export function summonerOf(token: TokenDocument): string | null {
  const card = storedValue(token, SUMMONED_BY);
  return typeof card === "string" ? card : null;
}

/** Makes the map agree with what a card summons. For the writer, inside `inOrder`. */
export async function bring(card: string, summons: Summons | null): Promise<void> {
  const wanted = new Map(summons?.keys.map((key, index) => [derivedId("summons", card, String(index), key), key]));
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  for (const token of tokens) if (summonerOf(token) === card && !wanted.has(token.id ?? "")) await token.delete();
  for (const [id, key] of wanted) if (summons) await summon(card, id, key, summons);
}

/** Called from a chapter's `start`. The creatures come when a card of this kind takes effect, and go if it is undone. */
export function summonsWith(kind: string, summonsOf: (record: ActionRecord) => Summons | null): void {
  afterSettling(kind, (record) => bring(record.id, record.status === "live" ? summonsOf(record) : null));
}
