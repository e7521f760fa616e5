/** An imported actor or item is stored as its model has read it. No model reads a token's differences from its actor. */
import { inOrder } from "../platform/in-order.ts";
import { attempt } from "../platform/notify.ts";
import { MIGRATIONS } from "./history.ts";

/** The GM who imports does it. Two tabs of theirs would write the same. */
function migrate(scenes: Scene[], userId: string): void {
  const own = scenes.filter(({ pack }) => !pack);
  if (own.length === 0 || userId !== game.user.id || !game.user.isGM) return;
  attempt(() => inOrder(async () => (await import("./runner.ts")).migrateScenes(own)));
}

export function migrateImportedScenes(): void {
  if (MIGRATIONS.length === 0) return;
  Hooks.on("createScene", (scene, _options, userId) => migrate([scene], userId));
  // An exported file can also be read over a scene that exists.
  Hooks.on("updateScene", (scene, changed, _options, userId) => migrate("tokens" in changed ? [scene] : [], userId));
  // A token's subtype is its actor's, and the actor may be imported after the scene.
  Hooks.on("createActor", ({ id }, _options, userId) => {
    const scenes = game.scenes.filter(({ tokens }) => tokens.some(({ actorId }) => actorId === id));
    migrate(scenes, userId);
  });
}
