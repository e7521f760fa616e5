import { once } from "node:events";
import { WebSocket } from "ws";
import { SOCKET_PATH } from "../../table/common/protocol.ts";
import type { Table } from "./table.ts";

/** Sets a new world's game before anybody joins, which saves the reload that choosing it in a page ends in. */
export async function chooseGame({ url }: Table, game: string): Promise<void> {
  const socket = new WebSocket(`${url.replace("http", "ws")}${SOCKET_PATH}?user=gm`);
  await once(socket, "message");
  const entries = [{ key: "four-kingdoms.game", value: JSON.stringify(game) }];
  const operation = { action: "create", documentName: "Setting", parentUuid: null, entries, options: {} };
  socket.send(JSON.stringify({ kind: "modify", operation, requestId: 1 }));
  const { error } = JSON.parse(String((await once(socket, "message"))[0]));
  socket.close();
  await once(socket, "close");
  if (error) throw new Error(error);
}
