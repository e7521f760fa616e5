import type { Change } from "./changes.ts";
import { type Throw, chainTotal } from "./dice.ts";
import { type Modifier, netModifier } from "./modifiers.ts";
import { type Outcome, type Section, type Tone, verdict } from "./outcome.ts";
import type { Phrase } from "./phrase.ts";
import { type ActionRecord, type Party, thrownIn } from "./record.ts";

/** A part of what happens to one party on a card: a roll, or what comes of it. */
export interface Step extends Omit<Section, "party"> {
  needs: Throw[];
  changes: Change[];
}

export function step(parts: Partial<Step> = {}): Step {
  return { needs: [], changes: [], rows: [], offers: [], ...parts };
}

/** A verdict, and what it does. */
export function ruled(text: Phrase, tone: Tone, ...changes: Change[]): Step {
  return step({ rows: [verdict(text, tone)], changes });
}

export function joined(...steps: Step[]): Step {
  return {
    needs: steps.flatMap((each) => each.needs),
    changes: steps.flatMap((each) => each.changes),
    rows: steps.flatMap((each) => each.rows),
    offers: steps.flatMap((each) => each.offers),
    followUps: steps.flatMap((each) => each.followUps ?? []),
    wait: steps.find((each) => each.wait)?.wait,
    amounts: steps.find((each) => each.amounts)?.amounts,
  };
}

/** A section for each party; null stands for the card's own actor. */
export function outcomeOf(...parts: [Party | null, Step][]): Outcome {
  const { needs, changes } = joined(...parts.map(([, each]) => each));
  const sections = parts.map(([party, { rows, offers, wait, followUps, amounts }]) => {
    return { party, rows, offers, wait, followUps, amounts };
  });
  return { needs, changes, sections };
}

interface Summed {
  slot: string;
  label: Phrase;
  sides: number[];
  aces?: boolean;
  modifiers?: Modifier[];
}

/** Dice that are added up, as on a table. The total is null until they are rolled. */
export function summedRoll(record: ActionRecord, roll: Summed): Step & { total: number | null } {
  const { slot, label, sides, aces = false, modifiers = [] } = roll;
  const thrown = thrownIn(record, slot);
  if (!thrown) {
    const dice = sides.map((each) => ({ sides: each, aces }));
    return { ...step({ needs: [{ slot, dice, keep: "all" }] }), total: null };
  }
  const dice = thrown.dice.map((die) => ({ ...die, role: label, special: false, kept: true }));
  const total = chainTotal(dice.flatMap((die) => die.faces)) + netModifier(modifiers);
  return { ...step({ rows: [{ type: "roll", label, tries: [{ dice, kept: true }], modifiers, total }] }), total };
}
