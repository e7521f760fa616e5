import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as rules from "../../src/rules.ts";
import { DIST } from "../../tools/paths.ts";

/** Evaluates an expression over the built rules in plain Node, to its value or its error's message. */
function inNode(expression) {
  const script = `
    import { amake, savage, zhita } from ${JSON.stringify(pathToFileURL(join(DIST, "rules.mjs")))};
    try { console.log(JSON.stringify({ value: ${expression} })); }
    catch (error) { console.log(JSON.stringify({ error: error.message })); }`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8" }));
}

test.each([
  ["savage.odds({ die: 8, wild: true, modifier: 0, target: 4 })", { success: 13 / 16 }],
  ["savage.resolveDamage({ damage: 18, toughness: 14, armor: 2, ap: 2, shaken: false })", { shaken: true, wounds: 1 }],
  ['zhita.forge("костяной острый длинный дрын", "coast")', { complexity: 6, price: 20, weight: 3 }],
  [
    "amake.derive({ dexterity: 40, wits: 30, stamina: 20, resolve: 30, conviction: 20, dodge: 20, athletics: 10, brawl: 20, health: 35, willpower: 2 })",
    { maxHealth: 60, maxWillpower: 5, shift: -20, defence: 20, initiative: 25, speed: 5, tempo: 4, state: "active" },
  ],
  ["zhita.load({ strength: 12, size: 3, carried: 61 })", { capacity: 60, level: "light" }],
  [
    'zhita.parseStatBlock("Краб рыба / размер −1 Защита 5 / Стойкость 7+2").creature',
    { name: "Краб", size: -1, toughness: 7, armor: 2, fly: null },
  ],
])("%s", (expression, value) => {
  expect(inNode(expression)).toMatchObject({ value });
});

test.each([
  ["savage.odds()", /savage\.odds: its argument must be an object, but got nothing/],
  ['savage.odds({ die: "d8", wild: true })', /die must be a finite number, but got "d8"/],
  ["savage.odds({ die: 1, wild: true })", /die must be at least 2/],
  ["savage.odds({ die: 8 })", /wild must be true or false/],
  ["savage.odds({ die: 8, wild: true, modifier: 0.5 })", /modifier must be a whole number/],
  ["savage.resolveDamage({ damage: NaN, toughness: 5 })", /savage\.resolveDamage: damage .* got NaN/],
  ["savage.resolveDamage({ damage: 5 })", /toughness .* got nothing/],
  ["savage.resolveDamage({ damage: 5, toughness: 5, armor: -1 })", /armor must be at least 0/],
  ['zhita.forge("shrap pole", "coast")', /zhita\.forge: unknown word "shrap"; did you mean "sharp"/],
  ["zhita.load({ strength: 8, size: 9, carried: 0 })", /zhita\.load: size must be at most 8, but got 9/],
  ["zhita.load({ strength: 8, size: -3, carried: 0 })", /size must be at least -2/],
  ["zhita.load({ strength: 8, size: 0, carried: -1 })", /carried must be at least 0/],
])("%s throws, and names the cause", (expression, message) => {
  expect(inNode(expression)).toEqual({ error: expect.stringMatching(message) });
});

const ratings = {
  dexterity: 40,
  wits: 30,
  stamina: 20,
  resolve: 30,
  conviction: 20,
  dodge: 20,
  athletics: 10,
  brawl: 20,
};
const GOOD_CALLS = {
  "savage.odds": [{ die: 8, wild: true, modifier: 0, target: 4 }],
  "savage.resolveDamage": [{ damage: 9, toughness: 5, armor: 1, ap: 0, shaken: false }],
  "zhita.load": [{ strength: 8, size: 0, carried: 3 }],
  "zhita.forge": ["sharp pole", "coast"],
  "zhita.parseStatBlock": ["Parry 5 / Toughness 6"],
  "oldschool.derive": [{ str: 9, dex: 9, con: 9, int: 9, ref: 9, will: 9, armorBonus: 1, maxDex: 2, shieldBonus: 1 }],
  "amake.derive": [{ ...ratings, health: 35, willpower: 2, freebiePoints: 0, boughtWillpower: 0 }],
};
const circular: { self?: object } = {};
circular.self = circular;
const BAD_VALUES = [
  "",
  "1,5",
  "8",
  "x".repeat(300_000),
  NaN,
  Infinity,
  1e300,
  -1e300,
  5n,
  [],
  circular,
  Symbol("die"),
  Math.max,
];

test("every public function is swept for bad arguments", () => {
  const names = Object.entries(rules).flatMap(([game, group]) => Object.keys(group).map((name) => `${game}.${name}`));
  expect(names.sort()).toEqual(Object.keys(GOOD_CALLS).sort());
});

test.each(Object.entries(GOOD_CALLS))("%s names the argument that is bad, whatever it is", (path, good) => {
  const [game, name] = path.split(".");
  const call = { ...rules }[game][name];
  const refuses = (args, cause) => {
    expect(() => call(...args)).toThrow(TypeError);
    expect(() => call(...args)).toThrow(new RegExp(`^${path}: ${cause}.{0,200}$`));
  };
  expect(call(...good)).toBeTypeOf("object");
  for (const [index, argument] of good.entries()) {
    for (const bad of [...BAD_VALUES, null, undefined]) refuses(good.with(index, bad), "");
    for (const key of typeof argument === "object" ? Object.keys(argument) : [])
      for (const bad of BAD_VALUES) refuses([{ ...argument, [key]: bad }], `${key} must be`);
  }
});
