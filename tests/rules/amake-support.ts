import { checkOf } from "../../src/games/amake/rules/check.ts";
import { HOUSE_NUMBERS, HOUSE_SWITCHES } from "../../src/games/amake/rules/house.ts";

export const houseWith = (changed = {}) => ({
  number: (key) => changed[key] ?? HOUSE_NUMBERS[key].usual,
  isOn: (key) => changed[key] ?? HOUSE_SWITCHES[key],
});

export const HOUSE = houseWith();

export const rated = (kind, rating, key = kind) => ({ key, label: key, rating, kind, usual: "wits" });

/** An unhurt roller's Attribute and Talent. */
export function check(attribute = 30, ability = 30, { roller = {}, kind = "talent", ...rest } = {}) {
  const unhurt = { wounds: 0, exhausted: false, bonuses: [], aids: [] };
  return {
    ...checkOf([rated("attribute", attribute), rated(kind, ability)], { ...unhurt, ...roller }, HOUSE),
    ...rest,
  };
}

export const NO_TURN = { standing: null, ticks: 5, ends: [] };

export const amounts = (outcome) =>
  Object.fromEntries(outcome.changes.filter(({ type }) => type === "amount").map(({ path, delta }) => [path, delta]));

export const holds = (outcome) =>
  outcome.changes.filter(({ type }) => type === "hold").map(({ condition }) => condition);
