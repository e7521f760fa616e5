// The first step of `npm start`, `npm test`, `npm run build` and `npm run bench`. It must run on a fresh clone, with no packages.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findBrowser } from "./find-browser.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const [task = "", ...flags] = process.argv.slice(2);

/**
 * Runs a script with this Node, and stops everything if it fails.
 * @param {string[]} args
 * @param {string} [cwd]
 */
function node(args, cwd = ROOT) {
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} args */
function npm(...args) {
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error("Run this through npm, as in: npm start");
  node([cli, ...args]);
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Four Kingdoms needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}

function installPackages() {
  const stamp = join(ROOT, "node_modules/.installed-lockfile");
  const lockfile = createHash("sha256")
    .update(readFileSync(join(ROOT, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;
  console.log("Installing packages…");
  // No package needs its install script, and our own would build everything twice.
  npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error");
  writeFileSync(stamp, lockfile);
}

function getBrowser() {
  if (!findBrowser()) npm("exec", "--", "playwright", "install", "chromium");
}

/** @type {Record<string, () => void>} */
const AFTER_BUILD = {
  build: () => undefined,
  start: () => node([join(ROOT, "tools/bin.mjs"), "table", ...flags], process.env.INIT_CWD ?? ROOT),
  bench() {
    getBrowser();
    node(["--import", "tsx", "tools/bench/run.ts"]);
  },
  test() {
    getBrowser();
    for (const script of ["lint", "typecheck", "test:unit", "test:browser"]) npm("run", script);
  },
};

checkNode();
installPackages();
node(["--import", "tsx", "tools/build.ts"]);
AFTER_BUILD[task]?.();
