// The first step of `npm start`, `npm test`, `npm run build` and `npm run bench`. It must run on a fresh clone, with no packages.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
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

function npmScript() {
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error("Run this through npm, as in: npm start");
  return cli;
}

/** @param {string[]} args */
function npm(...args) {
  node([npmScript(), ...args]);
}

/** @type {string[]} */
const failed = [];

/**
 * Runs a package script, and notes if it failed. One in the `background` takes only the processor time that the
 * others leave, and its output is shown whole when it ends.
 * @param {string} script
 */
async function run(script, { background = false } = {}) {
  const stdio = background ? "pipe" : "inherit";
  const child = spawn(process.execPath, [npmScript(), "run", script], { cwd: ROOT, stdio });
  if (background && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  await once(child, "close");
  process.stdout.write(Buffer.concat(output));
  if (child.exitCode !== 0) failed.push(script);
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

/** @type {Record<string, () => void | Promise<void>>} */
const AFTER_BUILD = {
  build: () => undefined,
  start: () => node([join(ROOT, "tools/bin.mjs"), "table", ...flags], process.env.INIT_CWD ?? ROOT),
  bench() {
    getBrowser();
    node(["--import", "tsx", "tools/bench/run.ts"]);
  },
  async test() {
    getBrowser();
    const checks = ["lint", "typecheck"].map((script) => run(script, { background: true }));
    await run("test:unit");
    if (failed.length === 0) await run("test:browser");
    await Promise.all(checks);
    if (failed.length === 0) return;
    console.error(`Failed: ${failed.join(", ")}`);
    process.exitCode = 1;
  },
};

checkNode();
installPackages();
node(["--import", "tsx", "tools/build.ts"]);
await AFTER_BUILD[task]?.();
