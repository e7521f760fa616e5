import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first, as it draws no browser interface and so needs less of the processor. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "microsoft-edge"];

/** Keeps Chromium from reaching for the network, which a closed CI machine refuses noisily. */
export const BROWSER_ARGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** @returns {string | undefined} an installed Chromium; without one, Playwright uses its own build */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.BROWSER_PATH ?? candidates.find((path) => existsSync(path));
}
