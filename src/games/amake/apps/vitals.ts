import type { NamedSum } from "../../../core/apps/actor-presenter.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { type PersonModel, WILLPOWER_PATH } from "../models/actor.ts";
import { DEAD, EXHAUSTED, REACTIONS, SOCIOPATH, UNCONSCIOUS } from "../rules/conditions.ts";
import { LADDER, LAST_HEALTH, WORST_SHIFT, stateOf, woundShift } from "../rules/derive.ts";
import { FIGURES } from "../rules/figures.ts";
import { boxesOf } from "./dots.ts";

/** These are told in words, with no button to end them: they follow from the numbers, or are the GM's to end. */
export const TOLD_CONDITIONS = [DEAD, UNCONSCIOUS, EXHAUSTED, SOCIOPATH, ...REACTIONS];

export function sumsOf({ figures }: PersonModel): Record<string, NamedSum> {
  return Object.fromEntries(FIGURES.map((key) => [key, { ...figures[key], label: say(`amake.figure.${key}`) }]));
}

function ladderOf(health: number): object[] {
  const state = stateOf(health);
  const rungs = [...LADDER, { from: LAST_HEALTH + 1, shift: WORST_SHIFT }].map(({ from, shift }) => ({
    from: `${from}+`,
    effect: shift === 0 ? "0" : signed(shift),
    current: state === "active" && woundShift(health) === shift,
  }));
  const ends: [string, string, Phrase][] = [
    ["unconscious", "0+", say("amake.ladder.out")],
    ["dead", "<0", say("amake.ladder.dead")],
  ];
  return [...rungs, ...ends.map(([key, from, effect]) => ({ from, effect, current: state === key }))];
}

export function vitalsView(person: PersonModel): object {
  const { figures } = person;
  const max = figures.maxWillpower.total;
  const told = person.conditions.filter(({ key }) => TOLD_CONDITIONS.includes(key));
  return {
    health: figures.health,
    maxHealth: figures.maxHealth.total,
    ladder: ladderOf(figures.health),
    willpower: {
      ...boxesOf(WILLPOWER_PATH, say("amake.trait.willpower"), figures.willpower, max),
      frozen: person.sociopath && !game.user.isGM,
    },
    stats: (["shift", "defence", "initiative", "speed", "tempo"] as const).map((key) => {
      return { key, label: say(`amake.figure.${key}`), value: figures[key].total };
    }),
    told: told.map(({ key }) => ({
      key,
      label: say(`condition.${key}`),
      text: say(`amake.reaction.${key}`),
      reaction: REACTIONS.includes(key),
    })),
  };
}
