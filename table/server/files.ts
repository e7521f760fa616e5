/** Serves the page and the system's files, and nothing outside those two folders. */
import { readFileSync, realpathSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { DEFAULT_ICONS } from "../common/constants.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Plain shapes in place of Foundry's default pictures, which are Foundry's own. */
const STAND_INS = new Map<string, string>([
  [DEFAULT_ICONS.Actor, "M32 12a11 11 0 1 0 .1 0zM12 56a20 19 0 0 1 40 0z"],
  [DEFAULT_ICONS.Item, "M24 12h16l-4 9c22 14 18 33-4 33s-26-19-4-33z"],
  [DEFAULT_ICONS.ActiveEffect, "M32 8l6 18 18 6-18 6-6 18-6-18-18-6 18-6z"],
  [DEFAULT_ICONS.Macro, "M32 9l20 11v24L32 55 12 44V20z"],
  [DEFAULT_ICONS.RollTable, "M12 14h40v8H12zM12 28h40v8H12zM12 42h40v8H12z"],
  [DEFAULT_ICONS.dead, "M12 19l7-7 13 13 13-13 7 7-13 13 13 13-7 7-13-13-13 13-7-7 13-13z"],
  [DEFAULT_ICONS.blind, "M8 28q24 22 48 0v8q-24 22-48 0z"],
  [DEFAULT_ICONS.invisible, "M14 54V28a18 18 0 0 1 36 0v26l-9-7-9 7-9-7z"],
]);

function drawStandIn(shape: string): string {
  const frame = 'xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 64 64"';
  return `<svg ${frame}><rect width="64" height="64" rx="6" fill="#46424e"/><path d="${shape}" fill="#ddd8cc"/></svg>`;
}

export interface Folders {
  client: string;
  system: string;
  systemId: string;
}

function readInside(folder: string, path: string): Buffer {
  // Links are followed first, so that one cannot lead out either.
  const [root, file] = [realpathSync.native(folder), realpathSync.native(join(folder, path))];
  if (!file.startsWith(root + sep)) throw new Error(`${path} is outside the served folder.`);
  return readFileSync(file);
}

function contentOf({ client, system, systemId }: Folders, path: string): Buffer | string {
  const standIn = STAND_INS.get(path);
  if (standIn) return drawStandIn(standIn);
  const prefix = `systems/${systemId}/`;
  return path.startsWith(prefix) ? readInside(system, path.slice(prefix.length)) : readInside(client, path);
}

export function readTemplate(folders: Folders, path: string): string {
  try {
    return contentOf(folders, path).toString();
  } catch {
    throw new Error(`The template ${path} does not exist`);
  }
}

export function serveFile(folders: Folders, request: IncomingMessage, response: ServerResponse): void {
  try {
    const path = decodeURIComponent(request.url?.split("?")[0] ?? "/").slice(1) || "index.html";
    const content = contentOf(folders, path);
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(content);
  } catch {
    response.writeHead(404).end("Not found");
  }
}
