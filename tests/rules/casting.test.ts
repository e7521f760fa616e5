import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castRules } from "../../src/games/savage/rules/powers/cast.ts";
import { powerProblems, powersLeft } from "../../src/games/savage/rules/powers/learning.ts";
import { castChance, goesWrong, mishapChance } from "../../src/games/savage/rules/powers/mishap.ts";
import { costOf, effect, form, personal, turned } from "../../src/games/savage/rules/powers/power.ts";
import { runningIn } from "../../src/games/savage/rules/powers/running.ts";
import { runningBonuses } from "../../src/games/savage/rules/powers/stats.ts";
import { allowanceFor, economised, riskOf } from "../../src/games/zhita/rules/powers/gifts.ts";
import { SEEDED, needs, offers, shakes, trait, verdicts, victim, waits } from "./support.ts";
import { cast } from "./casting-support.ts";

const resolve = (...given) => castRules.resolve(cast(...given));
const held = (outcome) => outcome.changes.filter(({ type }) => type === "hold");
const followUps = (outcome) => outcome.sections.flatMap((section) => section.followUps ?? []).map(({ kind }) => kind);
const SHAKES = [effect("condition", { key: "shaken" })];
const ARMOR = effect("lasting", { key: "armored", modifiers: [{ stat: "armor", value: 2, raise: 4, when: "" }] });

describe("the price", () => {
  test.each([
    [1, 0, 1],
    [2, 0, 2],
    [6, 4, 2],
    [0, 0, 0],
  ])("economy mode makes %i PP into %i and saves %i", (cost, spent, saved) => {
    expect(economised(cost, true)).toEqual({ spent, saved });
    expect(economised(cost, false)).toEqual({ spent: cost, saved: 0 });
  });

  test("each target after the first has its own price", () => {
    expect([1, 2, 5].map((count) => costOf(form({ cost: 6, extraCost: 3 }), count))).toEqual([6, 9, 18]);
  });
});

describe("a miscast", () => {
  test.each([
    [false, false, [1, 1], true],
    [false, false, [1, 5], false],
    [true, false, [7, 1], true],
    [true, false, [1, 5], true],
    [true, true, [7, 1], false],
    [true, true, [1, 5], true],
  ])("economy %s, Wizard %s, faces %j: %s", (economy, wizard, faces, wrong) => {
    const outcome = resolve({ effects: SHAKES }, { "trait:0": faces }, { risk: riskOf(economy, wizard) });
    expect(verdicts(outcome).includes("power.miscast")).toBe(wrong);
    expect(followUps(outcome)).toEqual(wrong ? ["table"] : []);
    expect(outcome.changes).toEqual(wrong ? [] : [shakes("foe")]);
  });

  test("waits for a caster who could reroll, and a good reroll stands though it is lower", () => {
    const power = { effects: [...SHAKES, effect("condition", { when: "miscast", on: "caster", key: "shaken" })] };
    const terms = { risk: "either", canPay: true };
    const waiting = resolve(power, { "trait:0": [7, 1] }, terms);
    expect([waiting.changes, followUps(waiting), waits(waiting).length]).toEqual([[], [], 1]);
    const taken = resolve(power, { "trait:0": [7, 1] }, { ...terms, chosen: ["acceptMishap"] });
    expect([taken.changes, followUps(taken), offers(taken)]).toEqual([[shakes("hero")], ["table"], []]);
    const again = resolve(power, { "trait:0": [7, 1], "trait:1": [4, 2] }, { ...terms, chosen: ["reroll:1:trait"] });
    expect(again.changes).toEqual([shakes("foe")]);
  });

  test("a power that replaces the table does not draw on it", () => {
    expect(followUps(resolve({ table: false }, { "trait:0": [1, 1] }))).toEqual([]);
  });

  test("an Extra rolls a d6 for it alone, and only when that can matter", () => {
    const extra = { roll: trait({ wild: false }) };
    expect(needs(resolve({}, { "trait:0": [5] }, extra))).toEqual({});
    expect(needs(resolve({}, { "trait:0": [1] }, extra))).toEqual({ "omen:0": [6] });
    expect(verdicts(resolve({}, { "trait:0": [1], "omen:0": [1] }, extra))).toContain("power.miscast");
    expect(verdicts(resolve({}, { "trait:0": [1], "omen:0": [6] }, extra))).toEqual(["savage.verdict.failure"]);
  });
});

describe("resisting", () => {
  const RESIST = "resist:foe:0";

  test.each([
    [7, 4, false],
    [7, 3, true],
    [[8, 1], 5, true],
  ])("against a cast of %j, a plain roll of %i is shaken: %s", (die, face, shaken) => {
    const outcome = resolve(
      { resist: "vigor", raisePenalty: -2, effects: SHAKES },
      { "trait:0": [die, 2], [RESIST]: [face] },
    );
    expect(outcome.changes).toEqual(shaken ? [shakes("foe")] : []);
  });

  test.each([
    [5, undefined],
    [4, 2],
    [1, 4],
  ])("an opposed 5 against %i gives %s, as the raise goes by the margin", (face, value) => {
    const outcome = resolve(
      { resist: "vigor", opposed: true, effects: [ARMOR] },
      { "trait:0": [5, 2], [RESIST]: [face] },
    );
    expect(runningIn(held(outcome)[0]?.detail)?.modifiers[0].value).toBe(value);
  });

  test("a player is asked for the roll, and nothing lands until then", () => {
    const foe = { resist: { roll: trait(), asks: true } };
    const outcome = resolve({ resist: "vigor", effects: SHAKES }, { "trait:0": [5, 2] }, { foe });
    expect([outcome.changes, waits(outcome)]).toEqual([[], [{ name: "foe", skip: "roll:resist:foe" }]]);
  });

  test("a 1 on the resisting die blinds whatever the wild die shows", () => {
    const effects = [effect("lasting", { when: "one", key: "flashBlind" })];
    const foe = { resist: { roll: trait(), asks: false } };
    const outcome = resolve({ resist: "agility", effects }, { "trait:0": [5, 2], [RESIST]: [1, 5] }, { foe });
    expect(held(outcome).map(({ condition }) => condition)).toEqual(["flashBlind"]);
  });

  test("in the Void a failed roll ends the Void and does nothing else", () => {
    const ward = [{ type: "lift", uuid: "foe", condition: "voided", sources: ["old"] }];
    const outcome = resolve(
      { resist: "spirit", effects: SHAKES },
      { "trait:0": [5, 2], [RESIST]: [2] },
      { foe: { ward } },
    );
    expect(outcome.changes).toEqual(ward);
  });
});

describe("what lasts", () => {
  test("concentration is held only when something has taken hold", () => {
    const power = { upkeep: "concentration", resist: "vigor", effects: [ARMOR] };
    const marks = (face) =>
      held(resolve(power, { "trait:0": [5, 2], "resist:foe:0": [face] })).map(({ uuid, condition }) => [
        uuid,
        condition,
      ]);
    expect(marks(5)).toEqual([]);
    expect(marks(2)).toEqual([
      ["foe", "armored"],
      ["hero", "concentrating"],
    ]);
  });

  test("nobody bears two Cast and Forget powers", () => {
    const outcome = resolve(
      { upkeep: "forget", effects: [ARMOR] },
      { "trait:0": [5, 2] },
      { foe: { forgotten: true } },
    );
    expect([outcome.changes, verdicts(outcome).at(-1)]).toEqual([[], "power.oneForgotten"]);
  });

  test("hours are counted from now, unless the power is for good", () => {
    const power = { effects: [effect("lasting", { lasts: "hours", dice: "2d6" })] };
    const end = (rest) =>
      runningIn(held(resolve(power, { "trait:0": [5, 2], "effect0:2d6": [3, 4] }, rest))[0].detail).endsAt;
    expect([end({}), end({ forever: true })]).toEqual([100 + 7 * 3600, null]);
  });

  test("one power does not add to itself, and two powers do", () => {
    const armor = (name, value) => ({ name, modifiers: [{ stat: "armor", value, when: "" }] });
    expect(runningBonuses([armor("A", 2), armor("A", 4), armor("B", 1)]).map(({ value }) => value)).toEqual([4, 1]);
  });

  test("lowering a trait is resisted and turns the steps round; boosting is not", () => {
    const power = form({ resist: "spirit", effects: [ARMOR] });
    expect(turned(power, false).resist).toBe("");
    expect(turned(power, true).effects[0].modifiers[0]).toMatchObject({ value: -2, raise: -4 });
  });

  test("the caster's dice go into texts and damage", () => {
    const effects = [effect("note", { text: "{smarts*2} {n}" }), effect("damage", { key: "spirit", dice: "d6" })];
    const [text, slam] = personal(form({ effects }), { smarts: 8, spirit: 12 }).effects;
    expect([text.text, slam.dice]).toEqual(["16 {n}", "d12+d6"]);
  });
});

test.each([
  [4, true, 1],
  [[8, 4], true, 3],
  [[8, 4], false, 1],
])("healing on %j, for a Wild Card: %s, mends %i", (die, wildCard, count) => {
  const foe = {
    victim: victim({ wildCard, wounds: 3, woundLimit: 3 }),
    patient: { uuid: "foe", mendable: 3, rising: [] },
  };
  const outcome = resolve({ effects: [effect("heal")] }, { "trait:0": [die, 2] }, { foe });
  expect(outcome.changes).toMatchObject([{ uuid: "foe", path: "system.wounds", delta: -count }]);
});

test("a gift brings its own powers, and each New Power one more of the hero's rank", () => {
  const cat = allowanceFor(["princess-blood", "new-power"], "novice");
  expect([powersLeft(["void"], cat), powersLeft([], allowanceFor(["nanotechnology"], "novice"))]).toEqual([1, 3]);
  const entries = ["void", "bolt", "blast"].map((id) => ({
    id,
    name: id,
    rank: id === "blast" ? "seasoned" : "novice",
  }));
  const problems = (known) => powerProblems(known, cat, entries).map(({ key }) => key);
  expect([problems(["void", "bolt"]), problems(["void", "blast"])]).toEqual([[], ["creation.about"]]);
  expect(problems(["void", "bolt", "blast"])).toContain("power.learn.tooMany");
});

describe("the odds", () => {
  /** Each first face of a die with its chance of going on to reach a total. */
  const faces = (sides, needed) =>
    Array.from({ length: sides }, (_, index) => {
      const reaches = (left) =>
        left <= 1 ? 1 : left <= sides ? (sides - left + 1) / sides : reaches(left - sides) / sides;
      return { one: index === 0, reaches: index + 1 === sides ? reaches(needed - sides) : Number(index + 1 >= needed) };
    });

  test("match the first faces counted one by one", () => {
    const dice = fc.record({
      sides: fc.constantFrom(4, 6, 8, 10, 12),
      dice: fc.constantFrom(1, 3),
      wild: fc.boolean(),
      modifier: fc.integer({ min: -6, max: 1 }),
      risk: fc.constantFrom("both", "either", "skill", "none"),
    });
    const property = fc.property(dice, fc.integer({ min: 4, max: 12 }), (roll, target) => {
      const needed = target - roll.modifier;
      let throws = [[]];
      for (let die = 0; die < roll.dice; die++)
        throws = throws.flatMap((each) => faces(roll.sides, needed).map((face) => [...each, face]));
      const all = throws.flatMap((own) =>
        faces(6, needed).map((second) => ({
          wrong: goesWrong(
            roll.risk,
            own.some(({ one }) => one),
            second.one,
          ),
          reaches:
            1 - [...own, ...(roll.wild ? [second] : [])].reduce((short, { reaches }) => short * (1 - reaches), 1),
        })),
      );
      const good = all.filter(({ wrong }) => !wrong);
      expect(mishapChance(roll)).toBeCloseTo(1 - good.length / all.length, 10);
      expect(castChance(roll, target)).toBeCloseTo(
        good.reduce((sum, { reaches }) => sum + reaches, 0) / all.length,
        10,
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 80 });
  });

  test("of taking hold count the raise's penalty", () => {
    // A d8 and the wild die reach 4 in 39 of 48 and 8 in 71 of 288; a d6 misses 4 in half, and 6 in five sixths.
    const [foe] = castRules.odds(cast({ resist: "vigor", raisePenalty: -2 }, {}));
    expect(foe.chances[0].chance).toBeCloseTo((39 / 48 - 71 / 288) / 2 + ((71 / 288) * 5) / 6, 10);
  });
});
