/** Adds to the gallery what it lacks, from the cards that the browser tests have left in the folder `CARDS`. */
import { join } from "node:path";
import { filesIn, writeText } from "../../tools/paths.ts";
import { galleryOf, galleryPath, linesOf } from "./gallery.ts";

const folder = process.env.CARDS;
if (!folder) throw new Error("Set CARDS to a folder, and run the browser tests first");

/** A card looks different with a target, and after each sort of answer. */
function looksOf(line: string): string[] {
  const { intent, targets, choices, status } = JSON.parse(line);
  const answer = choices.at(-1)?.offer.split(/[:.]/)[0];
  if (status !== "live") return [intent.kind, status];
  return [intent.kind, `${intent.kind} ${answer ?? targets.length > 0}`];
}

const files = filesIn(folder, ".jsonl");
for (const game of new Set(files.map((file) => file.split(".")[0]))) {
  const played = files.filter((file) => file.startsWith(`${game}.`)).flatMap((file) => linesOf(join(folder, file)));
  const kept = galleryOf(game);
  const seen = new Set(kept.flatMap(looksOf));
  for (const line of played.toSorted((a, b) => a.length - b.length)) {
    const looks = looksOf(line);
    if (looks.some((look) => !seen.has(look))) kept.push(line);
    for (const look of looks) seen.add(look);
  }
  const inOrder = kept.toSorted((a, b) => looksOf(a).join().localeCompare(looksOf(b).join(), "en"));
  writeText(galleryPath(game), `${inOrder.join("\n")}\n`);
}
