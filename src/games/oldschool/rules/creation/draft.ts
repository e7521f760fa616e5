import * as z from "zod/mini";
import { Refusal } from "../../../../core/rules/phrase.ts";
import { readNumber } from "../../../../core/rules/typed.ts";
import {
  ABILITIES,
  AVERAGE_SCORE,
  type Ability,
  MAX_SCORE,
  MIN_SCORE,
  type Scores,
  byAbility,
  modifierOf,
} from "../abilities.ts";
import { FEAT, type FeatEntry } from "../feats.ts";
import { SKILLS, type Skill, extraSkills } from "../skills.ts";

export const MAX_TEXT = 80;
/** A background that the player makes up. */
export const OWN_BACKGROUND = "own";
/** Gear that the player says more of, and gear that they may leave out. */
export const ACADEMIC_BOOK = "academic-book";
export const HOLY_SYMBOL = "holy-symbol";
export const SCRIPTURES = "scriptures";

const text = z.string().check(z.maxLength(MAX_TEXT));
const some = <Each extends z.ZodMiniType>(each: Each, max: number): z.ZodMiniArray<Each> =>
  z.array(each).check(z.maxLength(max));
const score = z.int().check(z.minimum(3), z.maximum(MAX_SCORE));

export const draftSchema = z.object({
  name: text,
  method: z.enum(["rolled", "typed"]),
  /** The six rolls, in the order of the abilities they are given to. */
  rolled: some(score, ABILITIES.length),
  typed: z.object(byAbility(() => text)),
  background: text,
  ownBackground: text,
  ownSkill: z.enum(["", ...SKILLS]),
  skills: some(z.enum(SKILLS), SKILLS.length),
  languages: text,
  feat: z.object({ id: text, chosen: text }),
  companion: text,
  kit: text,
  arms: some(text, 2),
  armor: text,
  field: text,
  faith: text,
  scriptures: z.boolean(),
  frontLiner: z.boolean(),
  spells: some(text, 50),
});
export type Draft = z.infer<typeof draftSchema>;

export function blankDraft(): Draft {
  const texts = {
    name: "",
    background: "",
    ownBackground: "",
    languages: "",
    companion: "",
    kit: "",
    armor: "",
    field: "",
    faith: "",
  };
  const lists = { rolled: [], skills: [], arms: [], spells: [] };
  const typed = byAbility(() => String(AVERAGE_SCORE));
  // Parsed, so that its keys come in a stored draft's order: the window compares the two as JSON.
  return z.parse(draftSchema, {
    ...texts,
    ...lists,
    typed,
    method: "rolled",
    ownSkill: "",
    feat: { id: "", chosen: "" },
    scriptures: true,
    frontLiner: false,
  });
}

export interface Listed {
  id: string;
  name: string;
  img: string;
  text: string;
}

export interface Ware extends Listed {
  sort: "weapon" | "armor" | "shield" | "sundry";
  /** Hands that it takes. */
  hands: number;
  bonus: number;
  maxDex: number | null;
  /** Ranks of Armour Training that it needs. */
  training: number;
}

export interface Kit extends Listed {
  contents: { entry: string; quantity: number }[];
  arms: number;
  weapons: string[];
  armors: string[];
  frontLiner: boolean;
}

/** All that a new hero can be made of. */
export interface Catalogue {
  backgrounds: (Listed & { skill: Skill })[];
  /** With the spell slots that each adds, and whether it is of use only to a caster. */
  feats: (FeatEntry & { slots: number; magical: boolean })[];
  kits: Kit[];
  wares: Ware[];
  spells: Listed[];
  companions: Listed[];
}

/** The score, or why the text is none. */
export function typedScore(typed: string): number | Refusal {
  try {
    return readNumber(typed, { min: MIN_SCORE, max: MAX_SCORE, integer: true });
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function scoresOf({ method, rolled, typed }: Draft): Scores {
  return byAbility((ability: Ability) => {
    const value = method === "rolled" ? rolled[ABILITIES.indexOf(ability)] : typedScore(typed[ability]);
    return typeof value === "number" ? value : AVERAGE_SCORE;
  });
}

export function rolledScores(chance: () => number): number[] {
  const die = (): number => Math.min(6, Math.floor(chance() * 6) + 1);
  return ABILITIES.map(() => die() + die() + die());
}

/** A set whose modifiers total below zero may be rolled again. */
export function isFeeble(rolled: readonly number[]): boolean {
  return rolled.reduce((sum, each) => sum + modifierOf(each), 0) < 0;
}

export function backgroundSkill(draft: Draft, { backgrounds }: Catalogue): Skill | "" {
  return draft.background === OWN_BACKGROUND
    ? draft.ownSkill
    : (backgrounds.find(({ id }) => id === draft.background)?.skill ?? "");
}

/** What follows from a draft's choices. */
export interface Sketch {
  scores: Scores;
  skills: Skill[];
  /** Those picked beyond the background's, and how many may be. */
  extra: { picked: Skill[]; allowed: number };
  slots: number;
  /** The slots, and one more for the book; none without Arcane Lore. */
  spellsAllowed: number;
  spells: string[];
  kit: Kit | undefined;
  hasCompanion: boolean;
}

export function sketchOf(draft: Draft, catalogue: Catalogue): Sketch {
  const scores = scoresOf(draft);
  const own = backgroundSkill(draft, catalogue);
  const picked = SKILLS.filter((skill) => skill !== own && draft.skills.includes(skill));
  const skills = own ? [own, ...picked] : picked;
  const slots =
    Math.max(0, 1 + modifierOf(scores.int)) + (catalogue.feats.find(({ id }) => id === draft.feat.id)?.slots ?? 0);
  const casts = skills.includes("arcaneLore");
  return {
    scores,
    skills,
    extra: { picked, allowed: extraSkills(modifierOf(scores.int)) },
    slots,
    spellsAllowed: casts ? slots + 1 : 0,
    spells: casts ? [...new Set(draft.spells)].filter((id) => catalogue.spells.some((spell) => spell.id === id)) : [],
    kit: catalogue.kits.find(({ id }) => id === draft.kit),
    hasCompanion: draft.feat.id === FEAT.companion,
  };
}
