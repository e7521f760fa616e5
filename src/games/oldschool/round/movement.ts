import type { Point } from "../../../core/rules/geometry.ts";
import { type Fighter, findFighter, hexesBetween } from "../actions/fighters.ts";
import { CreatureModel } from "../models/creature.ts";
import { BEARINGS, type Plan } from "../rules/round.ts";
import { type Ground, bearingOf, walked } from "../rules/walking.ts";

/** From the stored position, which is already the destination while a move is still being animated. */
export function cornerOf({ _source: { x, y } }: TokenDocument): Point {
  return { x, y };
}

function cellOf(token: TokenDocument, { grid }: Scene): Point {
  // Given an elevation too, the grid would count the cells above and below as neighbours.
  const { x, y } = token.getCenterPoint(cornerOf(token));
  return grid.getCenterPoint({ x, y });
}

function neighbours({ grid }: Scene, spot: Point): Point[] {
  return grid.isGridless ? [] : grid.getAdjacentOffsets(spot).map((offset) => grid.getCenterPoint(offset));
}

/** The ways out of a token's cell: six on a hex map, and none without a grid. */
export function bearingsFrom(token: TokenDocument | null): string[] {
  const scene = token?.parent;
  if (!token || !scene) return [];
  const start = cellOf(token, scene);
  const open = neighbours(scene, start).map((spot) => bearingOf(start, spot));
  return BEARINGS.filter((bearing) => open.includes(bearing));
}

/** `moved` are the corners that others in the same instant are going to. The fallen block nobody. */
function groundFor(mover: TokenDocument, scene: Scene, moved: ReadonlyMap<TokenDocument, Point>): Ground {
  const standing = scene.tokens.filter((token) => token !== mover && findFighter(token.uuid)?.model.helpless === false);
  const isTaken = (spot: Point): boolean =>
    standing.some((token) => {
      const centre = token.getCenterPoint(moved.get(token) ?? cornerOf(token));
      const { width, height } = token.getSize();
      return Math.abs(spot.x - centre.x) < 0.45 * width && Math.abs(spot.y - centre.y) < 0.45 * height;
    });
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const onMap = ({ x, y }: Point): boolean =>
    x > sceneX && y > sceneY && x < sceneX + sceneWidth && y < sceneY + sceneHeight;
  return {
    around: (spot) => neighbours(scene, spot).filter((each) => onMap(each) && !isTaken(each)),
    distance: (from, to) => scene.grid.measurePath([from, to], {}).spaces,
  };
}

/** The corner that a declared move takes a token to. `byHand` is for play with no grid. */
export function destinationOf(
  mover: Fighter,
  plan: Plan,
  moved: ReadonlyMap<TokenDocument, Point>,
): Point | "byHand" | "noRoom" {
  const { token, model } = mover;
  const scene = token?.parent;
  const goal = findFighter(plan.target);
  const aimed = plan.subject === "toward" || plan.subject === "away";
  if (!token || !scene || scene.grid.isGridless || (aimed && goal?.token?.parent !== scene)) return "byHand";
  const corner = cornerOf(token);
  if (goal && plan.subject === "toward" && (hexesBetween(mover, goal) ?? 0) <= 1) return corner;

  const ground = groundFor(token, scene, moved);
  const start = cellOf(token, scene);
  const pace = model instanceof CreatureModel ? model.pace : 1;
  const end =
    aimed && goal?.token
      ? walked(ground, start, cellOf(goal.token, scene), pace, plan.subject === "away")
      : ground.around(start).find((spot) => pace > 0 && bearingOf(start, spot) === plan.subject);
  if (!end || end === start) return "noRoom";
  return { x: Math.round(corner.x + end.x - start.x), y: Math.round(corner.y + end.y - start.y) };
}
