import { drawArea, hasAreasDrawn, removeAreas } from "../../platform/area-drawing.ts";
import { cellsBetween, footprintOf, tokensIn } from "../../platform/map.ts";
import { translate } from "../../platform/text.ts";
import { type AreaShape, areaPointed } from "../../rules/area.ts";
import { centreOf } from "../../rules/geometry.ts";
import { same } from "../expect.ts";
import { STAGE_ID } from "../marks.ts";
import type { Stage } from "../stage.ts";

const SHAPES: AreaShape[] = [
  { shape: "burst", radius: 0.5 },
  { shape: "cone", length: 6, width: 2 },
  { shape: "line", length: 6, width: 1 },
];

export async function move({ scene, fighters: [still, { token }] }: Stage): Promise<void> {
  same("grid.measurePath", cellsBetween(still.token, token), 1);
  const { x, y } = token._source;
  const to = { x: x + 3 * scene.grid.size, y };
  const heard: Record<string, unknown> = {};
  const asked = Hooks.on("preUpdateToken", (moved, changed) => {
    if (moved === token) heard.preUpdateToken = changed.x;
  });
  const made = Hooks.on("moveToken", (moved, { origin, passed }) => {
    if (moved === token) heard.moveToken = [origin.x, passed.waypoints.at(-1)?.x];
  });
  try {
    await token.move(to, { constrainOptions: { ignoreWalls: true, ignoreCost: true } });
    same("TokenDocument#move", token._source.x, to.x);
    same("Hooks", heard, { preUpdateToken: to.x, moveToken: [x, to.x] });
    same("grid.measurePath", cellsBetween(still.token, token), 4);
  } finally {
    Hooks.off("preUpdateToken", asked);
    Hooks.off("moveToken", made);
  }
  await token.move({ x, y });
}

export async function area({ scene, fighters: [maker, victim] }: Stage): Promise<void> {
  const kind = game.release.generation >= 14 ? "Region" : "MeasuredTemplate";
  const [from, to] = [footprintOf(maker.token, scene), centreOf(footprintOf(victim.token, scene))];
  for (const shape of SHAPES) {
    const placed = areaPointed(shape, STAGE_ID, from, to);
    const caught = tokensIn(placed).map(({ id }) => id);
    same(`tokensIn: ${shape.shape}`, caught, [victim.token.id]);
    await drawArea(foundry.utils.randomID(), STAGE_ID, translate("selfCheck.title"), placed);
    same(`${kind}.create: ${shape.shape}`, hasAreasDrawn(STAGE_ID), true);
    await removeAreas(STAGE_ID);
    same(`${kind}#delete: ${shape.shape}`, hasAreasDrawn(STAGE_ID), false);
  }
}
