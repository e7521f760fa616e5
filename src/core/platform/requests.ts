import { REQUEST_TYPE, RequestModel } from "../models/request.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { parsedPhrase } from "../rules/untrusted.ts";
import { gamemasters } from "./audience.ts";
import { createMessage, updateDocument } from "./casts.ts";
import { notify, reasonFor } from "./notify.ts";
import { RoleLost, assertWriter, writerIsOnline } from "./writer.ts";

/**
 * A named thing that the writer does for others. It checks the asker's rights and believes nothing else in `payload`
 * that it can read for itself. It may be served again after a GM drops out, and must then double nothing.
 */
export interface Operation {
  name: string;
  serve(payload: unknown, asker: User, requestId: string): Promise<void>;
}

/** Asks the writer for an operation. The request is a chat message, since the server vouches for its author. */
export async function ask(operation: string, about: string, payload: object): Promise<void> {
  const system = { operation, about, payload: JSON.stringify(payload) };
  await createMessage({ _id: foundry.utils.randomID(), type: REQUEST_TYPE, system, ...gamemasters() });
  if (!writerIsOnline()) notify("info", say("notice.waitsForGm"));
}

/** What unserved requests are about: cards and combats, by id. */
export function askedAbout(): Set<string> {
  return new Set(game.messages.contents.flatMap(({ system }) => (system instanceof RequestModel ? system.about : [])));
}

function payloadOf({ payload }: RequestModel): unknown {
  try {
    return JSON.parse(payload);
  } catch {
    throw new Refusal("malformed");
  }
}

export async function serveRequest(request: RequestModel, operations: readonly Operation[]): Promise<void> {
  const message = request.parent;
  try {
    const operation = operations.find((each) => each.name === request.operation);
    if (!operation || !message.author || !message.id) throw new Refusal("malformed");
    if (!request.refusal) await operation.serve(payloadOf(request), message.author, message.id);
  } catch (error) {
    if (error instanceof RoleLost) throw error;
    assertWriter();
    await updateDocument(message, { "system.refusal": JSON.stringify(reasonFor(error)) });
  }
  assertWriter();
  if (game.messages.has(message.id ?? "")) await message.delete();
}

/** Tells the asker why, as a refused request is removed. */
export function reportRefusals(): void {
  Hooks.on("deleteChatMessage", ({ system, isAuthor }) => {
    if (isAuthor && system instanceof RequestModel && system.refusal) notify("warn", parsedPhrase(system.refusal));
  });
}
