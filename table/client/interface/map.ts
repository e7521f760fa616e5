import { generation } from "../../common/strict.ts";
import { isList, textOf } from "../../common/utils/objects.ts";
import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import type { Scene } from "../documents/index.ts";
import { game, Hooks } from "../game/globals.ts";
import { areaLayer, drawAreas } from "./areas.ts";
import { broadcast, onBroadcast } from "./broadcast.ts";
import { boardElement, canvas, mapElement, prunePlaceables, setShownScene, view } from "./canvas.ts";
import { drawGround } from "./ground.ts";
import { listenToMap } from "./map-input.ts";
import { drawToken } from "./token-art.ts";
import { drawHud } from "./token-hud.ts";
import { targetsOf, tokenEvents, type Token } from "./token.ts";
import { drawOnChange, hint } from "./widgets.ts";

const elements = new Map<Token, HTMLElement>();
const emptyNote = hint("");

function emptyText(): string {
  if (!canvas.scene)
    return say(
      "There is no scene yet. The GM creates one under Scenes.",
      "Сцены пока нет. Ведущий создаёт её во вкладке «Сцены».",
    );
  if (!game.user.isGM || elements.size > 0) return "";
  return say(
    "Drag a creature here from Compendia, the book in the sidebar.",
    "Перетащите сюда существо из библиотеки: это вкладка с книгой справа.",
  );
}

function drawTokens(): void {
  prunePlaceables();
  const { placeables } = canvas.tokens;
  for (const token of placeables) if (!token.visible) token._forget();
  const visible = new Set(placeables.filter((token) => token.visible));
  for (const [token, element] of elements) if (!visible.has(token) && elements.delete(token)) element.remove();
  for (const token of visible) {
    const attributes = { class: "map-token", role: "button", tabindex: 0, "data-token-id": token.id };
    const element = elements.get(token) ?? mapElement.appendChild(el("div", attributes));
    elements.set(token, element);
    drawToken(element, token);
  }
  const note = emptyText();
  if (emptyNote.textContent !== note) emptyNote.textContent = note;
  drawHud();
}

/** Drawing more tokens than this after every write would slow the writes down. */
const CROWD = 20;
let frameAsked = false;

function drawTokensSoon(): void {
  if (elements.size <= CROWD) return drawTokens();
  if (frameAsked) return;
  frameAsked = true;
  requestAnimationFrame(() => {
    frameAsked = false;
    drawTokens();
  });
}

export function resetView(): void {
  const { dimensions } = canvas;
  if (dimensions) view.reset({ x: dimensions.sceneX, y: dimensions.sceneY }, dimensions.size);
}

export function viewScene(scene: Scene | null): void {
  if (canvas.scene) Hooks.callAll("canvasTearDown", canvas);
  setShownScene(scene);
  elements.clear();
  mapElement.replaceChildren(...(scene ? [...drawGround(scene), areaLayer] : []));
  drawAreas(scene);
  mapElement.style.setProperty("--cell", `${scene?.grid.size ?? 0}px`);
  resetView();
  drawTokens();
  if (scene) Hooks.callAll("canvasReady", canvas);
}

function shareTargets(): void {
  const send = (): void => void broadcast("targets", { userId: game.userId, ids: game.user.targets.ids });
  tokenEvents.addEventListener("target", send);
  onBroadcast("targets", ({ userId, ids }) => {
    const user = game.users.get(textOf(userId));
    if (!user || !isList(ids)) return;
    for (const token of canvas.tokens.placeables) token._mark(user, ids.includes(token.id));
  });
  Hooks.on("userConnected", () => {
    for (const user of game.users) if (!user.active) for (const token of targetsOf(user)) token._mark(user, false);
  });
}

/** Draws the map and keeps it in step with the world. It shows no scene until `viewScene` is called. */
export function startMap(): void {
  boardElement.append(emptyNote);
  listenToMap();
  shareTargets();
  const schedule = drawOnChange(["Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"], drawTokensSoon);
  tokenEvents.addEventListener("change", schedule);
  drawOnChange([generation() >= 14 ? "Region" : "MeasuredTemplate"], () => drawAreas(canvas.scene));
  Hooks.on("createScene", (scene: Scene) => scene.active && viewScene(scene));
  Hooks.on("deleteScene", (scene: Scene) => scene === canvas.scene && viewScene(game.scenes.active ?? null));
  Hooks.on("updateScene", (scene: Scene, changes: object) => {
    const reshaped = ["grid", "width", "height", "padding"].some((key) => key in changes);
    if (scene === canvas.scene ? reshaped : "active" in changes && scene.active) viewScene(scene);
  });
}
