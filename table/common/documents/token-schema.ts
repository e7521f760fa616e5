import { DEFAULT_TOKEN, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../constants.ts";
import type { DataSchema } from "../data/container-fields.ts";
import * as fields from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import type { UpdateOptions } from "../data/update.ts";
import { generation, unsupported } from "../strict.ts";
import type { Data } from "../utils/objects.ts";
import { choice, flags, idOf, image, number, ownership } from "./schema-parts.ts";

/** The manifest's token attributes, which are the bars' defaults. */
export const defaultBars: { bar1: string | null; bar2: string | null } = { bar1: null, bar2: null };

/** The one floor that the table's v14 scenes have. A token made by code is put on another only by naming it. */
export const FIRST_LEVEL = "defaultLevel0000";

function bar(name: keyof typeof defaultBars): fields.SchemaField {
  const attribute = { required: true, nullable: true, blank: false, initial: () => defaultBars[name] };
  return new fields.SchemaField({ attribute: new fields.StringField(attribute) });
}

function appearance(): DataSchema {
  return {
    name: new fields.StringField({ required: true }),
    displayName: choice(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    actorLink: new fields.BooleanField(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    ...(generation() >= 14 && { depth: number(1, { min: 0 }) }),
    texture: new fields.SchemaField({
      src: new fields.FilePathField({ categories: ["IMAGE", "VIDEO"], wildcard: true, initial: DEFAULT_TOKEN }),
      scaleX: number(1),
      scaleY: number(1),
      tint: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    }),
    lockRotation: new fields.BooleanField(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: choice(TOKEN_DISPOSITIONS, TOKEN_DISPOSITIONS.HOSTILE),
    displayBars: choice(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    bar1: bar("bar1"),
    bar2: bar("bar2"),
    sight: new fields.SchemaField({ enabled: new fields.BooleanField(), range: number(0, { nullable: true, min: 0 }) }),
    // The table stores these and draws neither.
    light: new fields.ObjectField(),
    ring: new fields.ObjectField(),
    movementAction: new fields.StringField({ required: true, blank: false, nullable: true }),
    flags: flags(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare appendNumber: boolean;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null };

  static override defineSchema(): DataSchema {
    const switches = ["appendNumber", "prependAdjective", "randomImg"].map(
      (key) => [key, new fields.BooleanField()] as const,
    );
    return { ...appearance(), ...Object.fromEntries(switches) };
  }

  get actor(): DataModel | null {
    return this.parent;
  }
}

/** How an unlinked token's actor differs from the world's. Items and effects are whole documents, or tombstones. */
export class ActorDelta extends DataModel {
  static override defineSchema(): DataSchema {
    const text = (): fields.StringField => new fields.StringField({ nullable: true, initial: null });
    return {
      _id: new fields.DocumentIdField(),
      name: text(),
      type: text(),
      img: image(),
      system: new fields.ObjectField(),
      items: new fields.ArrayField(new fields.ObjectField()),
      effects: new fields.ArrayField(new fields.ObjectField()),
      ownership: ownership({ required: false, nullable: true, initial: null }),
      flags: flags(),
    };
  }

  override updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    if (generation() >= 14)
      unsupported("ActorDelta#updateSource, which v14 replaces by token.updateSource({ delta }),");
    const diff = super.updateSource(changes, options);
    this.parent?.reset();
    return diff;
  }
}

export function tokenSchema(): DataSchema {
  return {
    _id: new fields.DocumentIdField(),
    ...appearance(),
    actorId: idOf("Actor"),
    delta: new fields.EmbeddedDataField(ActorDelta),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    elevation: number(0),
    ...(generation() >= 14 && { level: new fields.StringField({ blank: false, initial: FIRST_LEVEL }) }),
    sort: number(0, { integer: true }),
    hidden: new fields.BooleanField(),
    locked: new fields.BooleanField(),
  };
}
