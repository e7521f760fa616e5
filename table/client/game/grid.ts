/** Square, hexagonal and absent grids: cells, snapping and distance. */
import { GRID_DIAGONALS, GRID_SNAPPING_MODES, GRID_TYPES } from "../../common/constants.ts";
import { unsupported } from "../../common/strict.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** Row and column. */
export interface Offset {
  i: number;
  j: number;
}

export type Coordinates = Point | Offset;

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
}

interface Leg {
  /** Length in cells, by the grid's rule. */
  length: number;
  spaces: number;
  diagonals: number;
}

export interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
  euclidean: number;
}

function nearest(points: Point[], to: Point): Point {
  const away = ({ x, y }: Point): number => Math.hypot(x - to.x, y - to.y);
  return points.reduce((best, point) => (away(point) < away(best) ? point : best));
}

export abstract class BaseGrid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly diagonals: number;
  sizeX: number;
  sizeY: number;

  constructor({ type, size, distance, units, diagonals }: GridConfig) {
    this.type = type;
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    this.diagonals = diagonals;
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type >= GRID_TYPES.HEXODDR;
  }

  protected abstract offsetAt(point: Point): Offset;
  protected abstract centerOf(offset: Offset): Point;
  protected abstract measureLeg(from: Point, to: Point, diagonalsSoFar: number): Leg;
  abstract getVertices(coordinates: Coordinates): Point[];

  getOffset(coordinates: Coordinates): Offset {
    return "i" in coordinates ? { i: coordinates.i, j: coordinates.j } : this.offsetAt(coordinates);
  }

  getCenterPoint(coordinates: Coordinates): Point {
    return this.centerOf(this.getOffset(coordinates));
  }

  getTopLeftPoint(coordinates: Coordinates): Point {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getSnappedPoint(point: Point, { mode, resolution = 1 }: { mode: number; resolution?: number }): Point {
    const { CENTER, VERTEX, TOP_LEFT_CORNER } = GRID_SNAPPING_MODES;
    if (mode === 0 || this.isGridless) return { x: point.x, y: point.y };
    const corners = mode & (VERTEX | TOP_LEFT_CORNER);
    if (resolution !== 1 || (mode & ~CENTER) !== corners)
      unsupported(`Snapping mode ${mode} at resolution ${resolution}`);
    const centers = mode & CENTER ? [this.getCenterPoint(point)] : [];
    return nearest([...centers, ...(corners ? this.getVertices(point) : [])], point);
  }

  getAdjacentOffsets(coordinates: Coordinates): Offset[] {
    const { i, j } = this.getOffset(coordinates);
    const around = [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));
    return around.filter((offset) => this.testAdjacency({ i, j }, offset));
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    return this.measureLeg(this.getCenterPoint(a), this.getCenterPoint(b), 0).spaces === 1;
  }

  /** Points are measured as given, not from the centres of their cells. */
  measurePath(waypoints: Coordinates[], options: object = {}): Measurement & { segments: Measurement[] } {
    if ("cost" in options) unsupported("The cost option of measurePath");
    const points = waypoints.map((waypoint) => ("i" in waypoint ? this.centerOf(waypoint) : waypoint));
    const total: Measurement = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    const segments = points.slice(1).map((to, index): Measurement => {
      const from = points[index] ?? to;
      if ((from.elevation ?? 0) !== (to.elevation ?? 0)) unsupported("Measuring across elevations");
      const { length, spaces, diagonals } = this.measureLeg(from, to, total.diagonals);
      const distance = length * this.distance;
      const euclidean = (Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance;
      total.cost = total.distance += distance;
      total.spaces += spaces;
      total.diagonals += diagonals;
      total.euclidean += euclidean;
      return { distance, cost: distance, spaces, diagonals, euclidean };
    });
    return { ...total, segments };
  }
}

export class SquareGrid extends BaseGrid {
  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected centerOf({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  getVertices(coordinates: Coordinates): Point[] {
    const { x, y } = this.getTopLeftPoint(coordinates);
    const [right, bottom] = [x + this.size, y + this.size];
    return [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ];
  }

  /** What `steps` diagonal steps cost beyond the same number of straight ones. */
  #surcharge(steps: number, soFar: number): number {
    const rule = this.diagonals;
    if (rule === GRID_DIAGONALS.EQUIDISTANT) return 0;
    if (rule === GRID_DIAGONALS.APPROXIMATE) return steps / 2;
    if (rule === GRID_DIAGONALS.EXACT) return steps * (Math.SQRT2 - 1);
    if (rule !== GRID_DIAGONALS.ALTERNATING_1 && rule !== GRID_DIAGONALS.ALTERNATING_2) return steps;
    const before = soFar + (rule === GRID_DIAGONALS.ALTERNATING_2 ? 1 : 0);
    return Math.floor((before + steps) / 2) - Math.floor(before / 2);
  }

  protected measureLeg(from: Point, to: Point, diagonalsSoFar: number): Leg {
    const across = [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size];
    const length = Math.max(...across) + this.#surcharge(Math.min(...across), diagonalsSoFar);
    const [a, b] = [this.offsetAt(from), this.offsetAt(to)];
    const [rows, columns] = [Math.abs(a.i - b.i), Math.abs(a.j - b.j)];
    const diagonals = this.diagonals === GRID_DIAGONALS.ILLEGAL ? 0 : Math.min(rows, columns);
    return { length, spaces: rows + columns - diagonals, diagonals };
  }
}

/** Without a grid, a cell is a pixel. */
export class GridlessGrid extends BaseGrid {
  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  protected centerOf({ i, j }: Offset): Point {
    return { x: j, y: i };
  }

  override getTopLeftPoint(coordinates: Coordinates): Point {
    return this.getCenterPoint(coordinates);
  }

  getVertices(): Point[] {
    return [];
  }

  protected measureLeg(from: Point, to: Point): Leg {
    return { length: Math.hypot(to.x - from.x, to.y - from.y) / this.size, spaces: 0, diagonals: 0 };
  }
}

const HEX_HEIGHT = 2 / Math.sqrt(3);

/** `size` is the distance between opposite sides. Columns are rows with the axes swapped. */
export class HexagonalGrid extends BaseGrid {
  readonly columns: boolean;
  readonly even: boolean;

  constructor(config: GridConfig) {
    super(config);
    this.columns = config.type >= GRID_TYPES.HEXODDQ;
    this.even = config.type === GRID_TYPES.HEXEVENR || config.type === GRID_TYPES.HEXEVENQ;
    this[this.columns ? "sizeX" : "sizeY"] *= HEX_HEIGHT;
  }

  #oriented({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  protected centerOf({ i, j }: Offset): Point {
    const [line, place] = this.columns ? [j, i] : [i, j];
    const indent = (line % 2 === 0) === this.even ? 0.5 : 0;
    return this.#oriented({ x: (place + indent) * this.size, y: (0.75 * line + 0.5) * HEX_HEIGHT * this.size });
  }

  protected offsetAt(point: Point): Offset {
    const { x, y } = this.#oriented(point);
    const [line, place] = [Math.floor(y / (0.75 * HEX_HEIGHT * this.size)), Math.floor(x / this.size)];
    const near = [line - 1, line].flatMap((a) =>
      [place, place + 1].map((b) => (this.columns ? { i: b, j: a } : { i: a, j: b })),
    );
    const away = (offset: Offset): number =>
      Math.hypot(this.centerOf(offset).x - point.x, this.centerOf(offset).y - point.y);
    return near.reduce((best, offset) => (away(offset) < away(best) ? offset : best));
  }

  getVertices(coordinates: Coordinates): Point[] {
    const center = this.getCenterPoint(coordinates);
    const radius = (this.size * HEX_HEIGHT) / 2;
    return [0, 1, 2, 3, 4, 5].map((corner) => {
      const angle = (Math.PI / 3) * corner;
      const { x, y } = this.#oriented({ x: radius * Math.sin(angle), y: -radius * Math.cos(angle) });
      return { x: center.x + x, y: center.y + y };
    });
  }

  #steps(from: Point, to: Point): number {
    const { x, y } = this.#oriented({ x: Math.abs(to.x - from.x), y: Math.abs(to.y - from.y) });
    const lines = y / (0.75 * HEX_HEIGHT * this.size);
    return Math.max(lines, x / this.size + lines / 2);
  }

  protected measureLeg(from: Point, to: Point): Leg {
    const spaces = Math.round(this.#steps(this.getCenterPoint(from), this.getCenterPoint(to)));
    return { length: Number(this.#steps(from, to).toFixed(8)), spaces, diagonals: 0 };
  }
}

export function createGrid(config: GridConfig): BaseGrid {
  if (config.type === GRID_TYPES.GRIDLESS) return new GridlessGrid(config);
  return config.type === GRID_TYPES.SQUARE ? new SquareGrid(config) : new HexagonalGrid(config);
}
