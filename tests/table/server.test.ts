/** The server by itself, spoken to without a page: its refusals must not depend on a well-behaved client. */
import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { parseTableFlags } from "../../table/cli.ts";
import type { Generation } from "../../table/common/strict.ts";
import { startTable } from "../../table/server/start.ts";
import { buildFixture } from "./fixture-system.ts";

const PLAYER = "player0000000001";
const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

function temporary(folder = mkdtempSync(join(tmpdir(), "table-test-"))) {
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function start(generation: Generation = 14, fixture = {}, world = temporary()) {
  const options = { system: temporary(await buildFixture(fixture)), world, generation, port: 0 };
  const table = await startTable(options);
  cleanUps.push(() => table.close());
  return { ...options, ...table, close: () => table.close() };
}

async function connect(url: string, user: string) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket?user=${user}`);
  const next = async () => JSON.parse(String((await once(socket, "message"))[0]));
  const welcome = await next();
  async function write(action: string, documentName: string, entry: object, parentUuid: string | null = null) {
    const operation = { action, documentName, parentUuid, entries: [entry], options: {} };
    const answered = new Promise<string>((resolve) => {
      socket.on("message", (raw: Buffer) => raw.includes('"requestId"') && resolve(raw.toString()));
    });
    socket.send(JSON.stringify({ kind: "modify", requestId: 1, operation }));
    const { error, outcome } = JSON.parse(await answered);
    socket.removeAllListeners("message");
    if (error) throw new Error(error);
    return outcome.entries[0];
  }
  return { welcome, write };
}

async function seat() {
  const { url } = await start();
  return { gm: await connect(url, "gm"), player: await connect(url, "player") };
}

function statusOf(url: string, path: string, headers = {}) {
  return new Promise((resolve) => get(url, { path, headers }, (response) => resolve(response.resume().statusCode)));
}

describe("permissions", () => {
  it("refuses a player the world's actors, items, tokens and settings", async () => {
    const { player } = await seat();
    const scene = `Scene.${player.welcome.documents.Scene[0]._id}`;
    await expect(player.write("create", "Actor", { name: "A", type: "hero" })).rejects.toThrow("lacks permission");
    await expect(player.write("create", "Item", { name: "A", type: "gear" })).rejects.toThrow("lacks permission");
    await expect(player.write("create", "Token", {}, scene)).rejects.toThrow("lacks permission");
    await expect(player.write("create", "Setting", { key: "a.b", value: "1" })).rejects.toThrow("lacks permission");
    await expect(player.write("update", "User", { _id: PLAYER, role: 4 })).rejects.toThrow("lacks permission");
  });

  it("lets a player change only an actor they own, and neither its ownership nor a GM's field", async () => {
    const { gm, player } = await seat();
    const foe = await gm.write("create", "Actor", { name: "Foe", type: "hero", ownership: { default: 2 } });
    const { _id } = await gm.write("create", "Actor", { name: "Own", type: "hero", ownership: { [PLAYER]: 3 } });
    await player.write("update", "Actor", { _id, system: { mood: "angry" } });
    await player.write("create", "ActiveEffect", { name: "E" }, `Actor.${_id}`);
    for (const refused of [
      () => player.write("update", "Actor", { _id: foe._id, name: "B" }),
      () => player.write("create", "ActiveEffect", { name: "E" }, `Actor.${foe._id}`),
      () => player.write("update", "Actor", { _id, ownership: { default: 3 } }),
      () => player.write("update", "Actor", { _id, "system.rank": 9 }),
      () => player.write("delete", "Actor", { _id }),
    ]) {
      await expect(refused()).rejects.toThrow("lacks permission");
    }
  });

  it("holds a message to its author", async () => {
    const { gm, player } = await seat();
    const author = gm.welcome.userId;
    const own = await player.write("create", "ChatMessage", {});
    const { _id } = await gm.write("create", "ChatMessage", {});
    expect(own.author).toBe(PLAYER);
    await expect(player.write("create", "ChatMessage", { author })).rejects.toThrow("lacks permission");
    await expect(player.write("update", "ChatMessage", { _id: own._id, author })).rejects.toThrow("lacks permission");
    await expect(player.write("update", "ChatMessage", { _id, content: "x" })).rejects.toThrow("lacks permission");
  });

  it("lets a player move an encounter's turn, and fails the whole update for anything more", async () => {
    const { gm, player } = await seat();
    const { _id } = await gm.write("create", "Combat", {});
    await player.write("update", "Combat", { _id, round: 1, turn: 0 });
    const withFlag = { _id, round: 2, flags: { world: { a: 1 } } };
    await expect(player.write("update", "Combat", withFlag)).rejects.toThrow("lacks permission");
  });
});

describe("stored data", () => {
  it("is validated, and gets its id and `_stats` from the server", async () => {
    const { gm, player } = await seat();
    await expect(gm.write("create", "Actor", { name: "A", type: "dragon" })).rejects.toThrow('"dragon" is not');
    const forged = { lastModifiedBy: gm.welcome.userId, createdTime: 1 };
    const message = await player.write("create", "ChatMessage", { _id: "a".repeat(16), _stats: forged });
    const { _stats } = await player.write("update", "ChatMessage", { _id: message._id, _stats: forged });
    expect(message._id).not.toBe("a".repeat(16));
    expect([message._stats.lastModifiedBy, _stats.lastModifiedBy]).toEqual([PLAYER, PLAYER]);
    expect(_stats.createdTime).toBeUndefined();
  });

  it("loses scripts, drawings and handlers from its HTML", async () => {
    const { gm } = await seat();
    const html = '<button data-a="1" onclick="x()">b</button><script>x()</script><svg></svg><style>a{}</style>';
    const { content } = await gm.write("create", "ChatMessage", { content: html });
    const { _id } = await gm.write("create", "Actor", { name: "A", type: "hero" });
    const { system } = await gm.write("update", "Actor", { _id, "system.story": html });
    expect([content, system.story]).toEqual(Array(2).fill('<button data-a="1">b</button>'));
  });

  it("outlasts the server, and moves up a generation but never down", async () => {
    const first = await start(13);
    const effects = [{ name: "E", changes: [{ key: "system.rank", mode: 2, value: "1" }] }];
    await (await connect(first.url, "gm")).write("create", "Actor", { name: "A", type: "hero", effects });
    const { welcome } = await connect((await start(14, {}, first.world)).url, "gm");
    expect(welcome.documents.Actor[0].effects[0].system.changes).toEqual([
      { key: "system.rank", type: "add", value: 1 },
    ]);
    await expect(start(13, {}, first.world)).rejects.toThrow("later generation");
    await expect(start(14, { manifest: { id: "other" } }, first.world)).rejects.toThrow('system "fixture"');
  });
});

describe("starting", () => {
  it("refuses a system that Foundry would not load", async () => {
    await expect(start(13, { manifest: { compatibility: { minimum: "14" } } })).rejects.toThrow("needs Foundry 14");
    await expect(start(14, { manifest: { compatibility: { maximum: "13" } } })).rejects.toThrow("to 13");
    await expect(start(14, { manifest: { esmodules: ["absent.mjs"] } })).rejects.toThrow("absent.mjs");
    await expect(start(13, { coreVersion: "14.360" })).rejects.toThrow("newer than 13.351");
  });

  it("says what is wrong with a folder, a port or a flag", async () => {
    const running = await start();
    await expect(startTable({ ...running, system: temporary() })).rejects.toThrow("no system.json");
    await expect(startTable({ ...running, port: Number(new URL(running.url).port) })).rejects.toThrow("is busy");
    expect(() => parseTableFlags(["--generation", "12"])).toThrow("13 or 14");
    expect(() => parseTableFlags(["--port", "x"])).toThrow("--port must be");
    expect(() => parseTableFlags(["--colour"])).toThrow("--colour");
  });
});

describe("the network", () => {
  it("serves nothing outside its folders", async () => {
    const { url, system } = await start();
    const outside = temporary();
    writeFileSync(join(outside, "note.txt"), "private");
    symlinkSync(outside, join(system, "link"), "junction");
    const escape = `../${outside.split(/[\\/]/).at(-1)}/note.txt`;
    expect(await statusOf(url, "/systems/fixture/en.json")).toBe(200);
    for (const path of [escape, encodeURIComponent(escape), "link/note.txt", "%"]) {
      expect(await statusOf(url, `/systems/fixture/${path}`)).toBe(404);
    }
  });

  it("refuses other sites and unknown users", async () => {
    const { url } = await start();
    const socket = new WebSocket(`${url.replace("http", "ws")}/socket?user=gm`, { origin: "http://other.invalid" });
    await expect(once(socket, "open")).rejects.toThrow("403");
    expect(await statusOf(url, "/systems/fixture/en.json", { host: "other.invalid" })).toBe(403);
    expect((await connect(url, "nobody")).welcome.reason).toContain('no user "nobody"');
  });
});
