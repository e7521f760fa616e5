/** `User#query`: runs `CONFIG.queries[name]` on another user's client. The handler is told of no sender. */
import { QUERY_CHANNEL } from "../../common/protocol.ts";
import { messageOf, randomID } from "../../common/utils/helpers.ts";
import { type Data, dataOf, textOf } from "../../common/utils/objects.ts";
import { request } from "./connection.ts";
import { CONFIG, game } from "./globals.ts";

const waiting = new Map<unknown, (answer: Data) => void>();

async function post(message: Data): Promise<void> {
  await request({ kind: "emit", channel: QUERY_CHANNEL, args: [message] });
}

export function sendQuery(
  to: string,
  name: string,
  data: unknown,
  { timeout }: { timeout?: number },
): Promise<unknown> {
  if (!name.includes(".") || !CONFIG.queries[name]) throw new Error(`"${name}" is not a registered, prefixed query.`);
  const id = randomID();
  return new Promise((resolve, reject) => {
    waiting.set(id, ({ result, error }) => (error ? reject(new Error(textOf(error))) : resolve(result)));
    if (timeout) setTimeout(() => reject(new Error(`The query "${name}" timed out.`)), timeout);
    post({ id, to, name, data, timeout }).catch(reject);
  }).finally(() => waiting.delete(id));
}

export async function receiveQuery(body: unknown): Promise<void> {
  const message = dataOf(body);
  const { id, to, name, data, timeout } = message;
  if (!name) waiting.get(id)?.(message);
  if (to !== game.userId) return;
  try {
    await post({ id, result: await CONFIG.queries[textOf(name)]?.(data, { timeout }) });
  } catch (error) {
    await post({ id, error: messageOf(error) });
  }
}
