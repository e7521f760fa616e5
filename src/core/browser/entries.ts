/** What the browser lists, read from the indexes of packs and from the world. */
import { plainDescription } from "../creation/entries.ts";
import type { GameDefinition } from "../game-definition.ts";
import { contentLanguage } from "../games.ts";
import { belongsElsewhere } from "../packs.ts";
import { draftItem } from "../platform/casts.ts";
import { type IndexRow, type IndexedPack, indexOf, indexedPacks, packNamed, textAt } from "../platform/pack-index.ts";
import { isHomebrew } from "../rules/keys.ts";
import { searchable } from "../rules/search.ts";
import { LANGUAGES, SYSTEM_ID } from "../system.ts";
import type { BrowserRules, Facts } from "./definition.ts";

export interface Entry extends Facts {
  document: "Actor" | "Item";
  uuid: string;
  /** What a click opens: for a world's copy that this user may not read, the pack's original. */
  readable: string;
  key: string;
  type: string;
  name: string;
  /** In the other language. */
  otherNames: string[];
  searched: string;
  img: string;
  origin: string;
  folder: string;
  /** To judge it by. One of a pack has only the indexed fields. */
  item: Item | null;
  summary(): string;
}

type Known = Pick<Entry, "document" | "uuid" | "otherNames" | "folder" | "item">;

const COMMON_FIELDS = ["key", "origin", "description"];

function entryOf(rules: BrowserRules, text: IndexRow["text"], known: Known): Entry {
  const name = text("name");
  const { actorField } = rules.ranks;
  let summary: string | undefined;
  return {
    ...known,
    ...(known.item ? rules.factsOf(known.item) : { rank: actorField && text(`system.${actorField}`) }),
    readable: known.uuid,
    key: text("system.key"),
    type: text("type"),
    name,
    searched: searchable([name, ...known.otherNames]),
    img: text("img"),
    origin: text("system.origin"),
    summary: () => (summary ??= plainDescription({ description: text("system.description") })),
  };
}

/** An entry of somebody's own pack may hold data that its model refuses, and is then listed by name alone. */
function draftOf(row: IndexRow): Item | null {
  try {
    return draftItem({ _id: row.id, name: row.text("name"), type: row.text("type"), system: row.system ?? {} });
  } catch {
    return null;
  }
}

function isShipped({ collection }: IndexedPack): boolean {
  return collection.startsWith(`${SYSTEM_ID}.`);
}

/** An index has none of a document's defaults. */
function usualImage({ actors, items }: GameDefinition, { text }: IndexRow): string {
  return (items[text("type")] ?? actors[text("type")])?.img ?? "";
}

function twinsOf(pack: IndexedPack): Promise<IndexRow[][]> {
  if (!isShipped(pack)) return Promise.resolve([]);
  const others = LANGUAGES.filter((each) => each !== contentLanguage());
  return Promise.all(others.map((each) => indexOf(packNamed(pack.collection.replace(/\w+$/, each)), ["key"])));
}

function typesOf({ actors, items }: GameDefinition, document: string): string[] {
  return Object.keys({ Actor: actors, Item: items }[document] ?? {});
}

async function readPack(played: GameDefinition, rules: BrowserRules, pack: IndexedPack): Promise<Entry[]> {
  const document = pack.documentName === "Item" ? "Item" : "Actor";
  const own = document === "Item" ? rules.fields : [rules.ranks.actorField ?? []].flat();
  const [rows, twins] = await Promise.all([indexOf(pack, [...COMMON_FIELDS, ...own]), twinsOf(pack)]);
  const names = twins.map((twin) => new Map(twin.map((row) => [row.text("system.key"), row.text("name")])));
  return rows
    .filter((row) => typesOf(played, document).includes(row.text("type")))
    .map((row) =>
      entryOf(rules, (path) => row.text(path) || (path === "img" ? usualImage(played, row) : ""), {
        document,
        uuid: row.uuid,
        otherNames: names.flatMap((each) => each.get(row.text("system.key")) ?? []),
        folder: pack.folders.get(row.text("folder"))?.name ?? (isShipped(pack) ? "" : pack.title),
        item: document === "Item" ? draftOf(row) : null,
      }),
    );
}

/** Somebody else's pack that cannot be read must not keep the browser shut. */
function leaveOut(error: unknown): Entry[] {
  console.warn(error);
  return [];
}

/** The system's own packs do not change during play. */
const shipped = new Map<string, Entry[]>();

async function packEntries(played: GameDefinition, rules: BrowserRules): Promise<Entry[]> {
  const open = indexedPacks().filter(
    (pack) => pack.visible && !belongsElsewhere(pack.collection) && typesOf(played, pack.documentName).length > 0,
  );
  const lists = open.map(async (pack) => {
    if (!isShipped(pack)) return readPack(played, rules, pack).catch(leaveOut);
    const entries = shipped.get(pack.collection) ?? (await readPack(played, rules, pack));
    shipped.set(pack.collection, entries);
    return entries;
  });
  return (await Promise.all(lists)).flat();
}

function worldEntry(rules: BrowserRules, source: Actor | Item, otherNames: string[] = []): Entry {
  const text: IndexRow["text"] = (path) => textAt(source, path);
  const item = source instanceof Item ? source : null;
  return entryOf(rules, text, { document: item ? "Item" : "Actor", uuid: source.uuid, otherNames, folder: "", item });
}

/** As everywhere in the system, the world's first copy of an entry stands in its place. */
function withWorldCopies(rules: BrowserRules, entry: Entry, copies: Item[]): Entry[] {
  if (copies.length === 0) return [entry];
  const names = [entry.name, ...entry.otherNames];
  return copies
    .filter((copy, index) => index === 0 || copy.visible)
    .map((copy) => {
      const own = worldEntry(rules, copy, names);
      return {
        ...own,
        otherNames: entry.otherNames,
        folder: entry.folder,
        readable: (copy.visible ? own : entry).uuid,
      };
    });
}

/** All that this user may see, by name. */
export async function browserEntries(played: GameDefinition, rules: BrowserRules): Promise<Entry[]> {
  const packed = await packEntries(played, rules);
  const keyOf = (document: Actor | Item): string => textAt(document, "system.key");
  const items: Item[] = game.items.filter(({ type }) => type in played.items);
  const keyed = items.filter((item) => !isHomebrew(keyOf(item)));
  const creatures: Actor[] = game.actors.filter((actor) => actor.type in played.actors && !actor.hasPlayerOwner);
  const isPacked = (actor: Actor): boolean =>
    packed.some(({ key, name, otherNames }) => key === keyOf(actor) && [name, ...otherNames].includes(actor.name));
  const homebrew = [
    ...items.filter((item) => item.visible && isHomebrew(keyOf(item))),
    // A renamed copy of a pack's creature is the GM's own. With Limited rights, a sheet shows no description either.
    ...creatures.filter((actor) => actor.testUserPermission(game.user, "OBSERVER") && !isPacked(actor)),
  ];
  const copiesOf = ({ uuid, type, key }: Entry): Item[] =>
    uuid.startsWith(`Compendium.${SYSTEM_ID}.`)
      ? keyed.filter((item) => item.type === type && keyOf(item) === key)
      : [];
  const collator = new Intl.Collator(contentLanguage());
  return [
    ...packed.flatMap((entry) => withWorldCopies(rules, entry, copiesOf(entry))),
    ...homebrew.map((each) => worldEntry(rules, each)),
  ].toSorted((a, b) => collator.compare(a.name, b.name));
}
