import type { Data } from "./casts.ts";

/** A v14 token stands on the level of this id unless told otherwise. */
const DEFAULT_LEVEL = "defaultLevel0000";

/** A map that fails to draw never says so, and must not hold up what follows. */
const DRAWING_MS = 15_000;

/** A new scene's picture. In v14 it belongs to a level, and one given to the scene itself is dropped. */
export function backgroundData(name: string, src: string, color: string): Data {
  if (game.release.generation < 14) return { background: { src }, backgroundColor: color };
  return { levels: [{ _id: DEFAULT_LEVEL, name, background: { src, color } }], initialLevel: DEFAULT_LEVEL };
}

/** Brings everybody to a scene, and waits until this client has drawn it. */
export async function showScene(scene: Scene): Promise<void> {
  const willDraw = canvas?.initialized === true && !scene.isView;
  const drawn = new Promise((resolve) => {
    if (willDraw) Hooks.once("canvasReady", resolve);
    setTimeout(resolve, willDraw ? DRAWING_MS : 0);
  });
  if (!scene.active) await scene.activate();
  else if (willDraw) await scene.view();
  await drawn;
}
