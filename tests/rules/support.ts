import { noAdjustments } from "../../src/core/rules/modifiers.ts";
import { aimAt } from "../../src/games/savage/rules/aim.ts";
import { plainWeapon } from "../../src/games/savage/rules/weapon.ts";
import { ADJUSTABLE } from "../../src/games/zhita/rules/derive.ts";

/** For fast-check: the same cases on every run. */
export const SEEDED = { seed: 20_161, numRuns: 200 };

export const party = (uuid) => ({ uuid, name: uuid, img: "", secret: false });

export const flat = (value, rest = {}) => ({ key: "flat", label: "flat", value, scope: "roll", on: true, ...rest });

/** A Wild Card's d8. */
export const trait = (rest = {}) => ({ label: "trait", sides: 8, wild: true, modifiers: [], ...rest });

/** Strength d8 and a d6. */
export function weapon({ mode = "melee", ...rest } = {}) {
  const damage = [8, 6].map((sides) => ({ sides, role: "damage" }));
  return { ...plainWeapon(mode, damage), ...rest };
}

export function guard(rest = {}) {
  return { parry: 5, toughness: 6, armor: 0, heavyArmor: false, armed: true, spot: null, ...rest };
}

/** An unhurt Extra with Parry 5 and Toughness 6. */
export function victim(rest = {}) {
  const soak = trait({ wild: false });
  return { guard: guard(), shaken: false, shakenBy: [], wounds: 0, woundLimit: 0, soak, canPay: false, ...rest };
}

export function target(uuid, { against = weapon(), cells = 1, blast = null, ...rest } = {}) {
  const hit = victim(rest);
  return { party: party(uuid), defence: { aim: aimAt(against, hit.guard, cells), victim: hit, blast }, warnings: [] };
}

/** A card by "hero". `dice` gives each slot's dice, as a face or a chain of faces for each. */
export function record(check, { dice = {}, chosen = [], adjustments = {}, ...rest } = {}) {
  return {
    id: "card",
    intent: { adjustments: { ...noAdjustments(), ...adjustments } },
    actor: party("hero"),
    check,
    prices: [],
    targets: [],
    dice: Object.entries(dice).map(([slot, each]) => ({
      slot,
      dice: each.map((faces) => ({ faces: [faces].flat() })),
    })),
    choices: chosen.map((offer) => ({ offer, price: null })),
    corrections: [],
    status: "live",
    ...rest,
  };
}

const rowsOf = (outcome, type) =>
  outcome.sections.flatMap((section) => section.rows).filter((row) => row.type === type);
export const verdicts = (outcome) => rowsOf(outcome, "verdict").map((row) => row.text.key);
export const notes = (outcome) => rowsOf(outcome, "note").map((row) => row.text.key ?? row.text);
export const totals = (outcome) => rowsOf(outcome, "roll").map((row) => row.total);
export const offers = (outcome) => outcome.sections.flatMap((section) => section.offers).map((offer) => offer.id);
export const waits = (outcome) => outcome.sections.flatMap((section) => section.wait ?? []);
export const needs = (outcome) =>
  Object.fromEntries(outcome.needs.map(({ slot, dice }) => [slot, dice.map((die) => die.sides)]));

export const shakes = (uuid) => ({ type: "hold", uuid, condition: "shaken" });
export const frees = (uuid, sources) => ({ type: "lift", uuid, condition: "shaken", sources });
export const wounds = (uuid, delta, max) => ({ type: "amount", uuid, path: "system.wounds", delta, min: 0, max });

export function item({ name = "item", ...rest } = {}) {
  return { id: name, name, weight: 0, quantity: 1, hands: 0, worn: false, words: [], modifiers: [], ...rest };
}

export function arms(numbers = {}, rest = {}) {
  const usual = { category: "melee", die: 6, ammunition: 6, reach: 1, range: 3, ap: 0, reload: 0, unloaded: 0 };
  return item({ ...rest, arms: { ...usual, properties: [], ...numbers } });
}

export const worn = (value, covers, rest = {}) => item({ worn: true, armor: { value, covers }, ...rest });

/** A hero with Strength, Vigor and Fighting d8, who can neither swim nor climb. */
export function body({ build = {}, adjust = {}, ...rest } = {}) {
  return {
    build: { size: 0, strength: 8, vigor: 8, fighting: 8, swimming: 0, climbing: 0, ...build },
    printed: null,
    pace: 6,
    fly: null,
    hide: 0,
    wounds: 0,
    items: [],
    bonuses: [],
    adjust: { ...Object.fromEntries(ADJUSTABLE.map((stat) => [stat, 0])), ...adjust },
    ...rest,
  };
}

/** Every way that an acing die can fall, until the ways left are too unlikely to matter. */
function fallsOf(sides) {
  const falls = [];
  for (let aces = 0; sides ** -aces > 1e-12; aces++) {
    for (let face = 1; face < sides; face++) {
      falls.push({ first: aces > 0 ? sides : face, total: aces * sides + face, chance: sides ** -(aces + 1) });
    }
  }
  return falls;
}

/** Every way that a trait roll can fall, counted out one by one. */
export function everyRoll({ die, wild, modifier = 0 }) {
  const wildFalls = wild ? fallsOf(6) : [{ total: 0, chance: 1 }];
  return fallsOf(die).flatMap((own) =>
    wildFalls.map((other) => ({
      first: own.first,
      total: Math.max(own.total, other.total) + modifier,
      critical: own.total === 1 && other.total === 1,
      chance: own.chance * other.chance,
    })),
  );
}

export const chanceThat = (rolls, holds) => rolls.filter(holds).reduce((sum, roll) => sum + roll.chance, 0);
