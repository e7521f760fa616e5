/** Areas on a scene: measured templates in v13, regions in v14. Only the fields that the table draws or stores. */
import { REGION_VISIBILITY } from "../constants.ts";
import type { DataSchema } from "../data/container-fields.ts";
import * as fields from "../data/fields.ts";
import { dataOf, isList, textOf } from "../utils/objects.ts";
import { author, choice, flags, name, number } from "./schema-parts.ts";

export function templateSchema(): DataSchema {
  return {
    _id: new fields.DocumentIdField(),
    author: author(),
    t: new fields.StringField({ required: true, choices: ["circle", "cone", "ray"], initial: "circle" }),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    distance: number(0, { min: 0 }),
    direction: number(0, { min: 0, max: 360 }),
    angle: number(0, { min: 0, max: 360 }),
    width: number(0, { min: 0, step: 0.01 }),
    borderColor: new fields.ColorField({ nullable: false, initial: "#000000" }),
    fillColor: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    hidden: new fields.BooleanField(),
    flags: flags(),
  };
}

function checkShape(shape: unknown): void {
  const { type, x, y, radius, points } = dataOf(shape);
  if (type === "circle") {
    if (![x, y, radius].every(Number.isFinite) || Number(radius) < 0)
      throw new Error("a circle needs x, y and a radius");
    return;
  }
  if (type !== "polygon") throw new Error(`the practice table has no region shape "${textOf(type)}"`);
  if (!isList(points) || points.length < 4 || points.length % 2 === 1 || !points.every(Number.isFinite))
    throw new Error("a polygon needs a flat list of at least two points");
  if (points.some((value, at) => at % 2 === 0 && value === points[at + 2] && points[at + 1] === points[at + 3]))
    throw new Error("a polygon may have no edge of zero length");
}

export function regionSchema(): DataSchema {
  return {
    _id: new fields.DocumentIdField(),
    name: name(),
    color: new fields.ColorField({ required: true, nullable: false, initial: "#808080" }),
    shapes: new fields.ArrayField(new fields.ObjectField({ validate: checkShape })),
    visibility: choice(REGION_VISIBILITY, REGION_VISIBILITY.LAYER),
    locked: new fields.BooleanField(),
    flags: flags(),
  };
}
