#!/usr/bin/env node
import { existsSync } from "node:fs";

const command = new URL("../build/command.mjs", import.meta.url);
if (existsSync(command)) await import(command.href);
else {
  const isClone = existsSync(new URL("../src", import.meta.url));
  const advice = isClone
    ? "Run: npm start"
    : "Install it again without --ignore-scripts, or from the file that npm pack makes.";
  console.error(`Four Kingdoms is not built yet. ${advice}`);
  process.exitCode = 1;
}
