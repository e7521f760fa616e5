/** Hears of every move on the writer, and keeps the trail that charges and tramples read. */
import { ActorModel } from "../../../core/models/actor.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import type { Point } from "../../../core/rules/geometry.ts";
import { fightOf } from "../../savage/actions/strides.ts";
import { trailOf } from "../models/momentum.ts";
import { ZhitaAttackModel, naturalsOf } from "../models/natural.ts";
import { TRAIL } from "../rules/bestiary/marks.ts";
import { type Trail, trailAfter } from "../rules/bestiary/trail.ts";

/** `move` is in cells, from where it began. */
export function onMove(handler: (token: TokenDocument, move: Trail) => unknown): void {
  Hooks.on("moveToken", (token, { origin, passed }) => {
    const size = token.parent?.grid.size;
    if (!isWriter() || !size || isCarried(token)) return;
    const stops = [origin, ...passed.waypoints.filter(({ intermediate }) => !intermediate)];
    const move = stops.map(({ x, y, elevation }) => ({ x: x / size, y: y / size, elevation }));
    attempt(() => handler(token, move));
  });
}

const carried = new Set<TokenDocument>();

/** Whether the move that it is making just now is not its own. */
export function isCarried(token: TokenDocument): boolean {
  return carried.has(token);
}

/** Through walls and at no cost, as the mover has no say in it. */
export async function carry(token: TokenDocument, place: Point & { elevation?: number }): Promise<void> {
  const size = token.parent?.grid.size ?? 0;
  const from = token._source;
  const { x, y, elevation = from.elevation } = place;
  const to = { x: Math.round(x * size), y: Math.round(y * size), elevation };
  if (to.x === from.x && to.y === from.y && elevation === from.elevation) return;
  carried.add(token);
  await token
    .move(to, { constrainOptions: { ignoreWalls: true, ignoreCost: true } })
    .finally(() => carried.delete(token));
}

function readsMoves(model: ActorModel): boolean {
  return naturalsOf(model).some(
    (each) => each.effect.area === "path" || (each instanceof ZhitaAttackModel && each.momentum !== ""),
  );
}

export function keepTrail(token: TokenDocument, move: Trail): Promise<void> {
  return inOrder(async () => {
    const model = modelOf(token.actor, ActorModel);
    if (!model || !readsMoves(model)) return;
    const trail = trailAfter(trailOf(model), move, Boolean(fightOf(model.parent)));
    const kept = { condition: TRAIL, source: foundry.utils.randomID(), liftedBy: [], until: "turnEnd" };
    const others = model.holdings.filter(({ condition }) => condition !== TRAIL);
    const holdings = trail.length > 0 ? [...others, { ...kept, detail: JSON.stringify(trail) }] : others;
    await updateDocument(model.parent, { "system.holdings": holdings });
  });
}
