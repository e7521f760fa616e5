/** A scene's picture: the scene's own in v13, and a level's in v14. The table keeps levels as plain data. */
import type { DataSchema } from "../data/container-fields.ts";
import * as fields from "../data/fields.ts";
import { generation } from "../strict.ts";
import { type Data, getProperty, recordsOf, textOf } from "../utils/objects.ts";
import { image, name } from "./schema-parts.ts";
import { FIRST_LEVEL } from "./token-schema.ts";

const color = (): fields.ColorField => new fields.ColorField({ nullable: false, initial: "#999999" });

export function backgroundSchema(): DataSchema {
  if (generation() < 14) return { background: new fields.SchemaField({ src: image() }), backgroundColor: color() };
  const background = new fields.SchemaField({ src: image(), color: color() });
  return {
    levels: new fields.ArrayField(
      new fields.SchemaField({ _id: new fields.DocumentIdField(), name: name(), background }),
    ),
    initialLevel: new fields.StringField({ nullable: true, initial: null }),
  };
}

/** Only the level that tokens stand on is drawn. */
export function backgroundOf(scene: Data): string {
  const holder = generation() < 14 ? scene : recordsOf(scene.levels).find(({ _id }) => _id === FIRST_LEVEL);
  return textOf(getProperty(holder, "background.src"));
}

/** v14 does this for a scene that v13 has stored, and not for data that a system sends. */
export function moveBackgroundToLevel(scene: Data): void {
  if (generation() < 14 || !scene.background || scene.levels) return;
  const background = { src: getProperty(scene, "background.src"), color: scene.backgroundColor };
  scene.levels = [{ _id: FIRST_LEVEL, name: scene.name, background }];
}
