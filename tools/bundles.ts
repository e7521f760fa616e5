import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Plugin, build } from "vite";
import { DIST, ROOT, writeText } from "./paths.ts";

const QUIETLY = { configFile: false, root: ROOT, logLevel: "warn" } as const;
const FOR_BROWSERS = { emptyOutDir: false, target: "es2023", minify: false } as const;

/** Foundry saves a user's choice of sheet under its class name, and names a window's hooks after it. */
const keepNames = { class: true, function: false };

/** Each takes what the earlier ones have left. A game's script imports those of `savage` and the core, and no other. */
const SCRIPTS = [
  { name: "start", tags: ["$initial" as const] },
  { name: "core", test: /src[\\/]core[\\/](?!self-check)/ },
  { name: "savage", test: /src[\\/]games[\\/]savage[\\/]/ },
  {
    debugName: "games",
    name: (id: string): string | undefined => /src[\\/](?:games|core)[\\/]([\w-]+)[\\/]/.exec(id)?.[1],
  },
];

/**
 * What Foundry needs in `init` is one file, `scripts/start-*.mjs`, which fetches the world's game. `system.mjs` only
 * imports it: a host that adds a query to that address would otherwise make the others import a second copy.
 * The migration test makes a build of its own, in another folder and with one file swapped.
 */
export async function bundleSystem(outDir = DIST, plugins: Plugin[] = []): Promise<void> {
  const minify = process.env.READABLE ? false : { mangle: { keepNames }, compress: { keepNames } };
  await build({
    ...QUIETLY,
    plugins,
    build: {
      ...FOR_BROWSERS,
      outDir,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "system.mjs" },
      rolldownOptions: {
        output: {
          minify,
          chunkFileNames: "scripts/[name]-[hash].mjs",
          codeSplitting: { groups: SCRIPTS },
        },
      },
    },
  });
}

export async function bundleRules(): Promise<void> {
  await build({
    ...QUIETLY,
    build: {
      ...FOR_BROWSERS,
      outDir: DIST,
      lib: { entry: "src/rules.ts", formats: ["es"], fileName: () => "rules.mjs" },
    },
  });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.declarations.json"], { cwd: ROOT, stdio: "inherit" });
  writeText(join(DIST, "rules.d.mts"), 'export * from "./types/rules.js";\n');
}

/** The `four-kingdoms` command. The packages it imports are the run-time dependencies. */
export async function bundleCommand(): Promise<void> {
  await build({
    ...QUIETLY,
    build: {
      ssr: "tools/command.ts",
      outDir: "build",
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "command.mjs", codeSplitting: false } },
    },
  });
}
