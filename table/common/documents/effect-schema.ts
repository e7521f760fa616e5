/** Active effects changed shape in v14, which still accepts the v13 shape and migrates it. */
import { ACTIVE_EFFECT_MODES, ACTIVE_EFFECT_SHOW_ICON, DEFAULT_ICONS, EFFECT_CHANGE_TYPES } from "../constants.ts";
import type { DataSchema } from "../data/container-fields.ts";
import * as fields from "../data/fields.ts";
import { generation } from "../strict.ts";
import { type Data, dataOf, isList, isPlainObject, recordsOf, setProperty } from "../utils/objects.ts";
import { splitUuid } from "../utils/uuid.ts";
import { choice, common, idOf, image, link, name, number, subtype } from "./schema-parts.ts";

const DURATION_UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];

function count(): fields.NumberField {
  return new fields.NumberField({ required: true, integer: true, min: 0 });
}

function shapeOf13(): DataSchema {
  const change = new fields.SchemaField({
    key: new fields.StringField({ required: true }),
    value: new fields.StringField({ required: true }),
    mode: number(ACTIVE_EFFECT_MODES.ADD, { integer: true }),
    priority: new fields.NumberField(),
  });
  return {
    changes: new fields.ArrayField(change),
    duration: new fields.SchemaField({
      startTime: new fields.NumberField({ required: true }),
      seconds: count(),
      combat: link("Combat"),
      rounds: count(),
      turns: count(),
      startRound: count(),
      startTurn: count(),
    }),
    origin: new fields.StringField({ nullable: true, blank: false, initial: null }),
  };
}

function shapeOf14(): DataSchema {
  const start = {
    combat: link("Combat"),
    combatant: idOf("Combatant"),
    round: count(),
    turn: count(),
    time: number(0),
  };
  return {
    start: new fields.SchemaField(start, { nullable: true, initial: null }),
    duration: new fields.SchemaField({
      value: count(),
      units: new fields.StringField({ choices: DURATION_UNITS, initial: "seconds" }),
      expiry: new fields.StringField({ required: true, blank: false, nullable: true, initial: "turnStart" }),
      expired: new fields.BooleanField(),
    }),
    origin: new fields.DocumentUUIDField(),
    showIcon: choice(ACTIVE_EFFECT_SHOW_ICON, ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL),
  };
}

export function effectSchema(): DataSchema {
  return {
    ...common(),
    name: name(),
    img: image(generation() >= 14 ? DEFAULT_ICONS.ActiveEffect : null),
    ...subtype("ActiveEffect"),
    ...(generation() >= 14 ? shapeOf14() : shapeOf13()),
    disabled: new fields.BooleanField(),
    description: new fields.HTMLField(),
    tint: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    transfer: new fields.BooleanField({ initial: true }),
    statuses: new fields.SetField(new fields.StringField({ required: true, blank: false })),
    sort: number(0, { integer: true }),
  };
}

export function parseOrKeep(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function migrateChange({ mode, value, ...rest }: Data): Data {
  const type = typeof mode === "number" ? (EFFECT_CHANGE_TYPES[mode] ?? `custom.${mode}`) : rest.type;
  return { ...rest, type, value: parseOrKeep(value) };
}

const START_KEYS = { startTime: "time", startRound: "round", startTurn: "turn", combat: "combat" };

export function migrateEffect(source: Data): void {
  if (generation() < 14) return;
  if (isList(source.changes)) setProperty(source, "system.changes", recordsOf(source.changes).map(migrateChange));
  delete source.changes;
  if (typeof source.origin === "string" && !splitUuid(source.origin)) {
    setProperty(source, "flags.core.originText", source.origin);
    source.origin = null;
  }
  const { duration } = source;
  if (!isPlainObject(duration)) return;
  for (const [old, key] of Object.entries(START_KEYS)) {
    if ((duration[old] ?? null) !== null) source.start = { ...dataOf(source.start), [key]: duration[old] };
    delete duration[old];
  }
  for (const units of ["turns", "rounds", "seconds"]) {
    if (typeof duration[units] === "number") Object.assign(duration, { value: duration[units], units });
    delete duration[units];
  }
}
