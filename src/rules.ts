/** The public rules API: `dist/rules.mjs` in Node, `game.system.api.rules` in Foundry. */
import { derive as deriveAmake } from "./games/amake/rules/derive.ts";
import { derive as deriveOldSchool } from "./games/oldschool/rules/derive.ts";
import { resolveDamage } from "./games/savage/rules/damage.ts";
import { odds } from "./games/savage/rules/odds.ts";
import { forge } from "./games/zhita/rules/forge/forge.ts";
import { load } from "./games/zhita/rules/load.ts";
import { parseStatBlock } from "./games/zhita/rules/stat-block/parse.ts";

export type { DeriveInput as AmakeInput, Derived as AmakeDerived } from "./games/amake/rules/derive.ts";
export type { DeriveInput as OldSchoolInput, Derived as OldSchoolNumbers } from "./games/oldschool/rules/derive.ts";
export type { DamageInput, DamageResult } from "./games/savage/rules/damage.ts";
export type { OddsInput, TraitOdds } from "./games/savage/rules/odds.ts";
export type { Forged } from "./games/zhita/rules/forge/forge.ts";
export type { Load, LoadInput, LoadLevel } from "./games/zhita/rules/load.ts";
export type { StatBlock } from "./games/zhita/rules/stat-block/block.ts";
export type { ParsedStatBlock } from "./games/zhita/rules/stat-block/parse.ts";

export const savage = { odds, resolveDamage };
export const zhita = { load, forge, parseStatBlock };
export const amake = { derive: deriveAmake };
export const oldschool = { derive: deriveOldSchool };
