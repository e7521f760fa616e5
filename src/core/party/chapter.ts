import { browserTool } from "../browser/open.ts";
import type { Chapter } from "../chapter.ts";
import { attempt } from "../platform/notify.ts";
import { isWriter } from "../platform/writer.ts";
import { discard, keptGear, stock } from "./stash-actions.ts";
import { showParty } from "./stash-sheet.ts";
import { stashOperation, sweepStash } from "./stash.ts";

const QUIET_MS = 500;

/** The party window and the compendium browser, which every game has. */
export const partyAndBrowser: Chapter = {
  actions: [stock, discard],
  operations: [stashOperation],
  tools: [
    {
      name: "fourKingdomsParty",
      title: "FK.party.title",
      icon: "fa-solid fa-people-group",
      open: () => attempt(showParty),
    },
    browserTool,
  ],
  start() {
    keptGear.keep();
    const sweep = foundry.utils.debounce(() => attempt(() => isWriter() && sweepStash()), QUIET_MS);
    Hooks.on("deleteChatMessage", () => sweep());
  },
};
