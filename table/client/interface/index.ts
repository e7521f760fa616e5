import { strictNamespace } from "../../common/strict.ts";
import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import { game, ui } from "../game/globals.ts";
import { startBanner } from "./banner.ts";
import { boardElement, canvas } from "./canvas.ts";
import { ChatLog } from "./chat-log.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendium-directory.ts";
import { startDirectory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { resetView, startMap, viewScene } from "./map.ts";
import { Notifications } from "./notifications.ts";
import { SceneControls } from "./scene-controls.ts";
import { startSceneDirectory } from "./scene-directory.ts";
import { startSettingsTab } from "./settings-tab.ts";
import { Sidebar } from "./sidebar.ts";
import { applyTheme, currentTheme } from "./theme.ts";
import { TooltipManager } from "./tooltip.ts";

export { canvas, placeableFor } from "./canvas.ts";
export { renderMessageFrame } from "./message.ts";
export { CompendiumDirectory };

// The name exists from the start, so that `canvas?.ready` is safe while documents are first prepared.
Object.assign(globalThis, { canvas: undefined });

/** `CONFIG.ui`. Only the compendium directory can be replaced. */
export const uiConfig = strictNamespace("CONFIG.ui", Object.seal({ compendium: CompendiumDirectory }));

export function createNotifications(): Notifications {
  return new Notifications();
}

export function createTooltip(): TooltipManager {
  return new TooltipManager();
}

const HEAD_START_MS = 1000;

/** Draws the page, fills `ui`, and shows the active scene. It runs between `setup` and `ready`. */
export async function startInterface(): Promise<{ drawn: Promise<void> }> {
  Object.assign(globalThis, { canvas });
  document.documentElement.lang = game.i18n.lang;
  applyTheme(currentTheme());
  const sidebar = new Sidebar();
  const hotbar = new Hotbar();
  const chat = new ChatLog(sidebar);
  const combat = new CombatTracker(sidebar.panel("combat"));
  const scenes = startSceneDirectory(sidebar.panel("scenes"));
  const actors = startDirectory(sidebar.panel("actors"), "Actor");
  const items = startDirectory(sidebar.panel("items"), "Item");
  const journal = startDirectory(sidebar.panel("journal"), "JournalEntry");
  const tables = startDirectory(sidebar.panel("tables"), "RollTable");
  // The directory takes this panel's place when it renders.
  sidebar.panel("compendium");
  const compendium = new uiConfig.compendium();
  const settings = startSettingsTab(sidebar.panel("settings"));
  const recentre = { id: "resetView", glyph: "expand", label: say("Reset the view", "Вернуть вид"), run: resetView };
  const controls = new SceneControls([recentre]);
  Object.assign(ui, { sidebar, hotbar, chat, combat, compendium, settings, controls });
  Object.assign(ui, { scenes, actors, items, journal, tables });

  const stage = el("main", { id: "stage" }, boardElement, controls.element, hotbar.element);
  document.getElementById("interface")?.replaceChildren(startBanner(), stage, sidebar.element);
  sidebar.changeTab("chat");
  startMap();
  // Old cards get a start on the map, so they must manage without a canvas. Foundry does not wait for them at all.
  const drawn = chat.render();
  const headStart = Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
  await Promise.all([compendium.render({ force: true }), controls.render(), headStart]);
  viewScene(game.scenes.active ?? null);
  return { drawn };
}
