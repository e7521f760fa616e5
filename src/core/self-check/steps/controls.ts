/** The hotbar, the keys and 3D dice. */
import { played } from "../../api/functions.ts";
import type { PublicAction } from "../../api/hooks.ts";
import { createMessage, diceSoNice, updateSource } from "../../platform/casts.ts";
import { diceHaveLanded } from "../../platform/dice-animation.ts";
import { Skip, present, same, until } from "../expect.ts";
import { MARK, STAGE_ID } from "../marks.ts";
import { type Stage, emptySlots } from "../stage.ts";
import { copyOf, packActor } from "./documents.ts";
import { withSheet } from "./sheets.ts";

const EVENT = { bubbles: true, cancelable: true };

function emptySlot(): number {
  const shown = [...document.querySelectorAll<HTMLElement>("#hotbar [data-slot]")];
  const slot = shown.map(({ dataset }) => Number(dataset.slot)).findLast((each) => !game.user.hotbar[each]);
  if (slot === undefined || foundry.utils.getProperty(ui, "hotbar.locked")) throw new Skip("noSlot");
  return slot;
}

/** Looked up afresh, as the hotbar is redrawn. */
function slotAt(slot: number): Element {
  return present(`#hotbar: ${slot}`, document.querySelector(`#hotbar [data-slot="${slot}"]`));
}

async function dragToHotbar(button: Element, slot: number): Promise<void> {
  const empty = slotAt(slot).outerHTML;
  const dataTransfer = new DataTransfer();
  button.dispatchEvent(new DragEvent("dragstart", { ...EVENT, dataTransfer }));
  slotAt(slot).dispatchEvent(new DragEvent("drop", { ...EVENT, dataTransfer }));
  await until("hotbarDrop", () => game.user.hotbar[slot] && slotAt(slot).outerHTML !== empty);
}

async function shiftOpensDialog(slot: number): Promise<void> {
  const { instances } = foundry.applications;
  const open = new Set(instances.values());
  const dialog = (): foundry.applications.api.ApplicationV2.Any | undefined =>
    [...instances.values()].find((each) => !open.has(each) && each.rendered && each.element.matches(".fk"));
  slotAt(slot).dispatchEvent(new MouseEvent("click", { ...EVENT, shiftKey: true }));
  await until("Macro#execute: event.shiftKey", dialog);
  await dialog()?.close({ animate: false });
}

/** The macro's roll is cancelled by the public hook, as its card would show in the chat. */
export async function macro(stage: Stage): Promise<void> {
  const slot = emptySlot();
  const selector = `button[data-kind="${played().kinds.rollTrait}"][data-subject]`;
  await stage.withActor(copyOf(await packActor(stage.played.heroPack)), async (hero) => {
    const actions: PublicAction["type"][] = [];
    const marking = Hooks.on("preCreateMacro", (made) => {
      if (made.command.includes(hero.uuid)) updateSource(made, { [MARK]: game.user.id });
    });
    const cancelling = Hooks.on("fourKingdoms.preAction", ({ type, actor }) => {
      if (actor === hero) actions.push(type);
      return actor !== hero;
    });
    try {
      await withSheet(hero, ({ element }) => dragToHotbar(present(selector, element.querySelector(selector)), slot));
      slotAt(slot).dispatchEvent(new MouseEvent("click", EVENT));
      await until("Macro#execute", () => actions.length > 0);
      await shiftOpensDialog(slot);
      same("fourKingdoms.preAction", actions, ["rollTrait"]);
    } finally {
      Hooks.off("preCreateMacro", marking);
      Hooks.off("fourKingdoms.preAction", cancelling);
      await emptySlots();
    }
  });
}

/** Gives whether anybody took the key from the browser. */
function press(target: Element, key: string): boolean {
  const taken = !target.dispatchEvent(new KeyboardEvent("keydown", { ...EVENT, key, code: key }));
  target.dispatchEvent(new KeyboardEvent("keyup", { ...EVENT, key, code: key }));
  return taken;
}

/** A key that something else has bound is not pressed, as that would run it. */
export async function keys({ fighters: [{ actor }] }: Stage): Promise<void> {
  const bound = game.keybindings.activeKeys?.get("F6") ?? [];
  same(
    "game.keybindings: F6",
    bound.map(({ action }) => action),
    [],
  );
  await withSheet(actor, async ({ element }) => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    same("F6: preventDefault", press(document.body, "F6"), true);
    present("F6: activeElement", document.activeElement?.closest(".fk.application"));
    const content = present(".window-content", element.querySelector<HTMLElement>(".window-content"));
    same("Tab: preventDefault", press(content, "Tab"), false);
  });
}

export async function dice3d(): Promise<void> {
  const dice = diceSoNice();
  if (!dice || dice.isEnabled?.() === false) throw new Skip("noDiceSoNice");
  const id = foundry.utils.randomID();
  const roll = await new Roll("1d6").evaluate({ allowInteractive: false });
  let thrown = 0;
  const hook = Hooks.on("diceSoNiceRollStart", (message) => void (thrown += Number(message === id)));
  try {
    const data = { speaker: { scene: STAGE_ID }, whisper: [game.user.id], rolls: [JSON.stringify(roll)], sound: null };
    const message = present("ChatMessage.create", await createMessage({ ...data, _id: id }));
    await until("diceSoNiceRollStart", () => thrown > 0);
    await diceHaveLanded(message);
    same("diceSoNiceRollStart", thrown, 1);
  } finally {
    Hooks.off("diceSoNiceRollStart", hook);
  }
}
