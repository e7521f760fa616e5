/** All of the self-check that is loaded before somebody asks for it. */
import { untilPlaying } from "../loading.ts";
import { worldAge } from "../migrations/format.ts";
import { CardModel } from "../models/card.ts";
import { packDocuments } from "../packs.ts";
import { WindowBase, updateSource } from "../platform/casts.ts";
import { attempt } from "../platform/notify.ts";
import { SYSTEM_ID } from "../system.ts";
import { PLAYER_QUERY, isStaged, markedDocuments, otherRunner } from "./marks.ts";
import { witnessSelfChecks } from "./witness.ts";

declare global {
  namespace CONFIG {
    interface Queries {
      [PLAYER_QUERY]: (data: object) => Promise<number>;
    }
  }
}

/** A settings menu must be an application class, so this one stands in for the window until that is loaded. */
class SelfCheckMenu extends WindowBase {
  override async render(): Promise<this> {
    attempt(() => untilPlaying().then(async () => (await import("./window.ts")).openSelfCheck()));
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "FK.selfCheck.title",
    label: "FK.selfCheck.open",
    hint: "FK.selfCheck.menuHint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
  // Anybody may send a query, so this one changes nothing and tells only what the pack's index does.
  CONFIG.queries[PLAYER_QUERY] = async () => (await packDocuments("bestiary")).length;
  witnessSelfChecks();

  // A staged card is drawn for nobody, but its dice would still be heard, and seen in 3D.
  Hooks.on("preCreateChatMessage", (message) => {
    if (message.system instanceof CardModel && isStaged(message)) updateSource(message, { rolls: [], sound: null });
  });
  Hooks.once("ready", () => {
    const cutShort = game.user.isGM && markedDocuments().length > 0 && !otherRunner();
    if (cutShort && worldAge() === "current") attempt(async () => (await import("./stage.ts")).clearLeftovers());
  });
}
