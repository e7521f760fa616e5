import { GRID_TYPES } from "../../common/constants.ts";
import { backgroundOf } from "../../common/documents/background.ts";
import { el, setAttributes } from "../applications/dom.ts";
import type { Scene } from "../documents/index.ts";

export const SVG = "http://www.w3.org/2000/svg";

function squareLines({ grid: { size }, dimensions }: Scene): string {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const lines: string[] = [];
  for (let x = 0; x <= sceneWidth; x += size) lines.push(`M${sceneX + x} ${sceneY}v${sceneHeight}`);
  for (let y = 0; y <= sceneHeight; y += size) lines.push(`M${sceneX} ${sceneY + y}h${sceneWidth}`);
  return lines.join("");
}

/** Each hexagon draws three of its sides; its neighbours draw the rest. */
function hexLines({ grid, dimensions }: Scene): string {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const first = grid.getOffset({ x: sceneX, y: sceneY });
  const last = grid.getOffset({ x: sceneX + sceneWidth, y: sceneY + sceneHeight });
  const radius = grid.size / Math.sqrt(3);
  const turn = grid.type >= GRID_TYPES.HEXODDQ ? 0 : 0.5;
  const angles = [0, 1, 2, 3].map((corner) => ((corner + turn) * Math.PI) / 3);
  const lines: string[] = [];
  for (let i = first.i - 1; i <= last.i + 1; i++) {
    for (let j = first.j - 1; j <= last.j + 1; j++) {
      const { x, y } = grid.getCenterPoint({ i, j });
      const corners = angles.map((angle) =>
        [x + radius * Math.cos(angle), y + radius * Math.sin(angle)].map(Math.round),
      );
      lines.push(`M${corners.join("L")}`);
    }
  }
  return lines.join("");
}

/** The scene's floor and its grid lines. */
export function drawGround(scene: Scene): Element[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const style = `left: ${sceneX}px; top: ${sceneY}px; width: ${sceneWidth}px; height: ${sceneHeight}px`;
  const src = backgroundOf(scene._source);
  const floor = el(src ? "img" : "div", {
    class: "map-ground",
    style,
    ...(src && { src, alt: "", draggable: "false" }),
  });
  if (scene.grid.type === GRID_TYPES.GRIDLESS) return [floor];
  const lines = document.createElementNS(SVG, "svg");
  setAttributes(lines, { style, viewBox: `${sceneX} ${sceneY} ${sceneWidth} ${sceneHeight}`, "aria-hidden": "true" });
  const path = lines.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("d", scene.grid.type === GRID_TYPES.SQUARE ? squareLines(scene) : hexLines(scene));
  return [floor, lines];
}
