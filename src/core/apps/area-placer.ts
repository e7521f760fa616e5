import { withArea } from "../actions/areas.ts";
import { kindOf, situationOf } from "../actions/read.ts";
import { lookOf } from "../games.ts";
import { cellsTo, footprintOf, isSeen, tokensIn } from "../platform/map.ts";
import { text } from "../platform/text.ts";
import { type Area, type AreaShape, areaAt, areaPointed, outlineOf, startsAtActor } from "../rules/area.ts";
import { type Point, centreOf } from "../rules/geometry.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import type { Intent } from "../rules/record.ts";
import { closest, isElement } from "./morph.ts";
import { drawTemplate } from "./templates.ts";

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const TURN = 45;
const PLACING = "fk-placing";

/** `skipped` goes on without the map, and null gives the action up. */
type Placed = Area | "skipped" | null;

/**
 * Follows the pointer or the arrow keys with an outline. It is drawn over the page and not on Foundry's canvas,
 * whose drawing tools differ between generations; of the canvas it needs only the conversion of coordinates.
 */
class AreaPlacer {
  readonly #shape: AreaShape;
  readonly #scene: Scene;
  readonly #token: TokenDocument;
  readonly #element: HTMLElement;
  readonly #listening = new AbortController();
  /** In cells. */
  #point: Point;
  #turn = 0;
  #settle: (placed: Placed) => void = () => undefined;

  constructor(shape: AreaShape, scene: Scene, token: TokenDocument, element: HTMLElement) {
    this.#shape = shape;
    this.#scene = scene;
    this.#token = token;
    this.#element = element;
    const own = footprintOf(token, scene);
    this.#point = { x: own.x + own.width + 0.5, y: own.y + 0.5 };
  }

  get #area(): Area {
    return areaPointed(
      this.#shape,
      this.#scene.id ?? "",
      footprintOf(this.#token, this.#scene),
      this.#point,
      this.#turn,
    );
  }

  async ask(): Promise<Placed> {
    const focused = document.activeElement;
    // Captured, so that the click selects no token and Escape closes no window.
    const options = { signal: this.#listening.signal, capture: true };
    window.addEventListener("pointermove", (event) => this.#follow(event), options);
    window.addEventListener("pointerdown", (event) => this.#onPress(event), options);
    window.addEventListener("keydown", (event) => this.#onKey(event), options);
    this.#element.addEventListener("click", ({ target }) => this.#do(closest(target, "[data-do]")?.dataset.do));
    document.body.append(this.#element);
    document.body.classList.add(PLACING);
    this.#element.querySelector<HTMLElement>("[role=dialog]")?.focus();
    try {
      return await new Promise<Placed>((resolve) => {
        this.#settle = resolve;
        this.#drawEachFrame();
      });
    } finally {
      this.#listening.abort();
      this.#element.remove();
      document.body.classList.remove(PLACING);
      if (isElement(focused)) focused.focus();
    }
  }

  cancel(): void {
    this.#settle(null);
  }

  #do(command: string | undefined): void {
    if (command === "turn") this.#turn = (this.#turn + TURN) % 360;
    if (command === "place") this.#settle(this.#area);
    if (command === "skip") this.#settle("skipped");
    if (command === "cancel") this.cancel();
  }

  /** Whether the pointer is over the map. With Shift the point does not snap to the middle of a cell. */
  #follow({ target, clientX, clientY, shiftKey }: PointerEvent): boolean {
    if (!canvas?.ready || !closest(target, "#board")) return false;
    const { grid } = this.#scene;
    const free = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
    const { x, y } = shiftKey ? free : grid.getCenterPoint({ x: free.x, y: free.y });
    this.#point = { x: x / grid.size, y: y / grid.size };
    return true;
  }

  #onPress(event: PointerEvent): void {
    if (event.button !== 0 || !this.#follow(event)) return;
    event.stopPropagation();
    event.preventDefault();
    this.#do("place");
  }

  #onKey(event: KeyboardEvent): void {
    const { code, key, target } = event;
    if (key !== "Escape" && closest(target, "input, select, textarea, [contenteditable]")) return;
    const step = STEPS[key];
    const command = key === "Escape" ? "cancel" : key === "Enter" ? "place" : code === "KeyR" && "turn";
    if (!step && !command && key !== "Tab" && key !== " ") return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if ((!step && !command) || (key === "Enter" && closest(target, "[data-do]"))) return;
    event.preventDefault();
    if (step) this.#point = { x: this.#point.x + step.x, y: this.#point.y + step.y };
    // The Enter that pressed the roll button may still be held down.
    else if (command && !event.repeat) this.#do(command);
  }

  /** The map can be panned and zoomed meanwhile, and tokens can move. */
  #drawEachFrame(): void {
    if (this.#listening.signal.aborted) return;
    if (!canvas?.ready || canvas.scene !== this.#scene) return this.cancel();
    const area = this.#area;
    const caught = tokensIn(area).filter(isSeen);
    const ringOf = (token: TokenDocument): Point[] => {
      const footprint = footprintOf(token, this.#scene);
      return outlineOf(areaAt({ shape: "burst", radius: footprint.width / 2 }, area.scene, centreOf(footprint)));
    };
    this.#trace("area", [outlineOf(area)]);
    this.#trace("caught", caught.map(ringOf));
    const names = caught.map(({ name }) => name).join(", ");
    const inside = names ? say("area.inside", { names }) : say("area.empty");
    const cells = startsAtActor(area) ? null : cellsTo(this.#token, area);
    const status = text(cells === null ? inside : say("area.away", { number: cells, inside }));
    const line = this.#element.querySelector("[role=status]");
    if (line && line.textContent !== status) line.textContent = status;
    requestAnimationFrame(() => this.#drawEachFrame());
  }

  #trace(part: string, outlines: Point[][]): void {
    const { size } = this.#scene.grid;
    const onPage = (point: Point): string => {
      const { x, y } = canvas?.clientCoordinatesFromCanvas({ x: point.x * size, y: point.y * size }) ?? point;
      return `${x} ${y}`;
    };
    const path = outlines.map((outline) => `M${outline.map(onPage).join("L")}Z`).join("");
    this.#element.querySelector(`[data-part=${part}]`)?.setAttribute("d", path);
  }
}

let placer: AreaPlacer | undefined;

/** Lets the user place an area for a token. With that token on no map in view, there is nothing to ask. */
export async function placeArea(shape: AreaShape, token: TokenDocument | null, title: Phrase): Promise<Placed> {
  const scene = token?.parent;
  if (!token || !scene || !canvas?.ready || canvas.scene !== scene) return "skipped";
  const context = { look: lookOf().join(" "), title, turns: shape.shape === "wall" };
  const element = await drawTemplate("core/area-placer", context);
  placer?.cancel();
  placer = new AreaPlacer(shape, scene, token, element);
  return placer.ask();
}

/** The intent with its area placed, if it has one and no target to aim it at. Null if the user backs out. */
export async function withPlacedArea(intent: Intent): Promise<Intent | null> {
  const kind = kindOf(intent.kind);
  if (!kind.areaShape || intent.targets.length > 0 || intent.options.area) return intent;
  const situation = situationOf("", intent, game.user);
  const shape = kind.areaShape(situation);
  // Read first, so that an action which is going to be refused is refused before it is placed.
  const placed = shape ? await placeArea(shape, situation.actor.token, kind.read(situation).title) : "skipped";
  return placed === "skipped" ? intent : placed && withArea(intent, placed);
}
