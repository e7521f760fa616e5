/** Nobody plays in a world whose stored data is in another format than the system's. */
import { CARD_TYPE } from "../models/card.ts";
import { REQUEST_TYPE } from "../models/request.ts";
import { attempt, notify } from "../platform/notify.ts";
import { text } from "../platform/text.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import { formatChanges, newestFormatInWorld, recordFormat, worldAge } from "./format.ts";
import { CURRENT_FORMAT } from "./history.ts";
import { migrateImportedScenes } from "./imports.ts";

function whyClosed(): Phrase {
  if (worldAge() === "newer") return say("migration.newer", { world: newestFormatInWorld(), system: CURRENT_FORMAT });
  return say(game.users.activeGM ? "migration.underWay" : "migration.needsGm");
}

/**
 * An edit sends only its difference. Stored beside an old field, it would be overwritten when that field is migrated
 * at the next load; and in a newer world it would replace lists whose entries this system reads only in part.
 */
function refuseEdits(): void {
  const mayWrite = (): boolean => {
    if (worldAge() !== "current") notify("warn", whyClosed());
    return worldAge() === "current";
  };
  const hooks = ["Actor", "Item", "Combat"] as const;
  for (const name of hooks)
    for (const verb of ["preCreate", "preUpdate"] as const) Hooks.on(`${verb}${name}`, mayWrite);
  const maySend = ({ type }: { type: string }): boolean => ![CARD_TYPE, REQUEST_TYPE].includes(type) || mayWrite();
  Hooks.on("preCreateChatMessage", maySend);
  Hooks.on("preUpdateChatMessage", maySend);
}

/** The active GM migrates, and the next one takes over if they leave. */
function migrateWhenActive(): void {
  let begun = false;
  const begin = (): void => {
    if (begun || !game.user.isActiveGM || worldAge() !== "older") return;
    begun = true;
    attempt(async () => (await import("./runner.ts")).migrateWorld());
  };
  Hooks.on("userConnected", begin);
  begin();
}

/** Called at `ready`. It runs `play` at once, after a migration, or never. */
export function whenWorldIsCurrent(play: () => void): void {
  migrateImportedScenes();
  if (worldAge() === "current") {
    if (game.user.isActiveGM) attempt(recordFormat);
    return play();
  }
  refuseEdits();
  const runsIt = worldAge() === "older" && game.user.isActiveGM;
  const notice = runsIt ? null : ui.notifications?.warn(text(whyClosed()), { permanent: true, console: false });
  const open = (): void => {
    if (worldAge() !== "current") return;
    formatChanges.removeEventListener("change", open);
    if (notice) ui.notifications?.remove(notice);
    play();
  };
  formatChanges.addEventListener("change", open);
  migrateWhenActive();
}
