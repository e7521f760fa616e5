import { FIRST_LEVEL } from "../../common/documents/token-schema.ts";
import { generation, strictNamespace, unsupported } from "../../common/strict.ts";
import { el } from "../applications/dom.ts";
import type { Scene, TokenDocument } from "../documents/index.ts";
import { game } from "../game/globals.ts";
import { selection, Token, tokenEvents, targetsOf } from "./token.ts";
import { View, type Point } from "./view.ts";

export const mapElement = el("div", { id: "map" });
export const boardElement = el("div", { id: "board", tabindex: -1 }, mapElement);
export const view = new View(boardElement, mapElement);

let shown: Scene | null = null;
const placeables = new Map<TokenDocument, Token>();

/** Only tokens of the scene on view have one. */
export function placeableFor(document: TokenDocument): Token | null {
  if (!shown || shown.tokens.get(document.id) !== document) return placeables.get(document) ?? null;
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

/** Drops the placeables of tokens that are deleted, or on a scene no longer shown. */
export function prunePlaceables(): void {
  for (const [document, token] of placeables) {
    if (shown?.tokens.get(document.id) === document) continue;
    token._forget();
    placeables.delete(document);
  }
}

export function setShownScene(scene: Scene | null): void {
  shown = scene;
  prunePlaceables();
}

const tokens = strictNamespace("canvas.tokens", {
  get placeables(): Token[] {
    return shown?.tokens.contents.flatMap((document) => placeableFor(document) ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...selection];
  },
  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  },
  get hover(): Token | null {
    return this.placeables.find((token) => token.hover) ?? null;
  },
  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  },
  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  },
  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const named = [...ids].flatMap((id) => this.get(id) ?? []);
    if (mode === "replace") for (const token of targetsOf(game.user)) token._mark(game.user, named.includes(token));
    for (const token of named) token._mark(game.user, mode !== "release");
    tokenEvents.dispatchEvent(new Event("target"));
  },
});

/** The global `canvas`. With no scene on view it is not ready, and has no grid. */
export const canvas = strictNamespace("canvas", {
  tokens,
  initialized: true,
  loading: false,
  get ready(): boolean {
    return shown !== null;
  },
  get scene(): Scene | null {
    return shown;
  },
  get level(): { id: string } | null {
    if (generation() < 14) unsupported("canvas.level, which is new in v14,");
    return shown && { id: FIRST_LEVEL };
  },
  get grid(): Scene["grid"] | null {
    return shown?.grid ?? null;
  },
  get dimensions(): Scene["dimensions"] | null {
    return shown?.dimensions ?? null;
  },
  clientCoordinatesFromCanvas: (point: Point): Point => view.toClient(point),
  canvasCoordinatesFromClient: (point: Point): Point => view.toScene(point),
  pan: (point: Point): void => view.centreOn(point),
  animatePan: async (point: Point): Promise<void> => view.centreOn(point),
});
