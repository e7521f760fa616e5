/** How items get onto an actor, whether by a drop or by a button. */
import type { Facts } from "../browser/definition.ts";
import type { SheetSection } from "../chapter.ts";
import { copyOf } from "../creation/entries.ts";
import { allGames, gameParts } from "../games.ts";
import { ActorModel } from "../models/actor.ts";
import { GearModel } from "../models/item.ts";
import { createItem } from "../platform/casts.ts";
import { modelOf } from "../platform/lookup.ts";
import { text } from "../platform/text.ts";
import { Refusal } from "../rules/phrase.ts";
import { receive } from "./gear-moves.ts";
import { closest } from "./morph.ts";

export function sectionsOf({ type }: Actor): SheetSection[] {
  return gameParts(
    "sections",
    allGames().filter(({ actors }) => type in actors),
  );
}

export async function openSheet(document: Actor | Item | undefined): Promise<void> {
  if (document?.sheet instanceof foundry.applications.api.ApplicationV2) await document.sheet.render({ force: true });
}

export async function openDocument(uuid: string): Promise<void> {
  const document = await fromUuid(uuid);
  if (!(document instanceof Actor || document instanceof Item)) throw new Refusal("itemGone");
  await openSheet(document);
}

export async function loadItem(uuid: string): Promise<Item | undefined> {
  const found: unknown[] = [await fromUuid(uuid)];
  return found.find((each): each is Item => each instanceof Item);
}

export async function addBlankItem(actor: Actor, type: string, kind?: Facts["kind"]): Promise<void> {
  const name = kind ? text(kind.label) : game.i18n.localize(`TYPES.Item.${type}`);
  await openSheet(await createItem(actor, { type, name, system: kind ? { [kind.field]: kind.value } : {} }));
}

/** Gives true if the game had its own way with the item, and false if a plain copy will do. */
export async function takenByRules(actor: Actor, item: Item): Promise<boolean> {
  const owner = modelOf(actor, ActorModel);
  const fits = allGames().some(({ actors, items }) => actor.type in actors && item.type in items);
  if (!fits || !owner) throw new Refusal("otherGame", { name: item.name });
  for (const section of sectionsOf(actor)) if (await section.takesDrop?.(actor, item)) return true;
  const gear = modelOf(item, GearModel);
  if (gear) await receive(owner, gear);
  return gear !== null;
}

/** As a drop on its sheet would. */
export async function addItemTo(actor: Actor, item: Item): Promise<void> {
  if (await takenByRules(actor, item)) return;
  await createItem(actor, copyOf(item, foundry.utils.randomID()));
}

/** Lets the rows that have `data-document` and `data-uuid` be dragged as Foundry's own entries are. */
export function dragByUuid(root: HTMLElement): void {
  root.addEventListener("dragstart", (event) => {
    const { document: type, uuid } = closest(event.target, "[data-uuid]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
