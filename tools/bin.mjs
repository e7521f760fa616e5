#!/usr/bin/env node
import { existsSync } from "node:fs";

const command = new URL("../build/command.mjs", import.meta.url);
if (existsSync(command)) await import(command.href);
else {
  console.error("Four Kingdoms is not built yet. Run: npm start");
  process.exitCode = 1;
}
