import { describe, expect, test } from "vitest";
import { standing } from "../../src/core/rules/bonuses.ts";
import { totalOf } from "../../src/core/rules/sum.ts";
import { armorOn } from "../../src/games/savage/rules/numbers.ts";
import { BODY_PARTS } from "../../src/games/zhita/rules/body.ts";
import { derive, onlySwims } from "../../src/games/zhita/rules/derive.ts";
import { arms, body, item, worn } from "./support.ts";

function numbers(changes) {
  const { parry, toughness, charisma, speeds, burden, bonuses } = derive(body(changes));
  const sums = Object.entries({ parry, toughness, charisma, ...speeds, carried: burden.carried });
  return {
    ...Object.fromEntries(sums.map(([name, sum]) => [name, sum?.total ?? null])),
    limits: burden.limits,
    level: burden.level,
    bonus: (stat) => totalOf(standing(bonuses, stat)),
  };
}
const withGear = (...items) => numbers({ items });
const shield = (words, hands = 1) => arms({ category: "shield", die: 0 }, { words, hands });
const SUIT = ["torso", "arms", "legs"];

describe("the formulas", () => {
  test("add half a die to 2", () => {
    expect(numbers({ build: { vigor: 6, swimming: 4, climbing: 10 } })).toMatchObject({
      parry: 6,
      toughness: 5,
      swim: 4,
      climb: 7,
      pace: 6,
      run: 6,
      fly: null,
      charisma: 0,
    });
    expect(numbers({ build: { fighting: 0 } })).toMatchObject({ parry: 2, swim: 2, climb: 2 });
  });

  test("round down past d12, and add Size to Toughness", () => {
    expect(numbers({ build: { fighting: 13, vigor: 14 } })).toMatchObject({ parry: 8, toughness: 9 });
    expect(numbers({ build: { size: -1 } }).toughness).toBe(5);
  });

  test("take wounds off Pace, down to 1", () => {
    expect([6, 2, 0].map((pace) => numbers({ pace, wounds: 3 }).pace)).toEqual([3, 1, 0]);
  });
});

describe("bonds", () => {
  const percent = (key, value) => ({ key, label: key, stat: "pacePercent", value, situational: false });
  const tied = percent("tiedUp", -100);

  test("stop swimming and climbing too, whatever the haste, which a storm does not", () => {
    expect(numbers({ bonuses: [tied, percent("speed", 100)] })).toMatchObject({ pace: 0, swim: 0, climb: 0 });
    const build = { swimming: 4, climbing: 10 };
    expect(numbers({ build, bonuses: [percent("storm", -50)] })).toMatchObject({ pace: 3, swim: 4, climb: 7 });
  });

  test("make no swimmer of a walker, and leave a fish one", () => {
    const swims = (changes) => onlySwims(derive(body(changes)).speeds);
    expect([swims({ bonuses: [tied] }), swims({ adjust: { pace: -6 } })]).toEqual([false, false]);
    expect([swims({ pace: 0 }), swims({ pace: 0, bonuses: [tied] })]).toEqual([true, true]);
  });
});

describe("a printed block", () => {
  const build = { size: 4, strength: 16, vigor: 12, fighting: 8, swimming: 12, climbing: 0 };
  const mammoth = { build, pace: 8, printed: { build, parry: 6, toughness: 14, swim: 8, limits: [150, 300, 600] } };

  test("wins over the formulas", () => {
    expect(numbers(mammoth)).toMatchObject({ parry: 6, toughness: 14, swim: 8, limits: [150, 300, 600] });
  });

  test("takes changed traits and adjustments as differences", () => {
    const changed = { ...mammoth, build: { ...build, vigor: 10, fighting: 12, strength: 17 }, adjust: { swim: -1 } };
    expect(numbers(changed)).toMatchObject({ parry: 8, toughness: 13, swim: 7, limits: [157, 314, 628] });
  });

  test("leaves a blank to its formula", () => {
    const printed = { ...mammoth.printed, toughness: null, limits: null };
    expect(numbers({ ...mammoth, printed })).toMatchObject({ toughness: 12, limits: [112, 224, 448] });
  });

  test("keeps the hen's limits of 0/1/2", () => {
    const printed = { ...mammoth.printed, limits: [0, 1, 2] };
    const levels = [0, 1, 2, 3].map((weight) => numbers({ ...mammoth, printed, items: [item({ weight })] }).level);
    expect(levels).toEqual(["none", "light", "medium", "heavy"]);
  });
});

describe("overload", () => {
  test.each([
    [8, { pace: 6, swim: 5, fly: 8, parry: 6 }, 0],
    [9, { pace: 4, swim: 3, fly: 6, parry: 6 }, 0],
    [17, { pace: 2, swim: 1, fly: 4, parry: 4 }, -2],
    [33, { pace: 0, swim: 0, fly: 0, run: 0, climb: 0, parry: 4 }, -2],
  ])("from %i hens on Strength d8", (weight, expected, strain) => {
    const result = numbers({ fly: 8, build: { swimming: 6 }, items: [item({ weight })] });
    expect(result).toMatchObject(expected);
    expect(["agility", "strength", "vigor"].map((key) => result.bonus(`linked.${key}`))).toEqual([strain, strain, 0]);
  });

  test("stops a speed at 0", () => {
    expect(withGear(item({ weight: 17 })).swim).toBe(0);
  });

  test("weighs whole stacks, and tenths do not tip over a limit", () => {
    const tenths = Array.from({ length: 30 }, () => item({ weight: 0.1 }));
    expect(withGear(...tenths, item({ weight: 2.5, quantity: 2 }))).toMatchObject({ carried: 8, level: "none" });
  });

  test("counts a worn net as its weight and two capacities", () => {
    const net = worn(0, SUIT, { weight: 2, words: ["awkward"] });
    expect([withGear(net).carried, withGear({ ...net, worn: false }).carried]).toEqual([18, 2]);
  });
});

describe("words", () => {
  const cloth = (part) => worn(0, [part], { words: ["cloth"] });

  test("count once each, and different ones add", () => {
    expect(withGear(cloth("legs"), cloth("head")).parry).toBe(7);
    expect(withGear(shield(["sturdy"]), shield(["sturdy"])).parry).toBe(7);
    expect(withGear(cloth("legs"), shield(["sturdy"]), shield(["thick"])).parry).toBe(10);
  });

  test("do nothing from the pack, or from an empty stack", () => {
    const items = [shield(["thick"], 0), { ...cloth("legs"), worn: false }, { ...shield(["sturdy"]), quantity: 0 }];
    expect(withGear(...items).parry).toBe(6);
  });

  test("Splendid and Fancy each give Charisma", () => {
    expect(withGear(item({ hands: 1, words: ["splendid"] }), worn(0, SUIT, { words: ["fancy"] })).charisma).toBe(2);
  });

  test("Copper hinders powers only on the arms", () => {
    const arcane = (covers) => withGear(worn(3, covers, { words: ["copper"] })).bonus("arcane");
    expect([arcane(SUIT), arcane(["torso", "legs"])]).toEqual([-4, 0]);
  });

  test("Fearsome helps Intimidation, and Roomy does not offset Composite by itself", () => {
    const { bonus } = withGear(worn(0, SUIT, { words: ["fearsome", "composite", "roomy"] }));
    expect([bonus("trait.intimidation"), bonus("trait.stealth")]).toEqual([1, -2]);
  });
});

test("two hands on a melee weapon cost 1 Parry, but not on a bow", () => {
  const parry = (category, hands) => withGear(arms({ category }, { hands })).parry;
  expect([parry("melee", 1), parry("melee", 2), parry("ranged", 2)]).toEqual([6, 5, 6]);
});

describe("armour", () => {
  const items = [worn(3, ["torso", "legs"]), worn(2, SUIT), worn(4, ["head"], { worn: false }), shield(["coverer"])];
  const derived = derive(body({ items }));

  test("on each part is the best layer worn there", () => {
    expect(BODY_PARTS.map((part) => armorOn(derived, part, 0).total)).toEqual([3, 2, 3, 0, 0]);
  });

  test("does not add to a hide", () => {
    expect([2, 5].map((hide) => armorOn(derived, "torso", hide).total)).toEqual([3, 5]);
    expect(armorOn(derived, null, 2).total).toBe(2);
  });

  test("gains 2 from a Coverer against ranged attacks", () => {
    expect(["torso", "head"].map((part) => armorOn(derived, part, 0, true).total)).toEqual([5, 2]);
  });
});

test("a hurt leg sets the run to 4, however fleet the runner", () => {
  const run = (...values) =>
    numbers({ bonuses: values.map((value) => ({ key: "run", label: "run", stat: "run", value, situational: false })) })
      .run;
  expect([run(2), run(-2), run(2, -2)]).toEqual([8, 4, 4]);
});
