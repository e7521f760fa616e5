/** The page's line to the table's server. */
import { type Request, type ServerMessage, SOCKET_PATH, type Welcome } from "../../common/protocol.ts";
import { parseWithOperators } from "../../common/utils/operators.ts";

export type Broadcast = Extract<ServerMessage, { kind: "modified" | "packChanged" | "presence" | "emitted" }>;

const pending = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
const held: Broadcast[] = [];
let socket: WebSocket | undefined;
let listener: ((message: Broadcast) => unknown) | undefined;
let nextRequestId = 1;

function takePending(requestId: number | undefined): ReturnType<typeof pending.get> {
  const waiting = pending.get(requestId ?? 0);
  pending.delete(requestId ?? 0);
  return waiting;
}

/** A page's own change comes back like anyone else's, and settles the request once it has been applied. */
function deliver(message: Broadcast): void {
  if (!listener) {
    held.push(message);
    return;
  }
  const waiting = takePending(message.kind === "modified" ? message.requestId : undefined);
  try {
    const result = listener(message);
    waiting?.resolve(result);
  } catch (error) {
    waiting?.reject(error);
    reportError(error);
  }
}

export function connect(user: string, onLost: () => void): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}?user=${encodeURIComponent(user)}`);
    socket.addEventListener("message", ({ data }) => {
      // The server is the table's own, so its messages have the shapes the protocol declares.
      const message = parseWithOperators(String(data)) as ServerMessage;
      if (message.kind === "welcome") resolve(message);
      else if (message.kind === "refused") reject(new Error(message.reason));
      else if (message.kind !== "reply") deliver(message);
      else if (message.error) takePending(message.requestId)?.reject(new Error(message.error));
      else takePending(message.requestId)?.resolve(message.result);
    });
    socket.addEventListener("close", () => {
      const error = new Error("The connection to the practice table is closed.");
      reject(error);
      for (const requestId of pending.keys()) takePending(requestId)?.reject(error);
      if (listener) onLost();
    });
  });
}

/** Starts handing over broadcasts, beginning with those that came during start-up. */
export function listen(handler: (message: Broadcast) => unknown): void {
  listener = handler;
  for (const message of held.splice(0)) deliver(message);
}

export function request(body: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error("The connection to the practice table is closed.");
    const requestId = nextRequestId++;
    socket.send(JSON.stringify({ ...body, requestId }));
    pending.set(requestId, { resolve, reject });
  });
}
