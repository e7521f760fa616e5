import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { WebSocketServer } from "ws";
import { SOCKET_PATH } from "../common/protocol.ts";
import type { Generation } from "../common/strict.ts";
import { getProperty } from "../common/utils/objects.ts";
import { clientFolder } from "../package-root.ts";
import { serveFile } from "./files.ts";
import { Hub } from "./hub.ts";
import { coreVersion, readManifest } from "./manifest.ts";
import { readPacks } from "./packs.ts";
import { World } from "./world.ts";

const LOOPBACK = "127.0.0.1";

export interface TableOptions {
  /** The folder of a built system. */
  system: string;
  /** The folder of the world; a new one is seeded. */
  world: string;
  generation: Generation;
  /** 0 takes any free port. */
  port: number;
  /** For a caller that starts many tables, and need not open the same databases for each. */
  packReader?: typeof readPacks;
}

export interface RunningTable {
  /** Without a trailing slash. */
  url: string;
  close(): Promise<void>;
}

/** The table has no passwords, so no other site may reach it: neither from its own origin nor by a rebound name. */
function isOwnRequest({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return Number(getProperty(server.address(), "port"));
  } catch (error) {
    if (getProperty(error, "code") !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is busy. Stop what is using it, or choose another with --port.`, { cause: error });
  }
}

export async function startTable(options: TableOptions): Promise<RunningTable> {
  const { system, world, generation, port, packReader = readPacks } = options;
  const manifest = readManifest(system, generation);
  const packs = await packReader(system, manifest.packs, coreVersion(generation));
  const folders = { client: clientFolder(), system, systemId: manifest.id };
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((request, response) => {
    if (isOwnRequest(request)) serveFile(folders, request, response);
    else response.writeHead(403).end("Forbidden");
  });
  const close = async (): Promise<void> => {
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };

  // The port comes first: a second table started by mistake must not touch the first one's world.
  const url = `http://${LOOPBACK}:${await listen(server, port)}`;
  try {
    const hub = new Hub(new World(world, manifest, generation), packs, folders);
    server.on("upgrade", (request, stream, head) => {
      const [path, query] = (request.url ?? "").split("?");
      const user = new URLSearchParams(query).get("user") ?? "";
      if (path === SOCKET_PATH && isOwnRequest(request)) {
        sockets.handleUpgrade(request, stream, head, (socket) => hub.join(socket, user));
      } else stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    });
  } catch (error) {
    await close();
    throw error;
  }
  return { url, close };
}
