import { halfOf } from "../../../savage/rules/traits.ts";
import type { KINGDOMS } from "../body.ts";

export interface LoreEntry {
  key: string;
  kingdom: (typeof KINGDOMS)[number];
  /** The keys of its stat blocks. */
  creatures: string[];
}

const BY_KINGDOM: [LoreEntry["kingdom"], string[]][] = [
  ["grasses", ["wormweed", "cactus", "mangrove", "basilisk", "chimera"]],
  ["fish", ["mermaid", "turtle", "firefish", "mirror-crayfish"]],
  ["birds", ["human", "serpent", "mammoth", "kestral", "boar", "owl", "hen", "dolphin", "orca"]],
  ["vermin", ["spider", "reaper", "whale", "ant-colony", "gelatinous-cube", "coral", "half-centipede"]],
  ["zhit", ["smoked-zhit", "soaked-zhit", "fish-zhit", "zhit-shark"]],
];

const SEVERAL_BLOCKS: Record<string, string[]> = {
  turtle: ["turtle-hatchling", "turtle-male", "turtle-female"],
  hen: ["hen", "rooster"],
  whale: ["whale-head", "whale-body", "whale-tail"],
  "smoked-zhit": ["smoked-zhit", "raised-zhit"],
};

export const LORE_ENTRIES: readonly LoreEntry[] = BY_KINGDOM.flatMap(([kingdom, keys]) =>
  keys.map((key) => ({ key, kingdom, creatures: SEVERAL_BLOCKS[key] ?? [key] })),
);

/** The tameable birds, which everybody knows. */
export const COMMON_LORE = ["mammoth", "kestral", "boar", "owl", "hen"];

/** With this many entries unlocked, an encounter holds at most one unknown species. */
export const WELL_READ = 6;

export function entryOf(creature: string): LoreEntry | undefined {
  return LORE_ENTRIES.find(({ creatures }) => creatures.includes(creature));
}

/** How many entries a Husbandry rating unlocks. */
export function loreAllowance(husbandry: number): number {
  return halfOf(husbandry);
}

export function isWellRead(unlocked: ReadonlySet<string>): boolean {
  return LORE_ENTRIES.filter(({ key }) => unlocked.has(key) && !COMMON_LORE.includes(key)).length >= WELL_READ;
}
