import { type Footprint, type Point, centreOf, inBurst, nearestCells } from "../rules/geometry.ts";

/** From the stored position, which is already the destination while a move is still being animated. */
function footprintOf(token: TokenDocument, scene: Scene): Footprint {
  const { x, y, width, height } = token._source;
  return { x: x / scene.grid.size, y: y / scene.grid.size, width, height };
}

/** Cells from one token's edge to the other's, by the scene's own diagonal rule; null unless they share a map. */
export function cellsBetween(from: TokenDocument | null, to: TokenDocument | null): number | null {
  const scene = from?.parent;
  if (!from || !to || !scene || scene !== to.parent) return null;
  const { grid } = scene;
  const inPixels = ({ x, y }: Point): Point => ({ x: x * grid.size, y: y * grid.size });
  const path = nearestCells(footprintOf(from, scene), footprintOf(to, scene)).map(inPixels);
  return Math.round(grid.measurePath(path, {}).distance / grid.distance);
}

/** The tokens within `radius` cells of the cell at a token's centre, that token among them. */
export function tokensAround(centre: TokenDocument, radius: number): TokenDocument[] {
  const scene = centre.parent;
  if (!scene) return [centre];
  const point = centreOf(footprintOf(centre, scene));
  return scene.tokens.filter((token) => token === centre || inBurst(footprintOf(token, scene), point, radius + 0.5));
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
