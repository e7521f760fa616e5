import { type Data, dataOf } from "../../common/utils/objects.ts";
import { CONFIG, game } from "../game/globals.ts";

const TIMEOUT_MS = 2000;

/** Pages tell each other about the interface by queries, as the socket's channel belongs to the system. */
export function onBroadcast(topic: string, handler: (message: Data) => void): void {
  CONFIG.queries[`table.${topic}`] = (message) => handler(dataOf(message));
}

/** A user who leaves just then never answers, and that is no failure. */
export async function broadcast(topic: string, message: Data = {}): Promise<void> {
  const others = game.users.filter((user) => user.active && !user.isSelf);
  await Promise.allSettled(others.map((user) => user.query(`table.${topic}`, message, { timeout: TIMEOUT_MS })));
}
