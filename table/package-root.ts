import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Found by walking up, since this code runs both from its sources and from a bundle elsewhere in the package. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json"))) {
    if (dirname(folder) === folder) throw new Error("The practice table is not inside a package.");
    folder = dirname(folder);
  }
  return folder;
}

export function clientFolder(): string {
  return join(packageRoot(), "build", "table", "client");
}
