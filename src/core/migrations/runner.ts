/** Brings all that the world stores to the current format. Stopped at any point, it goes on at the next load. */
import { reasonFor } from "../platform/notify.ts";
import { text } from "../platform/text.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import { SYSTEM_ID } from "../system.ts";
import { type Batch, documentBatches, sceneBatches } from "./batches.ts";
import { recordFormat } from "./format.ts";
import { CURRENT_FORMAT } from "./history.ts";
import { stepFailure } from "./on-load.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

const NAMES_SHOWN = 10;

async function write(batches: Batch[], onEach = (_done: number): void => undefined): Promise<string[]> {
  const refused: string[] = [];
  for (const [index, batch] of batches.entries()) {
    const failure = stepFailure();
    if (failure) throw new Refusal("migrationStep", { message: failure.message });
    refused.push(...(await batch()));
    onEach(index + 1);
  }
  return refused;
}

/** The pack is noted in the world before it is unlocked, so that an interruption cannot leave it open for good. */
async function relock(): Promise<void> {
  const id = game.settings.get(SYSTEM_ID, "unlockedPack");
  if (!id) return;
  await game.packs.get(id)?.configure({ locked: true });
  await game.settings.set(SYSTEM_ID, "unlockedPack", "");
}

async function writePack(pack: Pack): Promise<string[]> {
  const documents: unknown[] = await pack.getDocuments();
  const batches = [
    ...documentBatches(documents.filter((each): each is Actor | Item => each instanceof Actor || each instanceof Item)),
    ...documents.flatMap((each) => (each instanceof Scene ? sceneBatches(each) : [])),
  ];
  if (batches.length > 0 && pack.locked) {
    await game.settings.set(SYSTEM_ID, "unlockedPack", pack.collection);
    await pack.configure({ locked: false });
  }
  return write(batches).finally(relock);
}

function worldBatches(): Batch[] {
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName),
  );
  return [
    ...[game.actors, game.items, game.messages, game.combats].flatMap(({ contents }) => documentBatches(contents)),
    ...game.scenes.contents.flatMap(sceneBatches),
    ...packs.map((pack) => () => writePack(pack)),
  ];
}

function announce(level: "info" | "error", phrase: Phrase): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text(phrase)), { permanent: true, console: false });
}

function refusalOf(refused: string[]): Refusal {
  return new Refusal("migrationRefused", { names: refused.slice(0, NAMES_SHOWN).join(", ") });
}

export async function migrateWorld(): Promise<void> {
  const batches = worldBatches();
  const progress = (done: number): string => text(say("migration.progress", { done, total: batches.length }));
  const bar = ui.notifications?.info(progress(0), { progress: true, console: false });
  try {
    await game.settings.set(SYSTEM_ID, "migratingTo", CURRENT_FORMAT);
    await relock();
    const refused = await write(batches, (done) =>
      bar?.update({ pct: done / batches.length, message: progress(done) }),
    );
    if (refused.length > 0) throw refusalOf(refused);
    await recordFormat();
    if (batches.length > 0) announce("info", say("migration.done"));
  } catch (error) {
    announce("error", say("migration.stopped", { reason: reasonFor(error) }));
  } finally {
    if (bar) ui.notifications?.remove(bar);
  }
}

/** Scenes that have come from elsewhere, perhaps from a world in an older format. */
export async function migrateScenes(scenes: Scene[]): Promise<void> {
  const refused = await write(scenes.flatMap(sceneBatches));
  if (refused.length > 0) throw refusalOf(refused);
}
