import { type Area, covers } from "../rules/area.ts";
import { type Footprint, type Point, nearestCells } from "../rules/geometry.ts";

/** From the stored position, which is already the destination while a move is still being animated. */
export function footprintOf(token: TokenDocument, scene: Scene): Footprint {
  const { x, y, width, height } = token._source;
  return { x: x / scene.grid.size, y: y / scene.grid.size, width, height };
}

/** Foundry animates this too, through the token's own `elevation`. */
export function elevationOf(token: TokenDocument): number {
  return token._source.elevation;
}

function cellsApart(from: Footprint, to: Footprint, { grid }: Scene): number {
  const inPixels = ({ x, y }: Point): Point => ({ x: x * grid.size, y: y * grid.size });
  return Math.round(grid.measurePath(nearestCells(from, to).map(inPixels), {}).distance / grid.distance);
}

/** Cells from one token's edge to the other's, by the scene's own diagonal rule; null unless they share a map. */
export function cellsBetween(from: TokenDocument | null, to: TokenDocument | null): number | null {
  const scene = from?.parent;
  if (!from || !to || !scene || scene !== to.parent) return null;
  return cellsApart(footprintOf(from, scene), footprintOf(to, scene), scene);
}

/** The same, to the point where an area is centred or starts. */
export function cellsTo(from: TokenDocument | null, { scene: id, x, y }: Area): number | null {
  const scene = from?.parent;
  if (!from || !scene || scene.id !== id) return null;
  return cellsApart(footprintOf(from, scene), { x, y, width: 0, height: 0 }, scene);
}

/** The tokens in an area, or within `slack` cells of it. */
export function tokensIn(area: Area, slack = 0): TokenDocument[] {
  const scene = game.scenes.get(area.scene);
  return scene?.tokens.filter((token) => covers(area, footprintOf(token, scene), slack)) ?? [];
}

/** Whether this user may know that a token is there. */
export function isSeen(token: TokenDocument): boolean {
  return game.user.isGM || (!token.hidden && token.object?.visible !== false);
}

/** The scene this user is looking at. Play needs no map, and the canvas can be switched off. */
export function viewedScene(): Scene | null {
  return canvas?.scene ?? game.scenes.active ?? null;
}

export function selectedTokens(): TokenDocument[] {
  return canvas?.ready ? (canvas.tokens?.controlled.map((token) => token.document) ?? []) : [];
}

export function targetedTokens(): TokenDocument[] {
  return [...game.user.targets].map((token) => token.document);
}
