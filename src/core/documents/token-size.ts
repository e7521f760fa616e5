import { ActorModel } from "../models/actor.ts";
import { updateDocument } from "../platform/casts.ts";
import { attempt } from "../platform/notify.ts";

async function resize(actor: Actor, cells: number): Promise<void> {
  const size = { width: cells, height: cells };
  if (actor.token) return updateDocument(actor.token, size);
  await updateDocument(actor, { prototypeToken: size });
  const placed = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === actor.id));
  for (const token of placed) {
    const system = token.actor?.system;
    if (system instanceof ActorModel && system.cells === cells && token.isOwner) await updateDocument(token, size);
  }
}

/** When an edit changes how much room a creature takes, its tokens follow. A size set on a token by hand otherwise stays. */
export function keepTokenSizesInStep(): void {
  // Only the tab that asked for an update sees its `pre` hook.
  const before = new Map<string, number>();
  Hooks.on("preUpdateActor", (actor) => {
    if (actor.system instanceof ActorModel) before.set(actor.uuid, actor.system.cells);
  });
  Hooks.on("updateActor", (actor) => {
    const was = before.get(actor.uuid);
    before.delete(actor.uuid);
    const { system } = actor;
    if (was !== undefined && system instanceof ActorModel && system.cells !== was)
      attempt(() => resize(actor, system.cells));
  });
}
