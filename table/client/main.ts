/** Starts the page in Foundry's order, and joins the documents to the windows, the dice and the map. */
import { fieldRenderers } from "../common/data/field.ts";
import { setGeneration } from "../common/strict.ts";
import { messageOf } from "../common/utils/helpers.ts";
import { applications, appv1, fieldToFormGroup, fieldToInput, installApplications } from "./applications/index.ts";
import { registerSheet, sheetFor, unregisterSheet } from "./applications/index.ts";
import { dice, diceConfig, Roll } from "./dice/index.ts";
import { connect, listen } from "./game/connection.ts";
import { CONFIG, game, Hooks, ui } from "./game/globals.ts";
import { publishGlobals } from "./game/namespace.ts";
import { page, type PageServices } from "./game/page.ts";
import { extendPrimitives, removeSecureContextApis } from "./game/primitives.ts";
import { buildDocuments, createGame, localizeGame, receive } from "./game/setup.ts";
import { loadSystemFiles } from "./game/system-files.ts";
import { canvas, createNotifications, createTooltip, placeableFor } from "./interface/index.ts";
import { renderMessageFrame, startInterface, uiConfig } from "./interface/index.ts";
import { viewScene } from "./interface/map.ts";

const query = new URLSearchParams(location.search);
const lang = query.get("lang") ?? "en";

const services: PageServices = {
  sheetFor,
  registerSheet,
  unregisterSheet,
  renderMessageFrame,
  placeableFor,
  controlledTokens: () => canvas.tokens.controlled.map((token) => token.document),
  viewedScene: () => canvas.scene,
  viewScene,
  confirm: (config) => applications.api.DialogV2.confirm(config),
  prompt: (config) => applications.api.DialogV2.prompt(config),
};

function warnOfLostConnection(): void {
  const text =
    lang === "ru"
      ? "Учебный стол остановлен. Запустите его снова и обновите страницу."
      : "The practice table has stopped. Start it again, then reload this page.";
  ui.notifications.warn(text, { permanent: true });
}

async function start(): Promise<void> {
  const welcome = await connect(query.get("user") ?? "gm", warnOfLostConnection);
  setGeneration(welcome.generation);
  createGame(welcome, lang);
  Object.assign(page, services);
  Object.assign(fieldRenderers, { input: fieldToInput, formGroup: fieldToFormGroup });
  CONFIG.Dice = diceConfig;
  CONFIG.ui = uiConfig;
  extendPrimitives();
  removeSecureContextApis();
  publishGlobals({ dice, applications, appv1 });
  Object.assign(globalThis, { Roll });
  installApplications();
  await loadSystemFiles(welcome.manifest);

  Hooks.callAll("init");
  await localizeGame();
  Hooks.callAll("i18nInit");
  ui.notifications = createNotifications();
  game.tooltip = createTooltip();
  buildDocuments(welcome);
  Hooks.callAll("setup");
  const { drawn } = await startInterface();
  listen(receive);
  game.ready = true;
  Hooks.callAll("ready");
  await drawn;
  document.body.dataset.ready = "true";
}

start().catch((error: unknown) => {
  const reason = messageOf(error);
  document.body.dataset.failure = reason;
  (document.getElementById("loading") ?? document.body).textContent = reason;
  reportError(error);
});
