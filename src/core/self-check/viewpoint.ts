/** Takes the GM's view to the check's scene and back. */
import { storedValue } from "../platform/lookup.ts";
import { selectedTokens, targetedTokens } from "../platform/map.ts";
import { showScene } from "../platform/scenes.ts";
import { until } from "./expect.ts";
import { FORMER_SCENE, STAGE_ID } from "./marks.ts";

/** A large map can take this long to load. */
const DRAWING_MS = 40_000;

export interface Viewpoint {
  scene: Scene | null;
  selected: TokenDocument[];
  targeted: TokenDocument[];
}

export function viewpoint(): Viewpoint {
  return { scene: canvas?.scene ?? null, selected: selectedTokens(), targeted: targetedTokens() };
}

export function isDrawn(scene: Scene): boolean {
  return canvas?.ready === true && !canvas.loading && canvas.scene === scene;
}

export async function lookAt(scene: Scene): Promise<void> {
  // Foundry refuses to change scenes while it is drawing one.
  await until("canvas.loading", () => !canvas?.loading, DRAWING_MS);
  if (!scene.isView) await scene.view();
  await until("Scene#view", () => isDrawn(scene), DRAWING_MS);
}

/** Does nothing if somebody has activated another scene meanwhile. */
export async function activateFormerScene(): Promise<void> {
  const stage = game.scenes.get(STAGE_ID);
  const former = stage?.active && game.scenes.get(String(storedValue(stage, FORMER_SCENE)));
  if (former) await showScene(former);
}

/** A GM who has gone to another scene meanwhile stays there. */
export async function comeBackTo({ scene, selected, targeted }: Viewpoint): Promise<void> {
  if (!game.scenes.get(STAGE_ID)?.isView) return;
  await activateFormerScene();
  if (!scene || !game.scenes.has(scene.id ?? "")) return;
  await lookAt(scene);
  for (const token of selected) token.object?.control({ releaseOthers: false });
  for (const token of targeted) token.object?.setTarget(true, { releaseOthers: false });
}
