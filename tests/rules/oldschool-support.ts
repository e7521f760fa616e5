import { noAdjustments } from "../../src/core/rules/modifiers.ts";
import { readFormula } from "../../src/core/rules/typed.ts";
import { blowOf } from "../../src/games/oldschool/rules/blow.ts";
import { DAMAGE } from "../../src/games/oldschool/rules/harm.ts";
import { HOUSE_NUMBERS } from "../../src/games/oldschool/rules/house.ts";
import { party, record } from "./support.ts";

export const HOUSE = Object.fromEntries(Object.entries(HOUSE_NUMBERS).map(([key, { usual }]) => [key, usual]));

export const HERO = { uuid: "hero", name: "hero", favour: false };

export function arms(damage = "d8", properties = "", rest = {}) {
  const plain = {
    id: "a",
    name: "a",
    kind: "a",
    category: "melee",
    damageType: "physical",
    critical: 20,
    multiplier: null,
  };
  const numbers = { attack: 0, range: 4, natural: false, hands: properties.includes("twoHanded") ? 2 : 1 };
  return {
    ...plain,
    ...numbers,
    damage: readFormula(damage),
    properties: properties.split(" ").filter(Boolean),
    ...rest,
  };
}

export const piece = (weight = "light", rest = {}) => ({
  name: "piece",
  bonus: 1,
  maxDex: null,
  weight,
  large: false,
  ...rest,
});

/** By somebody with Dexterity +1 and Strength +2. */
export function blow(
  weapon = arms(),
  { feats = [], bonuses = [], loadout = {}, strength = 2, ownDamage = null, ...manner } = {},
) {
  const held = { weapons: [weapon], armor: null, shield: null, mighty: 0, ...loadout };
  const wielder = {
    aim: { label: "dex", value: 1 },
    strength,
    ownDamage,
    bonuses,
    loadout: held,
    feats: feats.map((id) => ({ id, chosen: "" })),
  };
  return blowOf(weapon, wielder, { mode: "melee", pressed: false, ...manner }, HOUSE);
}

export function net({ modifiers }, scope = "roll") {
  return modifiers.filter((each) => each.on && each.scope === scope).reduce((sum, { value }) => sum + value, 0);
}

/** Unhurt, with 30 hit points and no modifiers. */
export function victim(rest = {}) {
  const scores = { str: 10, dex: 10, con: 10, int: 10, ref: 10, will: 10 };
  const state = {
    points: 30,
    lowest: 0,
    lost: 0,
    dead: false,
    invulnerable: false,
    woken: [],
    staunched: null,
    helped: [],
  };
  return {
    uuid: "foe",
    name: "foe",
    favour: false,
    scores,
    resists: {},
    saves: { con: [], ref: [], will: [] },
    ...state,
    ...rest,
  };
}

export function card(check, defences, rest = {}) {
  const targets = defences.map((defence) => ({
    party: party((defence.victim ?? defence).uuid),
    defence,
    warnings: [],
  }));
  return record(check, { targets, intent: { actor: "token", options: {}, adjustments: noAdjustments() }, ...rest });
}

export const harmIn = ({ changes }, uuid = "foe") =>
  changes.filter((each) => each.path === DAMAGE && each.uuid === uuid).reduce((sum, { delta }) => sum + delta, 0);

export const conditionsIn = ({ changes }) =>
  changes.filter(({ type }) => type === "hold").map(({ condition }) => condition);
