import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { DIST, filesIn } from "../../tools/paths.ts";
import { systemFiles } from "../../tools/system-files.ts";

const home = mkdtempSync(join(tmpdir(), "four-kingdoms-home-"));
afterAll(() => rmSync(home, { recursive: true, force: true }));

function run(...args) {
  const env = { ...process.env, HOME: home, LOCALAPPDATA: home, XDG_DATA_HOME: home };
  return spawnSync(process.execPath, ["tools/bin.mjs", ...args], { env, encoding: "utf8" });
}

test("install replaces an older copy whole, and leaves other systems alone", () => {
  const systems = join(home, "Мой Foundry/Data/systems");
  for (const name of ["four-kingdoms", "other"]) {
    mkdirSync(join(systems, name), { recursive: true });
    writeFileSync(join(systems, name, "old.txt"), "");
    writeFileSync(join(systems, name, "system.json"), JSON.stringify({ id: name, version: "0.0.1" }));
  }
  const { status, stdout } = run("install", join(home, "Мой Foundry"));
  expect([status, stdout]).toEqual([0, expect.stringContaining("in place of 0.0.1")]);
  expect(filesIn(join(systems, "four-kingdoms"))).toEqual(systemFiles(DIST));
  expect(["four-kingdoms", "other"].map((name) => existsSync(join(systems, name, "old.txt")))).toEqual([false, true]);
  expect(readdirSync(systems)).toEqual(["four-kingdoms", "other"]);
}, 30_000);

test.each([
  [["install"], "Foundry's user data is not at"],
  [["instal"], 'Unknown command "instal"'],
  [["--generation", "12"], "--generation"],
])(
  "%j fails and names the cause",
  (args, cause) => {
    const { status, stderr } = run(...args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  },
  30_000,
);
