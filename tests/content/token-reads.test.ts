import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, filesIn, readText } from "../../tools/paths.ts";

// Foundry animates a move through the token's own fields, for far longer than the table does.
test("a token's place is read from its source, and never while it glides", () => {
  const glides = /\b(token|carrier|mover)\??\.(x|y|elevation)\b|\b(x|y|elevation) \}: TokenDocument/;
  const files = filesIn(join(ROOT, "src"), ".ts").filter((file) => !/\brules[\\/]/.test(file));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => glides.test(readText(ROOT, "src", file)))).toEqual([]);
});
