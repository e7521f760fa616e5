import { addBlankItem } from "../apps/item-moves.ts";
import type { MapTool } from "../chapter.ts";
import { attempt } from "../platform/notify.ts";
import type { Facts } from "./definition.ts";
import { openBrowser } from "./window.ts";

/** What a sheet's add button does: opens the browser on that kind or, if it has none to show, makes a blank item. */
export async function browseOrMake(actor: Actor, type: string, kind?: Facts["kind"]): Promise<void> {
  if (!(await openBrowser({ actor, type, kind: kind?.value }))) await addBlankItem(actor, type, kind);
}

export const browserTool: MapTool = {
  name: "fourKingdomsBrowser",
  title: "FK.browser.title",
  icon: "fa-solid fa-magnifying-glass",
  open: () => attempt(() => openBrowser()),
};
