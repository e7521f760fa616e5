import { areasOperation, sweepPassingAreas } from "./actions/card-areas.ts";
import { keepConditionsInStep, registerConditions } from "./actions/conditions.ts";
import { answerOperation, workOnCard } from "./actions/serve.ts";
import { watchPlayersCards } from "./actions/vouched.ts";
import { beginWishedAdventure } from "./adventures/begin.ts";
import { keepCardsFresh } from "./apps/card.ts";
import { cycleFocusOnF6 } from "./apps/focus-cycle.ts";
import { loadTemplates } from "./apps/templates.ts";
import { WelcomeWindow } from "./apps/welcome.ts";
import { watchWorld } from "./apps/world-changes.ts";
import { FourKingdomsChatMessage } from "./documents/chat-message.ts";
import { FourKingdomsCombat, keepTrackerSorted } from "./documents/combat.ts";
import { giveNewDocumentsDefaults } from "./documents/defaults.ts";
import { keepTokenSizesInStep } from "./documents/token-size.ts";
import type { GameDefinition, Subtype } from "./game-definition.ts";
import { activeGame, allGames, gameParts, setGames } from "./games.ts";
import { registerFormat } from "./migrations/format.ts";
import { whenWorldIsCurrent } from "./migrations/gate.ts";
import { migrateOnLoad } from "./migrations/on-load.ts";
import { CARD_TYPE, CardModel } from "./models/card.ts";
import { REQUEST_TYPE, RequestModel } from "./models/request.ts";
import { hideOtherPacks, reuseImportsOnDrop } from "./packs.ts";
import { registerStash } from "./party/chapter.ts";
import { combatWithDefaults, limitCreateDialog, publishApi, registerModel, registerSheet } from "./platform/casts.ts";
import { keepKeysInWindows } from "./platform/keyboard.ts";
import { attempt } from "./platform/notify.ts";
import { stampOwnChanges } from "./platform/own-tab.ts";
import { reportRefusals, serveRequest } from "./platform/requests.ts";
import { type WorkFor, startWriter } from "./platform/writer.ts";
import { rulesTool } from "./rules-journal.ts";
import { registerSettings } from "./settings.ts";
import { loadTables } from "./tables.ts";

function registerSubtypes(document: "Actor" | "Item", subtypes: Record<string, Subtype<object>>): void {
  const entries = Object.entries(subtypes);
  for (const [type, { model }] of entries) registerModel(document, type, model);
  for (const sheet of new Set(entries.map(([, subtype]) => subtype.sheet))) {
    registerSheet(
      document,
      sheet,
      entries.filter(([, each]) => each.sheet === sheet).map(([type]) => type),
    );
  }
}

function addMapTools(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    for (const tool of [...gameParts("tools"), rulesTool].filter(({ gmOnly }) => game.user.isGM || !gmOnly)) {
      const { name, title, icon } = tool;
      const order = Object.keys(tokens?.tools ?? {}).length;
      if (tokens) tokens.tools[name] = { name, title, icon, order, button: true, onChange: () => tool.open() };
    }
  });
}

function showTurnsInFights({ turnOrder }: GameDefinition): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if (changed.round === 1 && combat === game.combat) turnOrder.openWindow();
  });
  Hooks.once("ready", () => {
    if (game.combat?.started) turnOrder.openWindow();
  });
}

function init(): void {
  registerSettings();
  registerFormat();
  const played = activeGame();
  CONFIG.ChatMessage.documentClass = FourKingdomsChatMessage;
  CONFIG.Combat.documentClass = combatWithDefaults(FourKingdomsCombat, () =>
    played ? { type: played.turnOrder.type } : {},
  );
  registerModel("ChatMessage", CARD_TYPE, CardModel);
  registerModel("ChatMessage", REQUEST_TYPE, RequestModel);
  // Every game's subtypes are always registered, so changing a world's game destroys nothing.
  for (const { actors, items, turnOrder } of allGames()) {
    registerSubtypes("Actor", actors);
    registerSubtypes("Item", items);
    registerModel("Combat", turnOrder.type, turnOrder.model);
  }
  migrateOnLoad();
  registerStash();
  loadTemplates();
  hideOtherPacks();
  reuseImportsOnDrop();
  giveNewDocumentsDefaults();
  keepTokenSizesInStep();
  stampOwnChanges();
  keepTrackerSorted();
  keepKeysInWindows();
  cycleFocusOnF6();
  if (!played) return;
  limitCreateDialog("Actor", Object.keys(played.actors));
  limitCreateDialog("Item", Object.keys(played.items));
  registerConditions(gameParts("conditions"));
  addMapTools();
  showTurnsInFights(played);
  for (const chapter of played.chapters) chapter.start?.();
}

const workFor: WorkFor = ({ system }) => {
  if (system instanceof CardModel) return workOnCard(system);
  if (!(system instanceof RequestModel)) return null;
  return () => serveRequest(system, [answerOperation, areasOperation, ...gameParts("operations")]);
};

function play(): void {
  // Cards that waited for a GM may roll on a table.
  attempt(() => loadTables().finally(() => startWriter(workFor)));
  if (game.user.isGM && !activeGame()) attempt(() => new WelcomeWindow().render({ force: true }));
  attempt(beginWishedAdventure);
}

function ready(): void {
  watchWorld();
  keepCardsFresh();
  watchPlayersCards();
  keepConditionsInStep();
  reportRefusals();
  sweepPassingAreas();
  whenWorldIsCurrent(play);
}

export function start(games: readonly GameDefinition[], api: object): void {
  setGames(games);
  Hooks.once("init", () => {
    publishApi(api);
    init();
  });
  Hooks.once("ready", ready);
}
