import { getDragEventData } from "../applications/drag-drop.ts";
import { documentFromDrop, importToWorld } from "../applications/document-tools.ts";
import { Actor, type Scene, type TokenDocument } from "../documents/index.ts";
import { say } from "../applications/say.ts";
import { game, Hooks, ui } from "../game/globals.ts";
import { canvas, view } from "./canvas.ts";
import type { Point } from "./view.ts";

/** Where a token's top left corner snaps to when its centre is let go at `centre`. */
export function snapped(token: TokenDocument, centre: Point): Point {
  const { width, height } = token.getSize();
  const { x, y } = token.getSnappedPosition({ x: centre.x - width / 2, y: centre.y - height / 2 });
  return { x, y };
}

export function isOnScene({ dimensions }: Scene, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= dimensions.width && y <= dimensions.height;
}

function refuse(english: string, russian: string): void {
  ui.notifications.warn(say(english, russian));
}

/** Core's route: the hook, rights, a fresh import of a pack's actor, the prototype token, snapping, creation. */
export async function dropOnMap(event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const data = { ...getDragEventData(event), ...view.toScene({ x: event.clientX, y: event.clientY }) };
  if (!data.type) return;
  if (!scene) return refuse("Create a scene first.", "Сначала создайте сцену.");
  if (!Hooks.call("dropCanvasData", canvas, data, event)) return;
  if (data.type !== "Actor") {
    return refuse(
      "Only actors go on the map. Drop this on a sheet.",
      "На карту ставят только актёров. Перетащите это на лист.",
    );
  }
  if (!game.user.can("TOKEN_CREATE")) return refuse("Only the GM places tokens.", "Токены расставляет ведущий.");
  if (!isOnScene(scene, data)) return refuse("That is off the map.", "Это за краем карты.");
  const dropped = await documentFromDrop(data);
  if (!(dropped instanceof Actor)) return;
  if (!dropped.isOwner) return refuse("You do not own this actor.", "Этот актёр вам не принадлежит.");
  const actor = dropped.pack ? await importToWorld(dropped) : dropped;
  if (!(actor instanceof Actor)) return;
  const token = await actor.getTokenDocument({ hidden: game.user.isGM && event.altKey }, { parent: scene });
  token.updateSource({ ...snapped(token, data) });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}
