import { type RoleName, USER_ROLES } from "../../common/constants.ts";
import type { ModelOptions } from "../../common/data/model.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import { hasRight, isGM, roleForRight } from "../../common/documents/permissions.ts";
import { unsupported } from "../../common/strict.ts";
import type { Color } from "../../common/utils/helpers.ts";
import { game } from "../game/globals.ts";
import type { Placeable } from "../game/page.ts";
import { sendQuery } from "../game/queries.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Macro } from "./simple-documents.ts";

const SLOTS_PER_PAGE = 10;
const SLOTS = 50;

/** The tokens a user has targeted, as drawn on the map. */
export class UserTargets extends Set<Placeable> {
  get ids(): string[] {
    return Array.from(this, (token) => token.document.id);
  }
}

function isRoleName(name: string): name is RoleName {
  return Object.hasOwn(USER_ROLES, name);
}

export class User extends ClientDocument {
  static override documentName: DocumentName = "User";
  declare role: number;
  declare color: Color;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  /** Is any tab of this user connected? */
  declare active: boolean;
  declare targets: UserTargets;

  protected override _configure(options: ModelOptions): void {
    super._configure(options);
    this.active = false;
    this.targets = new UserTargets();
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isTrusted(): boolean {
    return this.hasRole("TRUSTED");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  /** True in every tab of that user. */
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: RoleName | number, { exact = false } = {}): boolean {
    const level = typeof role === "number" ? role : USER_ROLES[role];
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(right: string): boolean {
    return roleForRight(right) === undefined ? unsupported(`The permission ${right}`) : hasRight(this._source, right);
  }

  can(action: string): boolean {
    return isRoleName(action) ? this.hasRole(action) : this.hasPermission(action);
  }

  async query(name: string, data: unknown, options: { timeout?: number } = {}): Promise<unknown> {
    if (!this.active) throw new Error(`The user ${this.name} is not connected.`);
    return sendQuery(this.id, name, data, options);
  }

  getHotbarMacros(hotbarPage = 1): { slot: number; macro: Macro | null }[] {
    return Array.from({ length: SLOTS_PER_PAGE }, (_, index) => {
      const slot = (hotbarPage - 1) * SLOTS_PER_PAGE + index + 1;
      return { slot, macro: game.macros.get(this.hotbar[slot]) ?? null };
    });
  }

  /** A null macro clears the slot, and a missing slot is the first free one. */
  async assignHotbarMacro(
    macro: { id: string } | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number | string } = {},
  ): Promise<unknown> {
    const hotbar = { ...this.hotbar };
    const slots = Array.from({ length: SLOTS }, (_, index) => index + 1);
    const target = slots.find((candidate) => (slot ? candidate === Number(slot) : !hotbar[candidate]));
    if (!target) throw new Error("There is no such hotbar slot, or no free one.");
    const displaced = hotbar[target];
    if (fromSlot && displaced) hotbar[fromSlot] = displaced;
    else if (fromSlot) delete hotbar[fromSlot];
    if (macro) hotbar[target] = macro.id;
    else delete hotbar[target];
    return this.update({ hotbar }, { recursive: false });
  }
}
