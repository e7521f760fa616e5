/** What a world runs once it is ready, its data is current and its game's script has arrived. */
import { areasOperation, sweepPassingAreas } from "./actions/card-areas.ts";
import { answerOperation, workOnCard } from "./actions/serve.ts";
import { beginWishedAdventure } from "./adventures/begin.ts";
import { keepCardsFresh } from "./apps/card.ts";
import { WelcomeWindow } from "./apps/welcome.ts";
import { activeGame, gameParts, openTurns } from "./games.ts";
import { CardModel } from "./models/card.ts";
import { RequestModel } from "./models/request.ts";
import { attempt } from "./platform/notify.ts";
import { serveRequest } from "./platform/requests.ts";
import { type WorkFor, startWriter } from "./platform/writer.ts";
import { loadTables } from "./tables.ts";

const workFor: WorkFor = ({ system }) => {
  if (system instanceof CardModel) return workOnCard(system);
  if (!(system instanceof RequestModel)) return null;
  return () => serveRequest(system, [answerOperation, areasOperation, ...gameParts("operations")]);
};

function showTurnsInFights(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if (changed.round === 1 && combat === game.combat) openTurns();
  });
  if (game.combat?.started) openTurns();
}

export function play(): void {
  keepCardsFresh();
  sweepPassingAreas();
  showTurnsInFights();
  // Cards that waited for a GM may roll on a table.
  attempt(() => loadTables().finally(() => startWriter(workFor)));
  if (game.user.isGM && !activeGame()) attempt(() => new WelcomeWindow().render({ force: true }));
  attempt(beginWishedAdventure);
}
