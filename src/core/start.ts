import { keepConditionsInStep, registerConditions } from "./actions/conditions.ts";
import { watchPlayersCards } from "./actions/vouched.ts";
import { registerTextLinks } from "./api/enricher.ts";
import { makeMacrosOnDrop } from "./api/hotbar.ts";
import { cycleFocusOnF6 } from "./apps/focus-cycle.ts";
import { registerHelpers } from "./apps/templates.ts";
import { watchWorld } from "./apps/world-changes.ts";
import { FourKingdomsChatMessage } from "./documents/chat-message.ts";
import { FourKingdomsCombat, keepTrackerSorted } from "./documents/combat.ts";
import { giveNewDocumentsDefaults } from "./documents/defaults.ts";
import { keepTokenSizesInStep } from "./documents/token-size.ts";
import type { GameDefinition, Subtype } from "./game-definition.ts";
import { activeGame, allGames, setGames } from "./games.ts";
import { startLoading, untilPlayingWithNotice } from "./loading.ts";
import { addMapTools } from "./map-tools.ts";
import { registerFormat } from "./migrations/format.ts";
import { whenWorldIsCurrent } from "./migrations/gate.ts";
import { migrateOnLoad } from "./migrations/on-load.ts";
import { CARD_TYPE, CardModel } from "./models/card.ts";
import { REQUEST_TYPE, RequestModel } from "./models/request.ts";
import { STASH_TYPE, StashModel } from "./models/stash.ts";
import { addWildColours } from "./modules/dice-so-nice.ts";
import { describeToItemPiles } from "./modules/item-piles.ts";
import { hideOtherPacks, reuseImportsOnDrop } from "./packs.ts";
import { StashSheet } from "./party/stash-sheet.ts";
import { combatWithDefaults, limitCreateDialog, publishApi, registerModel, registerSheet } from "./platform/casts.ts";
import { keepKeysInWindows } from "./platform/keyboard.ts";
import { reportLastingly } from "./platform/notify.ts";
import { stampOwnChanges } from "./platform/own-tab.ts";
import { reportRefusals } from "./platform/requests.ts";
import { registerSettings } from "./settings.ts";

function registerSubtypes(document: "Actor" | "Item", subtypes: Record<string, Omit<Subtype<object>, "img">>): void {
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

function registerGame(played: GameDefinition): void {
  const { actors, items, conditions, houseRules, tracked, piles } = played;
  startLoading(played);
  limitCreateDialog("Actor", Object.keys(actors));
  limitCreateDialog("Item", Object.keys(items));
  registerConditions(conditions);
  houseRules?.register();
  if (tracked)
    CONFIG.Actor.trackableAttributes = Object.fromEntries(Object.keys(actors).map((type) => [type, tracked]));
  addMapTools();
  registerTextLinks();
  makeMacrosOnDrop();
  // A module that is absent never calls its hook, so none needs testing for.
  addWildColours();
  describeToItemPiles(piles);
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
  registerSubtypes("Actor", { [STASH_TYPE]: { model: StashModel, sheet: StashSheet } });
  registerHelpers();
  hideOtherPacks();
  reuseImportsOnDrop();
  giveNewDocumentsDefaults();
  keepTokenSizesInStep();
  stampOwnChanges();
  keepTrackerSorted();
  keepKeysInWindows();
  cycleFocusOnF6();
  if (played) registerGame(played);
}

async function play(): Promise<void> {
  await untilPlayingWithNotice();
  (await import("./play.ts")).play();
}

function ready(): void {
  watchWorld();
  watchPlayersCards();
  keepConditionsInStep();
  reportRefusals();
  whenWorldIsCurrent(() => void play().catch(reportLastingly));
}

export function start(games: readonly GameDefinition[], api: object): void {
  setGames(games);
  Hooks.once("init", () => {
    publishApi(api);
    init();
  });
  Hooks.once("ready", ready);
}
