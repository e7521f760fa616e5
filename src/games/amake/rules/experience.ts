import type { Hold } from "../../../core/rules/changes.ts";
import type { Holding } from "../../../core/rules/ledger.ts";
import type { Phrase } from "../../../core/rules/phrase.ts";
import { parsedPhrase } from "../../../core/rules/untrusted.ts";
import { EXPERIENCE, hold } from "./conditions.ts";
import type { House } from "./house.ts";
import { DOT, HUMAN_LIMIT, MAX_RATING, STEP, type Trait } from "./traits.ts";

export const MAX_AWARD = 999;

/** A line of the ledger: experience gained, or spent if negative. */
export interface Line {
  card: string;
  amount: number;
  label: Phrase;
}

export function booked(uuid: string, amount: number, label: Phrase): Hold {
  return hold(uuid, EXPERIENCE, { detail: `${amount} ${JSON.stringify(label)}` });
}

export function linesIn(holdings: readonly Holding[]): Line[] {
  return holdings.flatMap(({ source, detail = "" }) => {
    const [, amount, label] = /^(-?\d+) (.+)$/s.exec(detail) ?? [];
    return amount && label ? [{ card: source, amount: Number(amount), label: parsedPhrase(label) }] : [];
  });
}

export function balanceOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { amount }) => sum + amount, 0);
}

const PRICES = {
  attribute: "attributeExperience",
  talent: "abilityExperience",
  skill: "abilityExperience",
  knowledge: "abilityExperience",
  background: "backgroundExperience",
  art: "artExperience",
  power: "powerExperience",
} as const;

/** The price of every half-dot on the way from one rating to another. */
export function raiseCost(kind: Trait["kind"], from: number, to: number, house: House): number {
  let dots = 0;
  for (let rating = from + STEP; rating <= to; rating += STEP) dots += Math.ceil(rating / DOT);
  return dots * house.number(PRICES[kind]);
}

export function featCost(points: number, house: House): number {
  return Math.ceil((points * house.number("featExperience")) / 100);
}

export function limitOf(kind: Trait["kind"], supernatural: boolean): number {
  return kind === "background" || kind === "art" || (kind === "attribute" && supernatural) ? MAX_RATING : HUMAN_LIMIT;
}
