/** What Foundry lets a player do. Nothing here shows on a player's screen. */
import { packDocuments } from "../../packs.ts";
import { Skip, present, same } from "../expect.ts";
import { PLAYER_QUERY } from "../marks.ts";
import { type Stage, stagedMessages } from "../stage.ts";

const QUERY_TIMEOUT_MS = 15_000;

function playerOnline(): User | undefined {
  return game.users.find((user) => user.active && !user.isGM);
}

/** The writer's word counts only while a player cannot write a foe, or a card of the GM's. */
export function rights({ fighters: [, foe] }: Stage): void {
  const player = game.users.find((user) => !user.isGM && user.hasRole("PLAYER"));
  if (!player) throw new Skip("noPlayer");
  const card = present("ChatMessage", stagedMessages()[0]);
  const may = [foe.actor.canUserModify(player, "update"), card.canUserModify(player, "update")];
  same("canUserModify: Actor, ChatMessage", may, [false, false]);
  same("canUserModify: User#flags", player.canUserModify(player, "update", { flags: {} }), true);
}

export async function closedPack(): Promise<void> {
  const player = playerOnline();
  if (!player) throw new Skip("noPlayerOnline");
  const read = await player.query(PLAYER_QUERY, {}, { timeout: QUERY_TIMEOUT_MS });
  same("CompendiumCollection#getDocuments", read, (await packDocuments("bestiary")).length);
}
