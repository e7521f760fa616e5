/** The actors and tokens that are measured. */
import { createActor, createItems } from "../../../src/core/platform/casts.ts";
import { BARE } from "./baseline.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

type Entry = Actor | Item;

async function entriesOf(subject: string): Promise<Entry[]> {
  const entries: unknown[] = (await game.packs.get(`four-kingdoms.zhita-${subject}-en`)?.getDocuments()) ?? [];
  return entries.filter((each): each is Entry => each instanceof Actor || each instanceof Item);
}

export async function entryOf(subject: string, key?: string): Promise<Entry> {
  const entries = await entriesOf(subject);
  const entry = entries.find((each) => !key || foundry.utils.getProperty(each, "system.key") === key);
  if (!entry) throw new Error(`The ${subject} pack has no ${key ?? "entry"}`);
  return entry;
}

export async function actorFrom(data: object): Promise<Actor> {
  const actor = await createActor({ ...data, _id: foundry.utils.randomID() });
  if (!actor) throw new Error("An actor could not be made");
  return actor;
}

/** A ready hero, filled up with the gear pack's entries in turn. */
export async function heroWith(items: number): Promise<Actor> {
  const hero = await actorFrom((await entryOf("heroes")).toObject());
  const gear = await entriesOf("gear");
  const more = Array.from({ length: items - hero.items.size }, (_, index) => ({
    ...gear[index % gear.length]?.toObject(),
    _id: foundry.utils.randomID(),
  }));
  await createItems(hero, more);
  return hero;
}

/** With the same names and pictures. */
export function bareCopyOf({ name, items }: Actor): Promise<Actor> {
  return actorFrom({ name, type: BARE, items: items.map((item) => ({ name: item.name, img: item.img, type: BARE })) });
}

export async function openSheet({ sheet, name }: Actor): Promise<ApplicationV2> {
  if (!(sheet instanceof ApplicationV2)) throw new Error(`${name} has no sheet`);
  await sheet.render({ force: true });
  return sheet;
}

/** All in one cell of the top row. */
export async function place(actor: Actor, column: number, count: number): Promise<TokenDocument[]> {
  const scene = game.scenes.active;
  if (!scene) throw new Error("The world has no scene");
  const { sceneX, sceneY, size } = scene.dimensions;
  const token = await actor.getTokenDocument({ x: sceneX + column * size, y: sceneY });
  const copies = Array.from({ length: count }, () => token.toObject());
  return (await scene.createEmbeddedDocuments("Token", copies)) ?? [];
}

export async function clearChat(): Promise<void> {
  await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
}

export async function clearMap(): Promise<void> {
  const scene = game.scenes.active;
  await scene?.deleteEmbeddedDocuments(
    "Token",
    scene.tokens.contents.flatMap(({ id }) => id ?? []),
  );
}
