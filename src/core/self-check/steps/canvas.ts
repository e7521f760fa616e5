/** The steps that need the check's scene in view. They come last, and the GM is then brought back. */
import { updateDocument } from "../../platform/casts.ts";
import { storedValue } from "../../platform/lookup.ts";
import { isSeen, selectedTokens, targetedTokens } from "../../platform/map.ts";
import { Skip, present, same, until } from "../expect.ts";
import { FORMER_SCENE } from "../marks.ts";
import type { Stage } from "../stage.ts";
import { isDrawn, lookAt } from "../viewpoint.ts";
import { packActor } from "./documents.ts";

const idsOf = (tokens: TokenDocument[]): unknown[] => tokens.map(({ id }) => id);

function drawnStage({ scene }: Stage): { scene: Scene; board: Element; map: foundry.canvas.Canvas } {
  if (!canvas || !isDrawn(scene)) throw new Skip("noView");
  return { scene, board: present("#board", document.querySelector("#board")), map: canvas };
}

/** It would pull everybody along, so it is tried only by a GM who is alone. */
export async function activation(stage: Stage): Promise<void> {
  if (game.users.some((user) => user.active && !user.isSelf)) throw new Skip("notAlone");
  const scene = stage.leaveForScene();
  await updateDocument(scene, { [FORMER_SCENE]: game.scenes.active?.id ?? "" });
  let ready = false;
  const hook = Hooks.on("canvasReady", () => void (ready = true));
  try {
    await scene.activate();
    await until("Scene#activate: canvasReady", () => ready && isDrawn(scene));
  } finally {
    Hooks.off("canvasReady", hook);
  }
}

export async function view(stage: Stage): Promise<void> {
  const scene = stage.leaveForScene();
  const [friend, foe] = stage.fighters;
  await lookAt(scene);
  const [own, other] = [friend, foe].map(({ token }) => present("TokenDocument#object", token.object));
  same("Token#visible", [isSeen(foe.token), other?.visible], [true, true]);
  own?.control({ releaseOthers: true });
  same("canvas.tokens.controlled", idsOf(selectedTokens()), [friend.token.id]);
  other?.setTarget(true, { releaseOthers: true });
  same("User#targets", idsOf(targetedTokens()), [foe.token.id]);
  other?.setTarget(false);

  const { x, y } = foe.token._source;
  await foe.token.move({ x: x + scene.grid.size, y });
  same("TokenDocument#move: _source", storedValue(foe.token, "x"), x + scene.grid.size);
}

/** What placing an area needs of the canvas. */
export function pointer(stage: Stage): void {
  const { board, map } = drawnStage(stage);
  same("#board: clientWidth", board.clientWidth > 0, true);
  const { x, y } = map.canvasCoordinatesFromClient(map.clientCoordinatesFromCanvas({ x: 300, y: 500 }));
  same("canvas.canvasCoordinatesFromClient", [Math.round(x), Math.round(y)], [300, 500]);
  if (game.release.generation >= 14)
    same("canvas.level.id", typeof foundry.utils.getProperty(map, "level.id"), "string");
}

/** A pack's creature is dropped, and the hook points the drop at the check's own copy, as the system does at the world's. */
export async function drop(stage: Stage): Promise<void> {
  const { scene, board, map } = drawnStage(stage);
  const copy = present("TokenDocument#baseActor", stage.fighters[0].token.baseActor);
  const { uuid } = await packActor("bestiary", stage.played.sampleFoe);
  const cell = { i: 15, j: 15 };
  const at = map.clientCoordinatesFromCanvas(scene.grid.getCenterPoint(cell));
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
  const dropped = new DragEvent("drop", {
    dataTransfer,
    clientX: at.x,
    clientY: at.y,
    bubbles: true,
    cancelable: true,
  });

  const before = new Set(scene.tokens);
  const placed = (): TokenDocument | undefined => scene.tokens.find((token) => !before.has(token));
  const heard = { dropCanvasData: false, import: false };
  const redirect = Hooks.on("dropCanvasData", (_canvas, data, event) => {
    if (event !== dropped) return;
    heard.dropCanvasData = true;
    Object.assign(data, { uuid: copy.uuid });
  });
  // Should Foundry import the creature all the same, it would stay in the world.
  const guard = Hooks.on("preCreateActor", ({ _stats }) => {
    if (_stats.compendiumSource !== uuid) return true;
    heard.import = true;
    return false;
  });
  try {
    board.dispatchEvent(dropped);
    await until("#board: drop", () => placed() ?? heard.import);
  } finally {
    Hooks.off("dropCanvasData", redirect);
    Hooks.off("preCreateActor", guard);
  }
  same("Hooks", heard, { dropCanvasData: true, import: false });
  const { actorId, _source: corner } = present("createToken", placed());
  same("dropCanvasData: data.uuid", actorId, copy.id);
  const { i, j } = scene.grid.getOffset({ x: corner.x + scene.grid.sizeX / 2, y: corner.y + scene.grid.sizeY / 2 });
  same("TokenDocument: x, y", { i, j }, cell);
}
