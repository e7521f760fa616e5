import { allGames } from "../../games.ts";
import { GearModel } from "../../models/item.ts";
import { packDocuments } from "../../packs.ts";
import { createItem, updateDocument } from "../../platform/casts.ts";
import { inOrder } from "../../platform/in-order.ts";
import { storedValue } from "../../platform/lookup.ts";
import { translate } from "../../platform/text.ts";
import { present, same, until } from "../expect.ts";
import type { Stage } from "../stage.ts";
import { copyOf, packActor } from "./documents.ts";

type Sheet = foundry.applications.api.ApplicationV2;

export async function withSheet(
  document: Actor | Item | JournalEntry,
  work: (sheet: Sheet) => Promise<void>,
  options: object = {},
): Promise<void> {
  const given: unknown = document.sheet;
  const sheet = present(
    `${document.documentName}#sheet`,
    given instanceof foundry.applications.api.ApplicationV2 ? given : null,
  );
  const wasOpen = sheet.rendered;
  try {
    await sheet.render({ force: true, ...options });
    await work(sheet);
  } finally {
    if (!wasOpen) await sheet.close({ animate: false });
  }
}

function find<Found extends HTMLElement>({ element }: Sheet, selector: string): Found {
  return present(selector, element.querySelector<Found>(selector));
}

function tabsOf({ element }: Sheet): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>("[data-action=tab]")];
}

function isEditable({ element }: Sheet): boolean {
  return element.querySelector("[data-action=toggleMode]") !== null;
}

function showTabOf(sheet: Sheet, control: HTMLElement): void {
  const pane = control.closest<HTMLElement>(".tab");
  for (const tab of tabsOf(sheet)) if (tab.dataset.tab === pane?.dataset.tab) tab.click();
}

function lookOver(sheet: Sheet, type: string): void {
  const { element } = sheet;
  same(`${type}: offsetHeight`, find(sheet, ".fk-sheet").offsetHeight > 0, true);
  for (const tab of tabsOf(sheet)) {
    tab.click();
    const panes = [...element.querySelectorAll<HTMLElement>(".tab[data-tab]")];
    const shown = panes.filter((pane) => pane.offsetParent).map(({ dataset }) => dataset.tab);
    same(`${type}: changeTab`, shown, [tab.dataset.tab]);
  }
  same(`${type}: game.i18n`, element.textContent.match(/\b(FK|TYPES)\.[\w.]+/g), null);
  const rows = isEditable(sheet) ? element.querySelectorAll<HTMLElement>(".draggable") : [];
  for (const row of rows) same(`${type}: DragDrop`, row.draggable, true);
}

async function toggleMode(sheet: Sheet): Promise<void> {
  const words = (): string => find(sheet, "[data-action=toggleMode]").textContent;
  const before = words();
  find(sheet, "[data-action=toggleMode]").click();
  await until("actions.toggleMode", () => words() !== before);
  // The click's own render has then run to its end.
  await sheet.render();
}

function inBothModes(document: Actor | Item): Promise<void> {
  return withSheet(document, async (sheet) => {
    lookOver(sheet, document.type);
    if (!isEditable(sheet)) return;
    await toggleMode(sheet);
    lookOver(sheet, document.type);
  });
}

export async function actorSheets(stage: Stage): Promise<void> {
  const { actors, heroPack } = stage.played;
  const foreign = allGames().flatMap((each) => (each === stage.played ? [] : Object.keys(each.actors)));
  const declared: readonly string[] = game.documentTypes.Actor;
  for (const type of declared.filter((each) => each !== "base" && !foreign.includes(each))) {
    await stage.withActor({ type }, async (actor) => {
      const img = actors[type]?.img;
      if (img) same(`${type}: preCreateActor`, [actor.img, actor.prototypeToken.texture.src], [img, img]);
      await inBothModes(actor);
    });
  }
  // Foundry disables the controls of a pack's entry, and its tabs must still work.
  await inBothModes(await packActor(heroPack));
  await inBothModes(stage.fighters[0].actor);
}

/** The items are an actor's, as every client reloads its shops and lists when the world's own change. */
export async function itemSheets(stage: Stage): Promise<void> {
  const { items, sampleFoe } = stage.played;
  await stage.withActor({ type: (await packActor("bestiary", sampleFoe)).type }, async (holder) => {
    for (const [type, { img }] of Object.entries(items)) {
      const item = present(
        `Item.create: ${type}`,
        await createItem(holder, { type, name: translate("selfCheck.title") }),
      );
      same(`${type}: preCreateItem`, item.img, img);
      await inBothModes(item);
    }
    await inBothModes(holder);
  });
}

function enter(control: HTMLElement, value: string): void {
  Object.assign(control, { value }).dispatchEvent(new Event("change", { bubbles: true }));
}

async function typing(sheet: Sheet, hero: Actor): Promise<void> {
  const field = find<HTMLInputElement>(sheet, "input[data-path=name]");
  const typed = translate("selfCheck.title");
  field.focus();
  field.value = typed;
  await updateDocument(hero, { "system.description": "<p>1</p>" });
  await sheet.render();
  same("_replaceHTML: isConnected, value", [field.isConnected, field.value], [true, typed]);
  enter(field, typed);
  await until("input: change", () => hero.name === typed);
}

/** An unseen slider lies over a row of dots, and core's styles must not move it off them. */
async function sliding(sheet: Sheet, hero: Actor): Promise<void> {
  const slider = sheet.element.querySelector<HTMLInputElement>("input[type=range][data-path]");
  if (!slider) return;
  showTabOf(sheet, slider);
  const [own, dots] = [slider.getBoundingClientRect(), present("dots", slider.parentElement).getBoundingClientRect()];
  const gaps = [own.left - dots.left, own.right - dots.right, own.top - dots.top, own.bottom - dots.bottom];
  same("input[type=range]: getBoundingClientRect", dots.width > 0 && gaps.every((gap) => Math.abs(gap) <= 10), true);
  const next = slider.valueAsNumber + Number(slider.step) * (slider.valueAsNumber > 0 ? -1 : 1);
  enter(slider, String(next));
  await until("input[type=range]: change", () => storedValue(hero, slider.dataset.path ?? "") === next);
}

async function writing(sheet: Sheet, hero: Actor): Promise<void> {
  await sheet.render();
  const editor = find(sheet, "prose-mirror");
  showTabOf(sheet, editor);
  same("prose-mirror: value", Reflect.get(editor, "value"), "<p>1</p>");
  same("prose-mirror: offsetHeight", find(sheet, "prose-mirror .editor-content").offsetHeight > 0, true);
  enter(editor, "<p>2</p>");
  await until("prose-mirror: change", () => storedValue(hero, "system.description") === "<p>2</p>");
}

async function dropping(sheet: Sheet, hero: Actor): Promise<void> {
  const isNew = (item: Item): boolean => item.system instanceof GearModel && !hero.items.getName(item.name);
  const gear = present("gear", (await packDocuments("gear")).filter((each) => each instanceof Item).find(isNew));
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(gear.toDragData()));
  find(sheet, ".fk-sheet").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  const quantities = (): unknown[] =>
    hero.items.filter(({ name }) => name === gear.name).map((item) => storedValue(item, "system.quantity"));
  await until("ActorSheetV2#_onDropItem", () => quantities().length > 0);
  // A second copy would have been sent before this write, and so arrives before it.
  await inOrder(() => updateDocument(hero, { "system.description": "" }));
  same("ActorSheetV2#_onDropItem", quantities(), [storedValue(gear, "system.quantity")]);
}

export async function editing(stage: Stage): Promise<void> {
  await stage.withActor(copyOf(await packActor(stage.played.heroPack)), (hero) =>
    withSheet(hero, async (sheet) => {
      await toggleMode(sheet);
      for (const part of [typing, sliding, writing, dropping]) await part(sheet, hero);
    }),
  );
}
