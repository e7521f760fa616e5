import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { install } from "../../tools/install.ts";
import { filesIn, readText, writeJson, writeText } from "../../tools/paths.ts";

vi.mock("node:fs", { spy: true });
const real = await vi.importActual<typeof fs>("node:fs");

let home: string, built: string, data: string, systems: string, target: string;

function system(folder: string, version: string, file: string, id = "four-kingdoms") {
  writeJson(join(folder, "system.json"), { id, version });
  writeText(join(folder, file), version);
}

const contents = (folder: string) => filesIn(folder).map((file) => [file, readText(folder, file)]);

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), "four-kingdoms-install-"));
  for (const name of ["HOME", "LOCALAPPDATA", "XDG_DATA_HOME"]) vi.stubEnv(name, home);
  [built, data] = [join(home, "built"), join(home, "Foundry")];
  systems = join(data, "Data/systems");
  target = join(systems, "four-kingdoms");
  system(built, "1.10.0", "scripts/new.mjs");
});

afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllEnvs();
  fs.rmSync(home, { recursive: true, force: true });
});

test.each(["1.9.0", "1.10.0", "1.10.0-beta.1"])("version %s is replaced whole", (version) => {
  system(target, version, "old.mjs");
  expect(install(built, data)).toEqual({ target, version: "1.10.0", replaced: version });
  expect(filesIn(systems)).toEqual(["four-kingdoms/scripts/new.mjs", "four-kingdoms/system.json"]);
});

test("an empty folder of that name is filled, with nothing that is only for developers", () => {
  fs.mkdirSync(target, { recursive: true });
  for (const file of ["rules.mjs", "rules.d.mts", "types/rules.d.ts", "system.mjs.map"])
    writeText(join(built, file), "");
  expect(install(built, data).replaced).toBeUndefined();
  expect(filesIn(target)).toEqual(["scripts/new.mjs", "system.json"]);
});

test.each<[string, () => void]>([
  ["is not the Four Kingdoms system", () => system(target, "1.0.0", "theirs.mjs", "dnd5e")],
  ["is not the Four Kingdoms system", () => writeText(join(target, "my notes.txt"), "precious")],
  ["is not the Four Kingdoms system", () => writeText(join(target, "system.json"), "{")],
  ["is not the Four Kingdoms system", () => writeText(target, "a file")],
  ["holds source code", () => system(target, "1.0.0", ".git/HEAD")],
  ["is version 1.11.0, newer than this 1.10.0", () => system(target, "1.11.0", "newer.mjs")],
  [
    "is a link",
    () => {
      fs.mkdirSync(systems, { recursive: true });
      fs.symlinkSync(built, target, "junction");
    },
  ],
])("what %s is left alone", (reason, arrange) => {
  arrange();
  const before = contents(home);
  expect(() => install(built, data)).toThrow(reason);
  expect(contents(home)).toEqual(before);
});

function failAt(step: "cpSync" | "renameSync", fails: (call: number) => boolean) {
  let calls = 0;
  vi.mocked(fs[step]).mockImplementation((from, to) => {
    if (fails(++calls)) throw new Error("ENOSPC: no space left on device");
    real[step](from, to);
  });
}

test.each([
  ["cpSync", 2],
  ["renameSync", 1],
  ["renameSync", 2],
] as const)("when %s fails on call %i, the older copy stands and nothing is left over", (step, number) => {
  system(target, "1.0.0", "old.mjs");
  const before = contents(data);
  failAt(step, (call) => call === number);
  expect(() => install(built, data)).toThrow("nothing was changed: ENOSPC");
  expect(contents(data)).toEqual(before);
  expect(fs.readdirSync(systems)).toEqual(["four-kingdoms"]);
});

test("a run that dies between its renames loses nothing: the next one starts by putting the older copy back", () => {
  system(target, "1.0.0", "old.mjs");
  const before = contents(data);
  failAt("renameSync", (call) => call > 1);
  expect(() => install(built, data)).toThrow("ENOSPC");
  expect(fs.existsSync(target)).toBe(false);

  failAt("renameSync", () => false);
  failAt("cpSync", () => true);
  expect(() => install(built, data)).toThrow("nothing was changed");
  expect(contents(data)).toEqual(before);
});

test.skipIf(process.platform === "darwin")("with no folder named, it follows Foundry's own note of a move", () => {
  for (const folder of [join(home, "FoundryVTT"), data]) fs.mkdirSync(join(folder, "Data"), { recursive: true });
  expect(install(built, undefined).target).toBe(join(home, "FoundryVTT/Data/systems/four-kingdoms"));
  writeJson(join(home, "FoundryVTT/Config/options.json"), { dataPath: data });
  expect(install(built, undefined).target).toBe(target);
});

test.each(["Data", "Data/systems"])("naming %s itself gets a hint, and no second Data inside it", (inner) => {
  fs.mkdirSync(systems, { recursive: true });
  expect(() => install(built, join(data, inner))).toThrow(`Name the folder that holds Data: ${data}`);
  expect(filesIn(data)).toEqual([]);
});
