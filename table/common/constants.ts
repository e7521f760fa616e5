/** The members of Foundry's `CONST` that the table gives a meaning to. */
import type { Generation } from "./strict.ts";

/** The build of each generation that the table reports. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 366 };

export const BASE_DOCUMENT_TYPE = "base";
export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";
export const SORT_INTEGER_DENSITY = 100_000;
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const CHAT_MESSAGE_STYLES = { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 } as const;
export const DICE_ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
export const ACTIVE_EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 } as const;
export const ACTIVE_EFFECT_SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } as const;
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } as const;
export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 } as const;
export const JOURNAL_PAGE_FORMATS = { HTML: 1, MARKDOWN: 2 } as const;
export const REGION_VISIBILITY = { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 } as const;
export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 } as const;
export const GRID_SNAPPING_MODES = { CENTER: 0x1, VERTEX: 0xf0, TOP_LEFT_VERTEX: 0x10, TOP_LEFT_CORNER: 0x100 };
export const GRID_DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
  ILLEGAL: 6,
} as const;

/** A v14 change names its operation; the index here is the v13 mode. */
export const EFFECT_CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** The pictures that documents get by default. The server draws stand-ins for them. */
export const DEFAULT_ICONS = {
  Actor: DEFAULT_TOKEN,
  Item: "icons/svg/item-bag.svg",
  ActiveEffect: "icons/svg/aura.svg",
  Macro: "icons/svg/dice-target.svg",
  RollTable: "icons/svg/d20-grey.svg",
  dead: "icons/svg/skull.svg",
  blind: "icons/svg/blind.svg",
  invisible: "icons/svg/invisible.svg",
} as const;

export type OwnershipLevel = keyof typeof DOCUMENT_OWNERSHIP_LEVELS;
export type RoleName = keyof typeof USER_ROLES;
