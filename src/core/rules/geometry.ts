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

/** A token stands in a burst when the centre of one of its cells does. */
export function inBurst(footprint: Footprint, centre: Point, radius: number): boolean {
  const cell = nearestCell(footprint, centre);
  return Math.hypot(cell.x - centre.x, cell.y - centre.y) <= radius + 1e-9;
}
