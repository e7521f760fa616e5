import { TOKEN_DISPLAY_MODES } from "../../common/constants.ts";
import type { Actor, TokenDocument, User } from "../documents/index.ts";
import { game, Hooks } from "../game/globals.ts";
import type { Point } from "./view.ts";

/** The selected tokens, in the order they were picked. */
export const selection = new Set<Token>();

/** Fires "change" when selection or targets change, and "target" when this user's own targets do. */
export const tokenEvents = new EventTarget();

/** A token as the map knows it: Foundry's placeable, without the drawing. */
export class Token {
  readonly document: TokenDocument;
  readonly targeted = new Set<User>();
  hover = false;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get controlled(): boolean {
    return selection.has(this);
  }

  get isTargeted(): boolean {
    return this.targeted.has(game.user);
  }

  /** Whether a name or bar with this display mode is shown to this user just now. */
  _canViewMode(mode: number): boolean {
    const { ALWAYS, CONTROL, HOVER, OWNER, OWNER_HOVER } = TOKEN_DISPLAY_MODES;
    if (mode === CONTROL) return this.controlled;
    if (mode === HOVER || mode === OWNER_HOVER) return this.hover && (mode === HOVER || this.isOwner);
    return mode === ALWAYS || (mode === OWNER && this.isOwner);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of selection) if (other !== this) other.release();
    if (this.controlled) return true;
    if (!this.isOwner || !this.visible) return false;
    selection.add(this);
    this.#announce("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (selection.delete(this)) this.#announce("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) for (const other of targetsOf(game.user)) if (other !== this) other._mark(game.user, false);
    this._mark(game.user, targeted);
    tokenEvents.dispatchEvent(new Event("target"));
  }

  _mark(user: User, targeted: boolean): void {
    if (targeted === this.targeted.has(user)) return;
    this.targeted[targeted ? "add" : "delete"](user);
    user.targets[targeted ? "add" : "delete"](this);
    this.#announce("targetToken", user, this, targeted);
  }

  /** Lets go of a token that has left the map. */
  _forget(): void {
    this.release();
    for (const user of this.targeted) this._mark(user, false);
  }

  #announce(hook: string, ...args: unknown[]): void {
    tokenEvents.dispatchEvent(new Event("change"));
    Hooks.callAll(hook, ...args);
  }
}

export function targetsOf(user: User): Token[] {
  return [...user.targets].filter((token) => token instanceof Token);
}
