/** Loads the styles and modules that the manifest lists. */
import type { Manifest } from "../../common/protocol.ts";

function loadStyle(url: string, layer: string | null): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = `@import url(${JSON.stringify(url)})${layer ? ` layer(${layer})` : ""};`;
  return new Promise((resolve, reject) => {
    style.addEventListener("load", resolve);
    style.addEventListener("error", () => reject(new Error(`The style sheet ${url} could not be loaded.`)));
    document.head.append(style);
  });
}

export async function loadSystemFiles({ id, styles, esmodules }: Manifest): Promise<void> {
  const urlOf = (path: string): string => new URL(`systems/${id}/${path}`, location.href).href;
  // A broken style sheet does not stop Foundry from starting.
  const styled = Promise.all(styles.map(({ src, layer }) => loadStyle(urlOf(src), layer).catch(reportError)));
  for (const path of esmodules) await import(/* @vite-ignore */ urlOf(path));
  await styled;
}
