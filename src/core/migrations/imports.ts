/** An imported actor or item is stored as its model has read it. No model reads a token's differences from its actor. */
import { inOrder } from "../platform/in-order.ts";
import { attempt } from "../platform/notify.ts";
import { isWriter } from "../platform/writer.ts";
import { MIGRATIONS } from "./history.ts";

function migrate(scenes: Scene[]): void {
  const own = scenes.filter(({ pack }) => !pack);
  if (own.length > 0 && isWriter())
    attempt(() => inOrder(async () => (await import("./runner.ts")).migrateScenes(own)));
}

export function migrateImportedScenes(): void {
  if (MIGRATIONS.length === 0) return;
  Hooks.on("createScene", (scene) => migrate([scene]));
  // An exported file can also be read over a scene that exists.
  Hooks.on("updateScene", (scene, changed) => migrate("tokens" in changed ? [scene] : []));
  // A token's subtype is its actor's, and the actor may be imported after the scene.
  Hooks.on("createActor", ({ id }) =>
    migrate(game.scenes.filter(({ tokens }) => tokens.some(({ actorId }) => actorId === id))),
  );
}
