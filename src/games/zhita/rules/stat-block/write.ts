/** Writes a creature in the book's notation, so that reading it gives the same numbers. */
import type { Language } from "../../../../core/system.ts";
import { ATTRIBUTES, dieText } from "../../../savage/rules/traits.ts";
import { bonusesInProse } from "./attack.ts";
import {
  type AttackBonus,
  type BlockAbility,
  type BlockAttack,
  type BlockSpot,
  type KitEntry,
  SHELVES,
  type StatBlock,
} from "./block.ts";
import { MAX_NAME } from "./entries.ts";
import { BULLETS, passageOf } from "./passage.ts";
import { impliedWoundLimit } from "./read.ts";
import * as terms from "./terms.ts";

const { STATS, WORDS } = terms;

type Say = (term: string) => string;
type Part = string | false;

const joinedBy = (separator: string, parts: Part[]): string => parts.filter(Boolean).join(separator);
const signed = (value: number): string => (value > 0 ? `+${value}` : String(value));
const die = (rating: number): string => dieText(rating).replace("−", "-");
const armored = (toughness: number, armor: number): string => `${toughness}${armor > 0 ? signed(armor) : ""}`;
/** Three decimals could be read as thousands. */
const weight = (value: number): string => String(Math.round(value * 100) / 100);

/** On one line, and with nothing that would start an entry or a section. */
function prose(text: string): string {
  const flat = passageOf(text).text.replaceAll(new RegExp(`[\\s${BULLETS}]+`, "g"), " ");
  const { folded } = passageOf(flat);
  const headings = [...folded.matchAll(HEADING_COLON)].map(({ index }) => index);
  return flat.replaceAll(":", (colon, index: number) => (headings.includes(index) ? "," : colon)).trim();
}

const HEADING_COLON = new RegExp(`(?<=${terms.anyOf(...Object.values(terms.HEADINGS))} ?):`, "gu");

function named(name: string): string {
  return prose(name)
    .replaceAll(/ ?[:\p{Pd}] | \p{Pd}|:/gu, ", ")
    .slice(0, MAX_NAME - 1);
}

function entry(name: string, mark: Part, text: string): string {
  const stop = text === "" || /[.!?]$/.test(text) ? "" : ".";
  return `• ${joinedBy(" ", [named(name), mark && `(${mark})`, text && `- ${text}${stop}`])}`;
}

/** The bonuses for the brackets: none if the prose gives just these, and otherwise all, or a +0 to overrule it. */
function untold(bonuses: AttackBonus[], text: string): AttackBonus[] {
  const gist = (list: AttackBonus[]): string => list.map(({ to, value, when }) => [to, value, when === ""]).join();
  if (gist(bonusesInProse(passageOf(text))) === gist(bonuses)) return [];
  return bonuses.length > 0 ? bonuses : [{ to: "damage", value: 0, when: "" }];
}

function attackLine(attack: BlockAttack, say: Say): string {
  const text = prose(attack.text);
  const bonuses = untold(attack.bonuses, text).map(({ to, value, when }) =>
    joinedBy(" ", [
      signed(value).replace(/^0/, "+0"),
      say(WORDS[`${to}Bonus`]),
      prose(when.replaceAll(/[(),;]/g, " ")),
    ]),
  );
  const damage = joinedBy("+", [attack.addsStrength && say(WORDS.strength), attack.damage.replace("−", "-")]);
  const numbers = joinedBy("; ", [
    `${say(WORDS.toHit)} ${die(attack.rating)} / ${damage.replace("+-", "-") || 0} ${say(WORDS.damage)}`,
    attack.ap > 0 && `${say(WORDS.ap)} ${attack.ap}`,
    attack.reach > 1 && `${say(WORDS.reach)} ${attack.reach}`,
    attack.heavy && say(WORDS.heavy),
    ...bonuses,
  ]);
  const lead = joinedBy(" ", [say(WORDS.melee), attack.sweeps && say(WORDS.sweeps), `(${numbers})`]);
  return entry(attack.name, say(terms.USES.action), joinedBy(". ", [lead, text]));
}

function abilityLine({ name, use, text }: BlockAbility, say: Say): string {
  return entry(name, use !== "passive" && say(terms.USES[use]), prose(text));
}

function spotLine({ name, size, parry, toughness, armor, effect }: BlockSpot, say: Say): string {
  const { SPOT_TERMS: labels } = terms;
  const numbers = [
    `${say(labels.size)} ${size}`,
    `${say(labels.parry)} ${parry}`,
    `${say(labels.toughness)} ${armored(toughness, armor)}`,
  ];
  return entry(name, numbers.join(" / "), prose(effect) || say(WORDS.plainSpot));
}

function kitLine({ name, quantity, marks }: KitEntry, say: Say): string {
  const brackets = marks.map((mark) => say(terms.KIT_TERMS[mark])).join(", ");
  return `• ${joinedBy(" ", [prose(name), quantity !== 1 && `×${quantity}`, brackets && `(${brackets})`])}`;
}

function numberLines(block: StatBlock, say: Say): string[] {
  const { size, wildness, woundLimit, fly } = block;
  const stat = (key: keyof typeof STATS, value: string | number): string => `${say(STATS[key])} ${value}`;
  const skills = terms.keysOf(terms.SKILL_TERMS).flatMap((key) => {
    const rating = block.skills[key];
    return rating ? `${say(terms.SKILL_TERMS[key])} ${die(rating)}` : [];
  });
  const ownSkills = block.ownSkills.map(({ name, attribute, rating }) => {
    const words = prose(name.replaceAll(/[^\p{L}\d'-]/gu, " ")).slice(0, 60) || say(terms.SKILL_TERMS.knowledge);
    const [title, detail] =
      attribute === "smarts"
        ? [say(terms.SKILL_TERMS.knowledge), words]
        : [words, say(terms.ATTRIBUTE_TERMS[attribute])];
    return `${title} (${detail}) ${die(rating)}`;
  });
  const lines: Part[][] = [
    [
      say(terms.KINGDOM_TERMS[block.kingdom]),
      stat("size", signed(size)),
      wildness !== null && stat("wildness", wildness),
    ],
    [
      stat("parry", block.parry),
      stat("toughness", armored(block.toughness, block.armor)),
      block.heavyArmor && say(terms.MARKS.heavyArmor),
      woundLimit !== impliedWoundLimit(block.wildCard, block.abilities) && stat("woundLimit", woundLimit),
    ],
    [
      stat("pace", block.pace),
      stat("swim", block.swim),
      fly !== null && stat("fly", block.limitedFlight ? `${fly} (${say(WORDS.limited)})` : fly),
    ],
    [stat("limits", block.limits.map(weight).join("/"))],
    [stat("mass", weight(block.mass))],
    ATTRIBUTES.map((key) => `${say(terms.ATTRIBUTE_TERMS[key])} ${die(block.attributes[key])}`),
    [...skills, ...ownSkills],
  ];
  return lines.map((parts) => joinedBy(" / ", parts));
}

/** Its notes are left out. */
export function writeStatBlock(block: StatBlock, language: Language): string {
  const say: Say = (term) => terms.written(term, language);
  const section = (key: keyof typeof terms.HEADINGS, lines: string[]): string[] =>
    lines.length > 0 ? [`${say(terms.HEADINGS[key])}:`, ...lines] : [];
  const abilities = (passive: boolean): string[] =>
    block.abilities.filter(({ use }) => (use === "passive") === passive).map((each) => abilityLine(each, say));
  const kit = SHELVES.flatMap((shelf) =>
    section(
      shelf,
      block.kit.filter((each) => each.shelf === shelf).map((each) => kitLine(each, say)),
    ),
  );
  return joinedBy("\n", [
    joinedBy(" ", [prose(block.name).slice(0, MAX_NAME), block.wildCard && say(terms.MARKS.wildCard)]),
    ...numberLines(block, say),
    ...section("properties", abilities(true)),
    ...section("abilities", [...block.attacks.map((each) => attackLine(each, say)), ...abilities(false)]),
    ...kit,
    ...section(
      "weakSpots",
      block.weakSpots.map((each) => spotLine(each, say)),
    ),
  ]);
}
