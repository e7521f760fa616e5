/** The command line of the practice table. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { messageOf } from "./common/utils/helpers.ts";
import { clientFolder, packageRoot } from "./package-root.ts";
import { type RunningTable, startTable, type TableOptions } from "./server/start.ts";

const DEFAULT_PORT = 30_014;

const USAGE = `Options of the practice table:
  --port N             the port to listen on, or 0 for any free one (default ${DEFAULT_PORT})
  --world DIR          where the world is stored (default ./world)
  --system DIR         the built system to run (default: the one in this package)
  --generation 13|14   the Foundry generation to play (default 14)
  --no-open            do not open a browser`;

const FLAGS = {
  port: { type: "string", default: String(DEFAULT_PORT) },
  world: { type: "string", default: "world" },
  system: { type: "string" },
  generation: { type: "string", default: "14" },
  "no-open": { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
} as const;

export function parseTableFlags(argv: string[]): TableOptions & { open: boolean; help: boolean } {
  try {
    const { port, world, system, generation, help, ...rest } = parseArgs({ args: argv, options: FLAGS }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port must be from 0 to 65535, not "${port}".`);
    if (generation !== "13" && generation !== "14")
      throw new Error(`--generation must be 13 or 14, not "${generation}".`);
    return {
      port: Number(port),
      world: resolve(world),
      system: resolve(system ?? join(packageRoot(), "dist")),
      generation: generation === "13" ? 13 : 14,
      open: !rest["no-open"],
      help,
    };
  } catch (error) {
    throw new Error(`${messageOf(error)}\n\n${USAGE}`, { cause: error });
  }
}

/** Starts the table and leaves it running. On failure it prints why, sets the exit code and gives undefined. */
export async function runTable(argv: string[]): Promise<RunningTable | undefined> {
  try {
    const options = parseTableFlags(argv);
    if (options.help) {
      console.log(USAGE);
      return undefined;
    }
    if (!existsSync(clientFolder())) throw new Error("The practice table is not built yet. Run `npm start`.");
    const table = await startTable(options);
    console.log(`The practice table is running, by the rules of Foundry v${options.generation}. Ctrl+C stops it.
  Gamemaster:  ${table.url}/?user=gm
  Player:      ${table.url}/?user=player
  Add &lang=ru for Russian. The world is stored in ${options.world}`);
    if (options.open) await open(`${table.url}/?user=gm`).catch(() => console.log("Open one of these in a browser."));
    return table;
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
    return undefined;
  }
}
