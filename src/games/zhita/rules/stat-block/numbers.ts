/** From a block's fields to its numbers. */
import type { Language } from "../../../../core/system.ts";
import { MAX_WOUNDS } from "../../../savage/rules/conditions.ts";
import { ATTRIBUTES, type Attribute, UNTRAINED } from "../../../savage/rules/traits.ts";
import { HERO_MASS, HERO_PACE, MAX_LARGE } from "../body.ts";
import { byFormula } from "../derive.ts";
import { type LoadLimits, MAX_SIZE, MIN_SIZE, load } from "../load.ts";
import type { BlockNumbers, OwnSkill } from "./block.ts";
import type { Field, Run } from "./fields.ts";
import { DIE, ratingOf } from "./marks.ts";
import { type Passage, cut, hasWords, linesOf, pattern, split, trimmed } from "./passage.ts";
import type { Range, Reader } from "./reader.ts";
import { ATTRIBUTE_TERMS, CAPTIONS, KINGDOM_TERMS, SKILL_TERMS, STATS, anyOf, lookUp, written } from "./terms.ts";

const r = String.raw;

const LOWEST_DIE = 4;
const WEIGHT: Range = { max: MAX_LARGE, integer: false };
const OWN_SKILL = pattern(r`^(\p{L}[\p{L}\d' -]{0,59}?)(?: ?\(([^()]{1,60})\))?:? ${DIE}\.?$`, "d");
const KNOWLEDGE = pattern(`^${anyOf(SKILL_TERMS.knowledge)}$`);

const kingdomOf = lookUp(KINGDOM_TERMS);
const attributeOf = lookUp(ATTRIBUTE_TERMS);

/** `Knowledge (whales) d6`, `Digging (Strength) d8`, or any few words and a die. */
export function ownSkill(piece: Passage, reader: Reader): OwnSkill | null {
  const match = OWN_SKILL.exec(piece.folded);
  const rating = match && ratingOf(match[3], match[4]);
  if (!match || !rating) return null;
  const [, title = "", detail] = match;
  const [start = 0, end = title.length] = match.indices?.[2] ?? [];
  if (detail && KNOWLEDGE.test(title)) return { name: piece.text.slice(start, end), attribute: "smarts", rating };
  const attribute = attributeOf(detail ?? "");
  if (!attribute) reader.doubt("ownSkill", piece.text);
  const name = piece.text.slice(0, detail && !attribute ? end + 1 : title.length);
  return { name, attribute: attribute ?? "smarts", rating };
}

/** Reads the skills of its own among some words, and keeps the rest as notes. */
export function readGap(gap: Passage, reader: Reader): OwnSkill[] {
  return linesOf(gap).flatMap((line) => {
    const pieces = split(line, /[/|,;]/g)
      .map(trimmed)
      .filter(hasWords);
    const read = pieces.map((piece) => ({ piece, skill: ownSkill(piece, reader) }));
    const unread = read.some(({ skill }) => skill) ? read.flatMap(({ piece, skill }) => (skill ? [] : piece)) : [line];
    for (const { text } of unread) reader.keep("unread", text);
    return read.flatMap(({ skill }) => skill ?? []);
  });
}

class Fields {
  readonly ownSkills: OwnSkill[] = [];
  readonly #given = new Map<string, Field>();
  readonly #passage: Passage;
  readonly #reader: Reader;

  constructor(passage: Passage, { fields, start }: Run, reader: Reader) {
    this.#passage = passage;
    this.#reader = reader;
    let end = start;
    for (const field of fields) {
      for (const skill of readGap(cut(passage, end, field.start), reader)) this.ownSkills.push(skill);
      end = field.end;
      const next = field.label === "s" && ["smarts", "spirit", "strength"].find((each) => !this.#given.has(each));
      const key = next || field.key;
      if (!this.#given.has(key)) this.#given.set(key, field);
      else if (key !== "caption") reader.keep("repeated", this.#source(field));
    }
  }

  #source({ start, end }: Field): string {
    return this.#passage.text.slice(start, end);
  }

  /** It may follow Toughness as `+2`, or have a label of its own. */
  armor(): number {
    const [added, labelled] = [this.number("toughness", {}, 1), this.get("armor")];
    if (added === undefined) return this.number("armor") ?? 0;
    if (labelled) this.#reader.keep("repeated", this.#source(labelled));
    return added;
  }

  get(key: string): Field | undefined {
    return this.#given.get(key);
  }

  isFormula(key: string): boolean {
    return this.#given.has(key) && this.get(key)?.values[0] === undefined;
  }

  number(key: string, range?: Range, index = 0): number | undefined {
    const field = this.get(key);
    return field && this.#reader.number(field.values[index], this.#source(field), range);
  }

  die(key: string): number | undefined {
    const field = this.get(key);
    const rating = field && ratingOf(field.values[0], field.values[1]);
    if (field && rating === null) this.#reader.keep("badDie", this.#source(field));
    return rating ?? undefined;
  }
}

/** The wound limit is left to the block's properties, unless it has a field. */
export type Numbers = Omit<BlockNumbers, "woundLimit"> & { woundLimit: number | undefined };

export function numbersOf(passage: Passage, run: Run, language: Language, reader: Reader): Numbers {
  const fields = new Fields(passage, run, reader);
  const instead = <Value>(term: string, value: Value, shown = String(value)): Value => {
    reader.doubt("missing", written(term, language), shown);
    return value;
  };
  const stat = (key: keyof typeof STATS, usual: number, range?: Range): number => {
    return fields.isFormula(key) ? usual : (fields.number(key, range) ?? instead(STATS[key], usual));
  };
  const attribute = (key: Attribute): number => fields.die(key) || instead(ATTRIBUTE_TERMS[key], LOWEST_DIE, "d4");

  const kingdom =
    kingdomOf(fields.get("kingdom")?.label ?? "") ??
    instead(CAPTIONS.kingdom, "birds" as const, written(KINGDOM_TERMS.birds, language));
  const size = stat("size", 0, { min: MIN_SIZE, max: MAX_SIZE });
  const [agility = 0, smarts = 0, spirit = 0, strength = 0, vigor = 0] = ATTRIBUTES.map(attribute);
  const trained = Object.keys(SKILL_TERMS).map((key) => [key, fields.die(key) ?? UNTRAINED] as const);
  const skills = Object.fromEntries(trained.filter(([, rating]) => rating !== UNTRAINED));
  const { fighting = UNTRAINED, swimming = UNTRAINED } = skills;
  const usual = byFormula({ size, strength, vigor, fighting, swimming, climbing: UNTRAINED });

  const limitsOf = (): LoadLimits => {
    const [none, light, medium] = [0, 1, 2].map((index) => fields.number("limits", WEIGHT, index));
    if (none !== undefined && light !== undefined && medium !== undefined) return [none, light, medium];
    const { limits } = load({ strength, size, carried: 0 });
    return fields.isFormula("limits") ? limits : instead(STATS.limits, limits, limits.join("/"));
  };
  return {
    kingdom,
    wildCard: fields.get("wildCard") !== undefined,
    size,
    wildness: fields.number("wildness", { max: MAX_LARGE }) ?? null,
    parry: stat("parry", usual.parry),
    toughness: stat("toughness", usual.toughness),
    armor: fields.armor(),
    heavyArmor: fields.get("heavyArmor") !== undefined,
    woundLimit: fields.number("woundLimit", { max: MAX_WOUNDS - 1 }),
    pace: stat("pace", HERO_PACE),
    swim: stat("swim", usual.swim),
    fly: fields.number("fly") || null,
    limitedFlight: fields.get("fly")?.values[1] !== undefined,
    limits: limitsOf(),
    mass: stat("mass", HERO_MASS, WEIGHT),
    attributes: { agility, smarts, spirit, strength, vigor },
    skills,
    ownSkills: fields.ownSkills,
  };
}
