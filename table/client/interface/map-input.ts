import { closest, followPointer } from "../applications/dom.ts";
import { openSheet } from "../applications/document-tools.ts";
import { say } from "../applications/say.ts";
import { instances } from "../applications/window.ts";
import { game, Hooks, ui } from "../game/globals.ts";
import { boardElement, canvas, mapElement, view } from "./canvas.ts";
import { dropOnMap, isOnScene, snapped } from "./map-drop.ts";
import { closeHud, openHud } from "./token-hud.ts";
import { tokenEvents, type Token } from "./token.ts";
import { attempt } from "./widgets.ts";

const ZOOM_STEP = 1.1;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function tokenAt(event: Event): Token | undefined {
  return canvas.tokens.get(closest(event, ".map-token")?.dataset.tokenId ?? "");
}

async function moveSelection(dx: number, dy: number): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  const updates = canvas.tokens.controlled.flatMap(({ id, center, document }) => {
    const centre = { x: center.x + dx, y: center.y + dy };
    if (document._source.locked || !isOnScene(scene, centre)) return [];
    return { _id: id, ...snapped(document, centre) };
  });
  if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
}

function pressToken(event: PointerEvent, token: Token): void {
  const wasControlled = token.controlled;
  if (!wasControlled && (!token.isOwner || !token.control({ releaseOthers: !event.shiftKey }))) return;
  let shift = { x: 0, y: 0 };
  const preview = (translate: string): void => {
    for (const element of mapElement.querySelectorAll<HTMLElement>(".controlled")) element.style.translate = translate;
  };
  const move = (dx: number, dy: number): void => {
    shift = { x: dx / view.scale, y: dy / view.scale };
    preview(`${shift.x}px ${shift.y}px`);
  };
  followPointer(event, move, (dragged) => {
    if (dragged) attempt(() => moveSelection(shift.x, shift.y).finally(() => preview("")));
    else if (!event.shiftKey) token.control();
    else if (wasControlled) token.release();
  });
}

function pressGround(event: PointerEvent): void {
  const { x, y } = view.origin;
  const release = (dragged: boolean): void => {
    if (!dragged && event.button === 0) canvas.tokens.releaseAll();
  };
  followPointer(event, (dx, dy) => view.moveTo({ x: x + dx, y: y + dy }), release);
}

function setHover(token: Token | undefined): void {
  for (const other of canvas.tokens.placeables) {
    if (other.hover === (other === token)) continue;
    other.hover = other === token;
    tokenEvents.dispatchEvent(new Event("change"));
    Hooks.callAll("hoverToken", other, other.hover);
  }
}

async function deleteSelection(): Promise<void> {
  const ids = canvas.tokens.controlled.map(({ id }) => id);
  if (ids.length === 0) return;
  if (game.user.can("TOKEN_DELETE")) await canvas.scene?.deleteEmbeddedDocuments("Token", ids);
  else ui.notifications.warn(say("Only the GM removes tokens.", "Токены убирает ведущий."));
}

/** Escape takes one step at a time: the token's menu, then the windows, then the selection. */
async function dismiss(): Promise<void> {
  if (closeHud()) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (windows.length === 0) canvas.tokens.releaseAll();
  await Promise.all(windows.map((app) => app.close({ closeKey: true })));
}

export function isTyping(event: KeyboardEvent): boolean {
  return closest(event, "input, select, textarea, [contenteditable]") !== null;
}

/**
 * Foundry binds Tab and Space, and leaves them to the page only where `KeyboardManager#hasFocus` says so.
 * The table takes them from what a system draws, and keeps its own controls within reach.
 */
function takeBoundKeys(event: KeyboardEvent): void {
  const focused = closest(event, "[data-application-part] *, .message-content *");
  if (!focused || (event.code !== "Tab" && event.code !== "Space")) return;
  const { keyboardFocus } = focused.dataset;
  const usual = isTyping(event) || (focused instanceof HTMLButtonElement && focused.form !== null);
  if (keyboardFocus === undefined ? !usual : keyboardFocus === "false") event.preventDefault();
}

/** Keys go by their place on the keyboard, so T works in a Russian layout too. */
function onKey(event: KeyboardEvent): unknown {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return undefined;
  const focused = tokenAt(event);
  const token = canvas.tokens.hover ?? focused;
  if (event.code === "Escape") return dismiss();
  if (event.code === "KeyT") {
    return token
      ? token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey })
      : canvas.tokens.setTargets([]);
  }
  if (closest(event, ".application, #sidebar")) return undefined;
  if (event.code === "Delete" || event.code === "Backspace") return deleteSelection();
  if (event.code === "Space") return focused?.control({ releaseOthers: !event.shiftKey });
  if (event.code === "Enter") return focused?.actor && openSheet(focused.actor);
  const [step, size] = [STEPS[event.code], canvas.grid?.size];
  return step && size && moveSelection(step[0] * size, step[1] * size);
}

export function listenToMap(): void {
  boardElement.addEventListener("pointerdown", (event) => {
    const token = tokenAt(event);
    closeHud();
    if (!token) pressGround(event);
    else if (event.button === 0) pressToken(event, token);
  });
  boardElement.addEventListener("contextmenu", (event) => {
    const token = tokenAt(event);
    event.preventDefault();
    if (token?.isOwner && !token.controlled) token.control({ releaseOthers: !event.shiftKey });
    if (token) openHud(token);
  });
  boardElement.addEventListener("dblclick", (event) => attempt(() => openSheet(tokenAt(event)?.actor)));
  boardElement.addEventListener("pointerover", (event) => setHover(tokenAt(event)));
  boardElement.addEventListener("pointerleave", () => setHover(undefined));
  boardElement.addEventListener("wheel", (event) => {
    event.preventDefault();
    closeHud();
    if (event.deltaY) view.zoom(ZOOM_STEP ** -Math.sign(event.deltaY), { x: event.clientX, y: event.clientY });
  });
  boardElement.addEventListener("dragover", (event) => event.preventDefault());
  boardElement.addEventListener("drop", (event) => {
    event.preventDefault();
    attempt(() => dropOnMap(event));
  });
  document.addEventListener("keydown", (event) => attempt(() => onKey(event)));
  window.addEventListener("keydown", takeBoundKeys);
}
