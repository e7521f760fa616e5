export interface Point {
  x: number;
  y: number;
}

/** The ground a token covers, in cells. */
export interface Footprint extends Point {
  width: number;
  height: number;
}

export function centreOf({ x, y, width, height }: Footprint): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The centre of the footprint's cell that is nearest to a point. */
function nearestCell(footprint: Footprint, to: Point): Point {
  const along = (start: number, length: number, towards: number): number => {
    const inset = Math.min(length, 1) / 2;
    return Math.min(Math.max(towards, start + inset), start + length - inset);
  };
  return { x: along(footprint.x, footprint.width, to.x), y: along(footprint.y, footprint.height, to.y) };
}

/** The two cells between which the distance from one token to another is measured. */
export function nearestCells(from: Footprint, to: Footprint): [Point, Point] {
  const start = nearestCell(from, nearestCell(to, centreOf(from)));
  return [start, nearestCell(to, start)];
}

/** The centre of each cell that a footprint covers. */
export function cellsOf({ x, y, width, height }: Footprint): Point[] {
  const along = (start: number, length: number): number[] => {
    const count = Math.max(1, Math.round(length));
    return Array.from({ length: count }, (_, index) => start + ((index + 0.5) * length) / count);
  };
  return along(y, height).flatMap((row) => along(x, width).map((column) => ({ x: column, y: row })));
}

/** 0 for a point inside. The polygon is convex, with its corners in clockwise order. */
export function distanceToPolygon({ x, y }: Point, corners: readonly Point[]): number {
  const edges = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const [dx, dy, px, py] = [to.x - from.x, to.y - from.y, x - from.x, y - from.y];
    const share = Math.min(Math.max((px * dx + py * dy) / (dx * dx + dy * dy || 1), 0), 1);
    return { inward: dx * py - dy * px > 0, distance: Math.hypot(px - share * dx, py - share * dy) };
  });
  return edges.every(({ inward }) => inward) ? 0 : Math.min(...edges.map(({ distance }) => distance));
}
