import { expect, test } from "vitest";
import { ROOT, filesIn, readText } from "../../tools/paths.ts";

test("what a game reads into a card or a fight is never translated by whoever writes it", () => {
  const readers = filesIn(`${ROOT}/src/games`, ".ts").filter((path) => /(^|\/)(actions|models|round)\//.test(path));
  const translates =
    /import \{[^}]*\b(text|translate|numberText)\b[^}]*\} from "[./]*core\/platform\/text\.ts"|game\.i18n/;
  expect(readers.length).toBeGreaterThan(100);
  expect(readers.filter((path) => translates.test(readText(ROOT, "src/games", path)))).toEqual([]);
});
