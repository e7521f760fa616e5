import { runTable } from "../table/cli.ts";
import { install } from "./install.ts";
import { DIST } from "./paths.ts";

const USAGE = `Usage:
  four-kingdoms [table] [--port N] [--world DIR] [--system DIR] [--generation 13|14] [--no-open]
  four-kingdoms install [DIR]`;

async function run([command, ...rest]: string[]): Promise<void> {
  const helps = (flag: string | undefined): boolean => flag === "--help" || flag === "-h";
  if (helps(command) || (command === "install" && helps(rest[0]))) return console.log(USAGE);
  if (command === "install") {
    if (rest.length > 1 || rest[0]?.startsWith("-"))
      throw new Error(`install takes one folder, and no options.\n${USAGE}`);
    const { target, version, replaced } = install(DIST, rest[0]);
    console.log(`Installed Four Kingdoms ${version} in ${target}${replaced ? `, in place of ${replaced}` : ""}`);
    return console.log(`Restart Foundry${replaced ? "" : ", then create a world with the Four Kingdoms system"}.`);
  }
  if (command && command !== "table" && !command.startsWith("-"))
    throw new Error(`Unknown command "${command}".\n${USAGE}`);
  await runTable(command && command !== "table" ? [command, ...rest] : rest);
  if (!process.exitCode)
    console.log("To play in Foundry itself, run: npx four-kingdoms install [Foundry's user data folder]");
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
