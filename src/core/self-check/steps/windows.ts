import { browserEntries } from "../../browser/entries.ts";
import { openBrowser } from "../../browser/window.ts";
import { openParty } from "../../party/window.ts";
import { present, same } from "../expect.ts";
import type { Stage } from "../stage.ts";

/** One that the GM has open has been drawn already, and is left as it is. */
async function glanceAt(id: string, open: () => Promise<unknown>, selector: string): Promise<void> {
  const { instances } = foundry.applications;
  if (instances.has(id)) return;
  try {
    await open();
    const found = present(`#${id} ${selector}`, instances.get(id)?.element.querySelector<HTMLElement>(selector));
    same(`#${id} ${selector}: offsetHeight`, found.offsetHeight > 0, true);
  } finally {
    await instances.get(id)?.close({ animate: false });
  }
}

export async function windows({ played }: Stage): Promise<void> {
  const entries = await browserEntries(played, (await played.load()).browser);
  const foe = entries.find(({ document, key }) => document === "Actor" && key === played.sampleFoe);
  same("getIndex({ fields })", present(`getIndex: ${played.sampleFoe}`, foe).summary() !== "", true);
  await glanceAt("fk-browser", openBrowser, "[data-uuid]");
  await glanceAt("fk-party", openParty, ".window-content > *");
}
