import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, filesIn, readText } from "../../tools/paths.ts";

const icons = JSON.parse(readText(ROOT, "node_modules/@fortawesome/fontawesome-free/metadata/icon-families.json"));
const sources = [
  ["src", ".ts"],
  ["templates", ".hbs"],
].flatMap(([folder, ending]) => filesIn(join(ROOT, folder), ending).map((file) => readText(ROOT, folder, file)));

// The table draws with Font Awesome 7, and would not show that one is missing.
test("every interface icon is in Font Awesome 6, which Foundry v13 has", () => {
  const named = sources.flatMap((source) => [...source.matchAll(/(?:\bfa-|\bicon: ")([a-z0-9-]+)/g)]);
  const used = [...new Set(named.map(([, name]) => name))].filter((name) => name in icons);
  expect(used).toContain("triangle-exclamation");
  expect(used.filter((name) => Number.parseInt(icons[name].changes[0]) > 6)).toEqual([]);
});
