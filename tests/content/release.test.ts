import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { DIST, ROOT, filesIn, readText, writeJson, writeText } from "../../tools/paths.ts";

const folder = mkdtempSync(join(tmpdir(), "four-kingdoms-release-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe("the zip", () => {
  const zip = unzipSync(readFileSync(join(ROOT, "release/four-kingdoms.zip")));
  const files = Object.keys(zip);

  test("holds only what Foundry loads, and the licences", () => {
    const needed = [
      /^(system\.(json|mjs|css)|LICENSE|README\.md|CREDITS\.md)$/,
      /\.mjs$/,
      /^(lang|adventures)\/[\w/-]+\.json$/,
      /^templates\/.+\.hbs$/,
      /^(icons|tokens|assets)\/.+\.svg$/,
      /^fonts\/.+\.woff2$/,
      /^licenses\/.+\.txt$/,
      /^packs\/[\w-]+\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/,
    ];
    expect(files.filter((file) => !needed.some((pattern) => pattern.test(file)))).toEqual([]);
  });

  test("holds every script that another imports, and none that nothing does", () => {
    const scripts = files.filter((file) => file.endsWith(".mjs"));
    const name = (path) => path.replace(/.*\//, "");
    const imported = scripts.flatMap((file) =>
      [...strFromU8(zip[file]).matchAll(/(?:from|import)\s*\(?["'`](\.[^"'`]+\.mjs)["'`]/g)].map(([, path]) =>
        name(path),
      ),
    );
    expect(new Set(scripts.map(name))).toEqual(new Set(["system.mjs", ...imported]));
  });
});

test("the npm package holds the command, the table and the whole system, and what the command imports is a dependency", () => {
  const { files, dependencies } = JSON.parse(readText(ROOT, "package.json"));
  for (const path of ["tools/bin.mjs", "build/command.mjs", "build/table/client/index.html", "dist/system.json"]) {
    expect([existsSync(join(ROOT, path)), files.some((each) => path.startsWith(each))], path).toEqual([true, true]);
  }
  expect(filesIn(DIST).filter((file) => /(^|\/)\./.test(file))).toEqual([]);
  const imports = [...readText(ROOT, "build/command.mjs").matchAll(/^import .*"((?:@[^/"]+\/)?[^/"]+)[^"]*";$/gm)];
  const packages = imports.map(([, name]) => name).filter((name) => !name.startsWith("node:"));
  expect(new Set(packages)).toEqual(new Set(Object.keys(dependencies)));
});

describe("a release", () => {
  const [built, into] = [join(folder, "built"), join(folder, "release")];
  writeJson(join(built, "system.json"), { id: "four-kingdoms", version: "1.2.3" });
  writeText(join(built, "system.mjs"), "export {};");
  const command = (...args) => ["--import", "tsx", "tools/release.ts", ...args, built, into];

  test("has the repository's URLs in its manifest, beside the zip and inside it", () => {
    execFileSync(process.execPath, command("https://github.com/some-one/my.fork.git", "v1.2.3"), { cwd: ROOT });
    expect(JSON.parse(readText(into, "system.json"))).toMatchObject({
      id: "four-kingdoms",
      url: "https://github.com/some-one/my.fork",
      manifest: "https://github.com/some-one/my.fork/releases/latest/download/system.json",
      download: "https://github.com/some-one/my.fork/releases/download/v1.2.3/four-kingdoms.zip",
    });
    const zip = unzipSync(readFileSync(join(into, "four-kingdoms.zip")));
    expect(Object.keys(zip)).toEqual(["system.json", "system.mjs"]);
    expect(strFromU8(zip["system.json"])).toBe(readText(into, "system.json"));
    expect(readText(built, "system.json")).not.toContain("://");
  }, 30_000);

  test.each([
    ["https://github.com/some-one/fork", "v1.2.4", "The tag must be v1.2.3"],
    ["some-one/fork", "v1.2.3", "The repository must read like"],
  ])(
    "of %s at %s is refused with the cause",
    (repository, tag, cause) => {
      const { status, stderr } = spawnSync(process.execPath, command(repository, tag), { cwd: ROOT, encoding: "utf8" });
      expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
    },
    30_000,
  );

  test("is tested, filled in from the repository that the workflow runs in, and then published with both files", () => {
    const { steps } = parse(readText(ROOT, ".github/workflows/release.yml")).jobs.release;
    const script = steps.map(({ run = "" }) => run).join("\n");
    expect(script).toMatch(
      /npm test.*tools\/release\.ts "\$GITHUB_SERVER_URL\/\$GITHUB_REPOSITORY" "\$GITHUB_REF_NAME".*gh release create.*release\/system\.json release\/four-kingdoms\.zip/s,
    );
  });
});
