import { type Area, outlineOf, spreadOf } from "../rules/area.ts";
import type { DrawnArea } from "../rules/outcome.ts";
import { SYSTEM_ID } from "../system.ts";
import { type Data, createOnScene } from "./casts.ts";
import { inOrder } from "./in-order.ts";

const COLOR = "#e2703a";

function isRegionEra(): boolean {
  return game.release.generation >= 14;
}

function drawingsOn(scene: Scene): (MeasuredTemplateDocument | RegionDocument)[] {
  return isRegionEra() ? scene.regions.contents : scene.templates.contents;
}

function flagOf(drawing: { flags: object }, key: "card" | "lasting"): unknown {
  return foundry.utils.getProperty(drawing.flags, `${SYSTEM_ID}.${key}`);
}

/** v13 has no teardrop, so its cone is the sector of the same spread. */
function templateData(area: Area, { grid }: Scene): Data {
  const common = { x: Math.round(area.x * grid.size), y: Math.round(area.y * grid.size), fillColor: COLOR };
  if (area.shape === "burst") return { ...common, t: "circle", distance: Math.max(area.radius, 0.5) * grid.distance };
  const reach = { ...common, direction: area.direction, distance: area.length * grid.distance };
  if (area.shape === "cone") return { ...reach, t: "cone", angle: 2 * spreadOf(area) };
  return { ...reach, t: "ray", width: area.width * grid.distance };
}

function regionData(area: Area, { grid: { size } }: Scene, name: string): Data {
  const shape =
    area.shape === "burst"
      ? { type: "circle", x: area.x * size, y: area.y * size, radius: Math.max(area.radius, 0.5) * size }
      : { type: "polygon", points: outlineOf(area).flatMap(({ x, y }) => [x * size, y * size]) };
  return { name, color: COLOR, shapes: [shape], visibility: CONST.REGION_VISIBILITY.ALWAYS };
}

/** Puts a card's area on its scene: a Region on v14, a MeasuredTemplate on v13. For a GM. */
export async function drawArea(id: string, card: string, name: string, area: DrawnArea): Promise<void> {
  const scene = game.scenes.get(area.scene);
  if (!scene || drawingsOn(scene).some((each) => each.id === id)) return;
  const common = { _id: id, flags: { [SYSTEM_ID]: { card, lasting: area.lasting ?? false } } };
  if (isRegionEra()) await createOnScene(scene, "Region", { ...common, ...regionData(area, scene, name) });
  else await createOnScene(scene, "MeasuredTemplate", { ...common, ...templateData(area, scene) });
}

export function hasAreasDrawn(card: string): boolean {
  return game.scenes.some((scene) => drawingsOn(scene).some((each) => flagOf(each, "card") === card));
}

function removeDrawings(which: (drawing: MeasuredTemplateDocument | RegionDocument) => boolean): Promise<void> {
  return inOrder(async () => {
    for (const drawing of game.scenes.contents.flatMap(drawingsOn).filter(which)) await drawing.delete();
  });
}

/** Takes a card's areas off the map, but for those with the ids in `kept`. For a GM, and not inside `inOrder`. */
export function removeAreas(card: string, kept: readonly string[] = []): Promise<void> {
  return removeDrawings((each) => flagOf(each, "card") === card && !kept.includes(each.id ?? ""));
}

/** From the scenes with these ids, or from all if none is named. */
export function removePassingAreas(scenes: readonly string[]): Promise<void> {
  const isThere = (scene: Scene | null): boolean => scenes.length === 0 || scenes.includes(scene?.id ?? "");
  return removeDrawings((each) => flagOf(each, "lasting") === false && isThere(each.parent));
}
