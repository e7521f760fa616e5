import { shown } from "../../../../core/rules/arguments.ts";
import { Refusal } from "../../../../core/rules/phrase.ts";
import type { Doubt, ReadBlock, StatBlock } from "./block.ts";
import { MAX_TEXT, readStatBlocks } from "./read.ts";

export interface ParsedStatBlock {
  /** The first in the text. */
  creature: StatBlock;
  /** All of them, in order. */
  creatures: StatBlock[];
  warnings: string[];
}

/** Plain Node has no language files, so these are for programmers, and in English. */
function explained({ kind, text, used }: Doubt): string {
  return {
    story: `text above the block is kept as a note: "${text}"`,
    unread: `not understood, and kept as a note: "${text}"`,
    noName: "no name was found above the block",
    joinedName: `the name "${text}" ran into the kingdom, and was cut from it`,
    missing: `"${text}" is missing; ${used} is used`,
    repeated: `given twice, and the first is used: "${text}"`,
    clamped: `out of range, and ${used} is used: "${text}"`,
    badNumber: `the number is ambiguous or not whole: "${text}"`,
    badDie: `no trait has such a die: "${text}"`,
    ownSkill: `no such skill, so it is added as one of Smarts: "${text}"`,
    badAttack: `the attack's numbers cannot be read, and it is kept as text: "${text}"`,
    buried: `another entry seems to be inside this one: "${text}"`,
    relativeSpot: `read as changes to the body's numbers, which gives ${used}: "${text}"`,
  }[kind];
}

function fail(message: string): never {
  throw new TypeError(`zhita.parseStatBlock: ${message}`);
}

function blocksIn(text: string): [ReadBlock, ...ReadBlock[]] {
  if (typeof text !== "string") fail(`text must be a string, but got ${shown(text)}`);
  if (text.length > MAX_TEXT) fail(`the text is too long: ${text.length} characters, and the limit is 200,000`);
  if (text.trim() === "") fail("the text is empty, so it has no stat block");
  try {
    return readStatBlocks(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return fail('no stat block was found; one has a line such as "Parry 6 / Toughness 9" or "Защита 6 / Стойкость 9"');
  }
}

/** The creatures of a text in the book's notation, with Russian or English terms. */
export function parseStatBlock(text: string): ParsedStatBlock {
  const blocks = blocksIn(text);
  const several = blocks.length > 1;
  const warnings = blocks.flatMap(({ block, doubts }, index) =>
    doubts.map((doubt) => (several ? `${block.name || `block ${index + 1}`}: ` : "") + explained(doubt)),
  );
  const count = `the text has ${blocks.length} stat blocks: "creature" is the first, and "creatures" has them all`;
  return {
    creature: blocks[0].block,
    creatures: blocks.map(({ block }) => block),
    warnings: several ? [count, ...warnings] : warnings,
  };
}
