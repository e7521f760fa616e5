import { join } from "node:path";
import { expect, test } from "vitest";
import { DIST, readText } from "../../tools/paths.ts";

/** A script, and all that a browser must fetch before it can run. */
function withImports(file: string): string[] {
  const imports = [...readText(DIST, file).matchAll(/\b(?:from|import) ?"(\.[^"]+\.mjs)"/g)];
  return [file, ...imports.flatMap(([, path]) => withImports(join(file, "..", path)))];
}

test("what Foundry loads before `init` is under 400 kB", () => {
  const files = new Set(JSON.parse(readText(DIST, "system.json")).esmodules.flatMap(withImports));
  expect([...files]).toContainEqual(expect.stringContaining("start-"));
  const bytes = [...files].reduce((sum, file) => sum + Buffer.byteLength(readText(DIST, file)), 0);
  expect(bytes, "a game's definition may have imported a part of its gameplay").toBeLessThan(400_000);
});
