import { REGION_VISIBILITY } from "../../common/constants.ts";
import { generation } from "../../common/strict.ts";
import { type Data, isList, textOf } from "../../common/utils/objects.ts";
import { setAttributes } from "../applications/dom.ts";
import type { MeasuredTemplateDocument, RegionDocument } from "../documents/areas.ts";
import type { Scene } from "../documents/index.ts";
import { game } from "../game/globals.ts";
import { SVG } from "./ground.ts";

export const areaLayer = document.createElementNS(SVG, "svg");

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function templatePath({ t, x, y, distance, direction, angle, width }: MeasuredTemplateDocument, scale: number): string {
  const length = distance * scale;
  const step = (degrees: number, by: number): string =>
    `${Math.cos((degrees * Math.PI) / 180) * by} ${Math.sin((degrees * Math.PI) / 180) * by}`;
  if (t === "circle") return circle(x, y, length);
  if (t === "ray") {
    const across = width * scale;
    return `M${x} ${y}l${step(direction - 90, across / 2)}l${step(direction, length)}l${step(direction + 90, across)}l${step(direction, -length)}z`;
  }
  const chord = 2 * length * Math.sin((angle * Math.PI) / 360);
  return `M${x} ${y}l${step(direction - angle / 2, length)}a${length} ${length} 0 ${Number(angle > 180)} 1 ${step(direction + 90, chord)}z`;
}

function shapePath({ x, y, radius, points }: Data): string {
  return isList(points) ? `M${points.join(" ")}z` : circle(Number(x), Number(y), Number(radius));
}

/** The table has no region layer, so a region that shows only there never shows. */
function isShown({ visibility }: RegionDocument): boolean {
  return visibility === REGION_VISIBILITY.ALWAYS || (visibility === REGION_VISIBILITY.GAMEMASTER && game.user.isGM);
}

function outlinesOn(scene: Scene): [path: string, color: unknown][] {
  if (generation() >= 14)
    return scene.regions.filter(isShown).map((each) => [each.shapes.map(shapePath).join(""), each._source.color]);
  return scene.templates
    .filter(({ hidden }) => !hidden || game.user.isGM)
    .map((each) => [templatePath(each, scene.dimensions.distancePixels), each._source.fillColor]);
}

export function drawAreas(scene: Scene | null): void {
  setAttributes(areaLayer, { class: "map-areas", "aria-hidden": "true" });
  const paths = (scene ? outlinesOn(scene) : []).map(([d, color]) => {
    const path = document.createElementNS(SVG, "path");
    setAttributes(path, { d, fill: textOf(color), stroke: textOf(color) });
    return path;
  });
  areaLayer.replaceChildren(...paths);
}
