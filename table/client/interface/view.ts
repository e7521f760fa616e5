import { clamp } from "../applications/dom.ts";

export interface Point {
  x: number;
  y: number;
}

const START_CELLS = { columns: 24, rows: 16 };

/** Room left for the buttons beside the map and the hotbar below it. */
const MARGIN = { left: 50, top: 6, right: 8, bottom: 54 };

/** Pan and zoom: where scene pixels lie on the board. */
export class View {
  scale = 1;
  #origin: Point = { x: 0, y: 0 };
  readonly #board: HTMLElement;
  readonly #map: HTMLElement;

  constructor(board: HTMLElement, map: HTMLElement) {
    this.#board = board;
    this.#map = map;
  }

  get origin(): Point {
    return this.#origin;
  }

  moveTo(origin: Point): void {
    this.#origin = origin;
    this.#map.style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${this.scale})`;
  }

  toScene({ x, y }: Point): Point {
    const { left, top } = this.#board.getBoundingClientRect();
    return { x: (x - left - this.#origin.x) / this.scale, y: (y - top - this.#origin.y) / this.scale };
  }

  toClient({ x, y }: Point): Point {
    const { left, top } = this.#board.getBoundingClientRect();
    return { x: x * this.scale + this.#origin.x + left, y: y * this.scale + this.#origin.y + top };
  }

  /** Shows the first cells of a scene whose top left corner is `corner`. */
  reset(corner: Point, cell: number): void {
    const width = (this.#board.clientWidth - MARGIN.left - MARGIN.right) / START_CELLS.columns;
    const height = (this.#board.clientHeight - MARGIN.top - MARGIN.bottom) / START_CELLS.rows;
    this.scale = Math.max(Math.min(width, height), 20) / cell;
    this.moveTo({ x: MARGIN.left - corner.x * this.scale, y: MARGIN.top - corner.y * this.scale });
  }

  centreOn({ x, y }: Point): void {
    this.moveTo({ x: this.#board.clientWidth / 2 - x * this.scale, y: this.#board.clientHeight / 2 - y * this.scale });
  }

  /** Zooms, keeping what is under the pointer in place. */
  zoom(factor: number, pointer: Point): void {
    const { x, y } = this.toScene(pointer);
    const scale = clamp(this.scale * factor, 0.1, 3);
    const shift = this.scale - scale;
    this.scale = scale;
    this.moveTo({ x: this.#origin.x + x * shift, y: this.#origin.y + y * shift });
  }
}
