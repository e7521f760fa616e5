/** The connected pages: who is there, their requests, and the broadcasts that keep them alike. */
import type { WebSocket } from "ws";
import { z } from "zod";
import { type DocumentName, isDocumentName, WORLD_DOCUMENTS } from "../common/documents/metadata.ts";
import { isGM } from "../common/documents/permissions.ts";
import { QUERY_CHANNEL, type Request, type ServerMessage, type Welcome } from "../common/protocol.ts";
import { messageOf } from "../common/utils/helpers.ts";
import { type Data, getProperty } from "../common/utils/objects.ts";
import { parseWithOperators } from "../common/utils/operators.ts";
import { type Folders, readTemplate } from "./files.ts";
import { followUp, perform } from "./operations.ts";
import { indexOf, matches, type Pack } from "./packs.ts";
import { USERS, type World } from "./world.ts";

const data = z.record(z.string(), z.unknown());

const requestSchema: z.ZodType<Request> = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("modify"),
    operation: z.object({
      action: z.enum(["create", "update", "delete"]),
      documentName: z.custom<DocumentName>(isDocumentName),
      parentUuid: z.string().nullable(),
      pack: z.string().nullish(),
      entries: z.array(data),
      options: data,
    }),
  }),
  z.object({ kind: z.literal("pack"), pack: z.string(), query: data }),
  z.object({ kind: z.literal("template"), path: z.string() }),
  z.object({ kind: z.literal("createPack"), entry: data }),
  z.object({ kind: z.literal("deletePack"), pack: z.string() }),
  z.object({ kind: z.literal("emit"), channel: z.string(), args: z.array(z.unknown()) }),
]);

function send(socket: WebSocket, message: ServerMessage): void {
  socket.send(JSON.stringify(message));
}

export class Hub {
  readonly #world: World;
  readonly #packs: Map<string, Pack>;
  readonly #folders: Folders;
  /** Each tab's user. One user may have several. */
  readonly #tabs = new Map<WebSocket, string>();

  constructor(world: World, packs: Map<string, Pack>, folders: Folders) {
    this.#folders = folders;
    this.#world = world;
    this.#packs = new Map([...packs, ...world.packs]);
  }

  join(socket: WebSocket, userName: string): void {
    socket.on("error", () => socket.terminate());
    const userId = USERS.get(userName)?._id;
    if (!userId || !this.#world.get("User", userId)) {
      send(socket, { kind: "refused", reason: `There is no user "${userName}". Try ${[...USERS.keys()].join(", ")}.` });
      socket.close();
      return;
    }
    if (!this.#isConnected(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#tabs.set(socket, userId);
    send(socket, this.#welcome(userId));
    socket.on("message", (raw: Buffer) => this.#receive(socket, userId, raw.toString()));
    socket.on("close", () => {
      this.#tabs.delete(socket);
      if (!this.#isConnected(userId)) this.#broadcast({ kind: "presence", userId, active: false });
    });
  }

  #isConnected(userId: string): boolean {
    return [...this.#tabs.values()].includes(userId);
  }

  #broadcast(message: ServerMessage, except?: WebSocket): void {
    const json = JSON.stringify(message);
    for (const socket of this.#tabs.keys()) if (socket !== except) socket.send(json);
  }

  /** As in Foundry, every client gets the whole world, whatever its user may see of it. */
  #welcome(userId: string): Welcome {
    const world = this.#world;
    const packs = Array.from(
      this.#packs,
      ([id, pack]) => [id, { index: indexOf(pack), folders: pack.folders }] as const,
    );
    return {
      kind: "welcome",
      userId,
      generation: world.generation,
      manifest: world.manifest,
      world: { id: world.id, title: world.manifest.title },
      activeUsers: [...this.#tabs.values()],
      documents: Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, world.all(name)])),
      worldPacks: Array.from(world.packs.values(), ({ metadata }) => metadata),
      packs: Object.fromEntries(packs),
    };
  }

  #receive(socket: WebSocket, userId: string, text: string): void {
    let requestId = 0;
    try {
      const body = parseWithOperators(text);
      requestId = Number(getProperty(body, "requestId"));
      this.#serve(socket, userId, requestSchema.parse(body), requestId);
    } catch (error) {
      send(socket, { kind: "reply", requestId, error: messageOf(error) });
    }
  }

  #createPack(entry: Data): ServerMessage {
    const pack = this.#world.createPack(entry);
    this.#packs.set(pack.metadata.id, pack);
    return { kind: "packChanged", pack: pack.metadata.id, metadata: pack.metadata };
  }

  #deletePack(pack: string): ServerMessage {
    this.#world.deletePack(pack);
    this.#packs.delete(pack);
    return { kind: "packChanged", pack };
  }

  #serve(socket: WebSocket, userId: string, request: Request, requestId: number): void {
    if (request.kind === "modify") {
      const outcome = perform(this.#world, userId, request.operation);
      const next = followUp(this.#world, outcome);
      if (next) this.#broadcast({ kind: "modified", outcome: perform(this.#world, userId, next) });
      this.#broadcast({ kind: "modified", outcome }, socket);
      send(socket, { kind: "modified", outcome, requestId });
    } else if (request.kind === "pack") {
      // A pack's ownership hides it from the interface only.
      const documents = this.#packs.get(request.pack)?.documents;
      if (!documents) throw new Error(`There is no pack ${request.pack}.`);
      send(socket, { kind: "reply", requestId, result: documents.filter((source) => matches(source, request.query)) });
    } else if (request.kind === "template") {
      send(socket, { kind: "reply", requestId, result: readTemplate(this.#folders, request.path) });
    } else if (request.kind === "createPack" || request.kind === "deletePack") {
      if (!isGM(this.#world.get("User", userId) ?? {})) throw new Error("Only a GM makes and deletes packs.");
      this.#broadcast(request.kind === "createPack" ? this.#createPack(request.entry) : this.#deletePack(request.pack));
      send(socket, { kind: "reply", requestId });
    } else {
      const { channel, args } = request;
      const { id, socket: open } = this.#world.manifest;
      if (channel !== QUERY_CHANNEL && !(open && channel === `system.${id}`)) {
        throw new Error(
          `Nothing sent on "${channel}" arrives: only "socket": true in the manifest opens system.${id}.`,
        );
      }
      this.#broadcast({ kind: "emitted", channel, args, userId }, channel === QUERY_CHANNEL ? undefined : socket);
      send(socket, { kind: "reply", requestId });
    }
  }
}
