/** Each document's schema and core migration, shared by the server and the page. */
import { CHAT_MESSAGE_STYLES, DEFAULT_ICONS, GRID_TYPES, USER_ROLES } from "../constants.ts";
import type { DataSchema } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/document-fields.ts";
import * as fields from "../data/fields.ts";
import { generation } from "../strict.ts";
import { type Data, getProperty } from "../utils/objects.ts";
import { regionSchema, templateSchema } from "./area-schemas.ts";
import { backgroundSchema } from "./background.ts";
import { effectSchema, migrateEffect } from "./effect-schema.ts";
import { journalEntrySchema, journalPageSchema } from "./journal-schemas.ts";
import type { DocumentName } from "./metadata.ts";
import { author, choice, common, idOf, image, link, listed, name, number, stats, subtype } from "./schema-parts.ts";
import { rollTableSchema, tableResultSchema } from "./table-schemas.ts";
import { PrototypeToken, tokenSchema } from "./token-schema.ts";

/** The manifest's grid, which is a new scene's default. */
export const defaultGrid = { type: 1, distance: 1, units: "" };

const FOLDER_TYPES = ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Macro", "Compendium"];

function checkRoll(json: unknown): void {
  if (!getProperty(JSON.parse(String(json)), "evaluated")) throw new Error("a message's rolls must be evaluated");
}

export const SCHEMAS: Record<DocumentName, () => DataSchema> = {
  ActiveEffect: effectSchema,
  JournalEntry: journalEntrySchema,
  JournalEntryPage: journalPageSchema,
  MeasuredTemplate: templateSchema,
  Region: regionSchema,
  RollTable: rollTableSchema,
  TableResult: tableResultSchema,
  Token: tokenSchema,
  Actor: () => ({
    ...common(),
    ...listed(),
    img: image(DEFAULT_ICONS.Actor),
    ...subtype("Actor", false),
    prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
    items: new EmbeddedCollectionField("Item"),
    effects: new EmbeddedCollectionField("ActiveEffect"),
  }),
  Item: () => ({
    ...common(),
    ...listed(),
    img: image(DEFAULT_ICONS.Item),
    ...subtype("Item", false),
    effects: new EmbeddedCollectionField("ActiveEffect"),
  }),
  ChatMessage: () => ({
    ...common(),
    ...subtype("ChatMessage"),
    style: choice(CHAT_MESSAGE_STYLES, CHAT_MESSAGE_STYLES.OTHER),
    author: author(),
    timestamp: number(0, { initial: () => Date.now() }),
    flavor: new fields.HTMLField(),
    content: new fields.HTMLField(),
    speaker: new fields.SchemaField({
      scene: idOf("Scene"),
      actor: idOf("Actor"),
      token: idOf("Token"),
      alias: new fields.StringField(),
    }),
    whisper: new fields.ArrayField(idOf("User")),
    blind: new fields.BooleanField(),
    rolls: new fields.ArrayField(new fields.JSONField({ validate: checkRoll })),
    sound: new fields.FilePathField({ categories: ["AUDIO"] }),
    emote: new fields.BooleanField(),
  }),
  Combat: () => ({
    ...common(),
    ...subtype("Combat"),
    scene: link("Scene"),
    combatants: new EmbeddedCollectionField("Combatant"),
    active: new fields.BooleanField(),
    round: number(0, { integer: true, min: 0 }),
    turn: new fields.NumberField({ required: true, integer: true, min: 0, initial: null }),
    sort: number(0, { integer: true }),
  }),
  Combatant: () => ({
    ...common(),
    ...subtype("Combatant"),
    actorId: idOf("Actor"),
    tokenId: idOf("Token"),
    sceneId: idOf("Scene"),
    name: new fields.StringField(),
    img: image(),
    initiative: new fields.NumberField({ required: true }),
    hidden: new fields.BooleanField(),
    defeated: new fields.BooleanField(),
  }),
  Folder: () => ({
    ...common(),
    name: name(),
    type: new fields.StringField({ choices: FOLDER_TYPES }),
    description: new fields.HTMLField(),
    folder: link("Folder"),
    sorting: new fields.StringField({ choices: ["a", "m"], initial: "a" }),
    sort: number(0, { integer: true }),
    color: new fields.ColorField(),
  }),
  Macro: () => ({
    ...common(),
    ...listed(),
    type: new fields.StringField({ choices: ["script", "chat"], initial: "chat" }),
    author: author(),
    img: image(DEFAULT_ICONS.Macro),
    scope: new fields.StringField({ choices: ["global", "actors", "actor"], initial: "global" }),
    command: new fields.StringField({ required: true }),
  }),
  Scene: () => ({
    ...common(),
    ...listed(),
    active: new fields.BooleanField(),
    width: number(4000, { integer: true, positive: true }),
    height: number(3000, { integer: true, positive: true }),
    padding: number(0.25, { min: 0, max: 0.5, step: 0.05 }),
    grid: new fields.SchemaField({
      type: number(1, { choices: Object.values(GRID_TYPES), initial: () => defaultGrid.type }),
      size: number(100, { integer: true, min: 20 }),
      distance: number(1, { positive: true, initial: () => defaultGrid.distance }),
      units: new fields.StringField({ required: true, initial: () => defaultGrid.units }),
    }),
    ...backgroundSchema(),
    thumb: image(),
    tokenVision: new fields.BooleanField({ initial: true }),
    journal: link("JournalEntry"),
    tokens: new EmbeddedCollectionField("Token"),
    ...(generation() >= 14
      ? { regions: new EmbeddedCollectionField("Region") }
      : { templates: new EmbeddedCollectionField("MeasuredTemplate") }),
  }),
  Setting: () => ({
    _id: new fields.DocumentIdField(),
    key: new fields.StringField({ required: true, blank: false, validate: (key) => String(key).includes(".") }),
    value: new fields.JSONField({ required: true, nullable: true, initial: null }),
    _stats: stats(),
  }),
  User: () => ({
    ...common(),
    name: name(),
    role: choice(USER_ROLES, USER_ROLES.PLAYER),
    avatar: image(),
    character: link("Actor"),
    color: new fields.ColorField({ required: true, nullable: false, initial: "#808080" }),
    hotbar: new fields.ObjectField(),
    permissions: new fields.ObjectField(),
  }),
};

function migrateMessage(source: Data): void {
  if ("user" in source) source.author ??= source.user;
  delete source.user;
  if (generation() < 14 && typeof source.type === "number") Object.assign(source, { style: source.type, type: "base" });
}

/** Brings older shapes up to date in place. `source` may be only a part of an update. */
export function migrateCore(documentName: DocumentName, source: Data): void {
  if (documentName === "ActiveEffect") migrateEffect(source);
  if (documentName === "ChatMessage") migrateMessage(source);
}
