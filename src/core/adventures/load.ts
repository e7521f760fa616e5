/** Puts the starter adventure into the world. Every id is derived, so a second run finds the first one's work. */
import type { GameDefinition } from "../game-definition.ts";
import { contentLanguage, gameParts } from "../games.ts";
import { createItem, createJournal, createScene, fetchedAdventure, updateDocument } from "../platform/casts.ts";
import { storedValue } from "../platform/lookup.ts";
import { backgroundData, showScene } from "../platform/scenes.ts";
import { dealHeroes, readyHero } from "../ready-heroes.ts";
import { derivedId } from "../rules/ids.ts";
import { Refusal } from "../rules/phrase.ts";
import { importedCreature, placeCreature } from "../summons.ts";
import { SYSTEM_ID } from "../system.ts";
import { type Adventure, type Gift, type Piece, adventureFile } from "./adventure.ts";

/** On the scene until its last token stands. After that, a missing token is one that the GM took away. */
const UNFINISHED = `flags.${SYSTEM_ID}.unfinished`;

async function fetchAdventure({ key }: GameDefinition): Promise<Adventure> {
  const file = `systems/${SYSTEM_ID}/${adventureFile(key, contentLanguage())}`;
  const response = await fetch(file).catch(() => null);
  if (!response?.ok) throw new Refusal("noAdventure", { file });
  return fetchedAdventure(await response.json());
}

async function give(hero: Actor, { uuid, system }: Gift): Promise<void> {
  const id = derivedId("adventure", uuid);
  const entry: unknown = await fromUuid(uuid);
  if (!(entry instanceof Item) || hero.items.has(id)) return;
  const data = game.items.fromCompendium(entry, { keepId: false, clearFolder: true });
  await createItem(hero, { ...data, _id: id, system: { ...data.system, ...system } });
}

async function place(played: GameDefinition, scene: Scene, piece: Piece, id: string): Promise<void> {
  const { key, hidden } = piece;
  const corner = scene.grid.getTopLeftPoint({ i: piece.row, j: piece.column });
  const at = { x: Math.round(corner.x), y: Math.round(corner.y) };
  if (piece.kind === "formation") {
    const formation = gameParts("formations").find((each) => each.key === key);
    if (!formation) throw new Refusal("noSuchCreature", { key });
    return formation.place(scene, at, { id, hidden });
  }
  if (scene.tokens.has(id)) return;
  const actor = await (piece.kind === "hero" ? readyHero(played, contentLanguage(), key) : importedCreature(key));
  for (const gift of piece.kind === "hero" ? piece.given : []) await give(actor, gift);
  await placeCreature(actor, scene, id, { ...at, hidden });
}

function sceneData({ grid }: GameDefinition, { map }: Adventure): Record<string, unknown> {
  const { name, src, width, height } = map;
  return {
    name,
    width,
    height,
    padding: 0,
    grid: { ...grid, size: map.cell },
    ...backgroundData(name, src, map.color),
    thumb: src,
    // The map has no walls or lights, so sight would only leave the players in the dark.
    tokenVision: false,
    active: false,
    [UNFINISHED]: true,
  };
}

/** For a GM, in a world of that game. With `deal`, players who have no character get the adventure's heroes. */
export async function loadAdventure(played: GameDefinition, deal: boolean): Promise<void> {
  const adventure = await fetchAdventure(played);
  const idOf = (part: string): string => derivedId("adventure", played.key, part);
  const page = { ...adventure.brief, _id: idOf("page") };
  const brief =
    game.journal.get(idOf("brief")) ??
    (await createJournal({ _id: idOf("brief"), name: adventure.brief.name, pages: [page] }));
  const scene =
    game.scenes.get(idOf("scene")) ??
    (await createScene({ _id: idOf("scene"), ...sceneData(played, adventure), journal: idOf("brief") }));
  if (!brief || !scene) throw new Refusal("adventureStopped");

  if (deal) await dealHeroes(played, contentLanguage());
  await showScene(scene);
  if (storedValue(scene, UNFINISHED) === true) {
    for (const [index, piece] of adventure.pieces.entries()) await place(played, scene, piece, idOf(`piece ${index}`));
    await updateDocument(scene, { [UNFINISHED]: false });
  }
  const sheet: unknown = brief.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
