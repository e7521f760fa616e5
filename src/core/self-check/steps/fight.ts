import { TurnOrderModel } from "../../models/turn-order.ts";
import { modelOf } from "../../platform/lookup.ts";
import { translate } from "../../platform/text.ts";
import { present, same, until } from "../expect.ts";
import { STAGE_ID } from "../marks.ts";
import { type Stage, endFights, quiet } from "../stage.ts";

/** More presses of Next Turn than a round of two fighters takes in any game. */
const MOST_PRESSES = 10;

function assertSorted(combat: Combat): void {
  const order = present("Combat#system", modelOf(combat, TurnOrderModel));
  const ranks = combat.turns.map((each) => order.rankOf(each));
  same(
    "Combat#turns",
    ranks,
    ranks.toSorted((a, b) => a - b),
  );
}

/** A game with no rounds has been through one when the turn has come back to whoever had it first. */
async function playRound(combat: Combat): Promise<void> {
  const moment = (): string => JSON.stringify([combat.round, combat.turn, combat._source.system]);
  const first = combat.combatant?.id;
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const before = moment();
    await combat.nextTurn();
    await until("Combat#nextTurn", () => moment() !== before);
    await quiet();
    assertSorted(combat);
    if (combat.round === 2 || (first && presses > 0 && combat.combatant?.id === first)) return;
  }
  same("Combat#round", combat.round, 2);
}

/** The encounter belongs to the stage and is never the active one, so no tracker shows it. */
export async function round({ fighters, played }: Stage): Promise<void> {
  const [{ actor }] = fighters;
  const [lasting] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: translate("selfCheck.title") }]);
  const combat = present("Combat.create", await Combat.implementation.create({ scene: STAGE_ID, active: false }));
  same("Combat#type", combat.type, played.turnOrder.type);
  const joining = fighters.map(({ token }) => ({ tokenId: token.id, sceneId: STAGE_ID, actorId: token.actorId }));
  await combat.createEmbeddedDocuments("Combatant", joining);
  await combat.startCombat();
  await until("Combat#startCombat", () => combat.started);
  // Where the tracker shows whose turn it is from the start, the writer then numbers the fighters.
  await until(
    "Combatant#initiative",
    () => combat.turn === null || combat.turns.every((each) => each.initiative !== null),
  );
  await quiet();
  same("game.combat", game.combat === combat, false);

  await playRound(combat);
  same("ActiveEffect#active", actor.effects.get(lasting?.id ?? "")?.active, true);
  await endFights();
}
