import { describe, expect, test } from "vitest";
import { shift, withShifts } from "../../src/games/amake/rules/check.ts";
import { contest, flipped, gradeOf, isMatched, readingsOf } from "../../src/games/amake/rules/percentile.ts";
import { testRules } from "../../src/games/amake/rules/test.ts";
import { ABILITIES, ATTRIBUTES, abilitiesIn, untrainedShift } from "../../src/games/amake/rules/traits.ts";
import { NO_TURN, check } from "./amake-support.ts";
import { needs, offers, party, record, verdicts, waits } from "./support.ts";

const FACES = Array.from({ length: 100 }, (_, index) => index + 1);

function card(roll, { minimum = 0, first = 0, second = 0, dice = {}, ...rest } = {}) {
  const faces = { ...(first && { "first:hero": [first] }), ...(second && { "second:hero": [second] }), ...dice };
  return record({ roll, minimum, turn: NO_TURN, notes: [] }, { dice: faces, ...rest });
}
const resolve = (roll, terms) => testRules.resolve(card(roll, terms));
const shown = (roll, terms) => testRules.odds(card(roll, terms))[0].chances.map(({ chance }) => chance);

function passes(roll, terms) {
  const [row] = resolve(roll, terms).sections[0].rows.filter(({ type }) => type === "verdict");
  return row.tone === "good" || row.tone === "great";
}

test.each([
  [40, [4, 10, 14, 40]],
  [7, [0, 7, 7, 7]],
  [72, [7, 2, 9, 72]],
  [100, [0, 10, 10, 100]],
])("%i reads %j", (face, readings) => {
  expect(Object.values(readingsOf(face))).toEqual(readings);
});

test("a flip swaps the digits, and doubles are matched", () => {
  expect([72, 10, 1, 5, 50, 33, 100].map(flipped)).toEqual([27, 1, 10, 50, 5, 33, 100]);
  expect(FACES.filter(isMatched)).toEqual([11, 22, 33, 44, 55, 66, 77, 88, 99]);
});

test("a roll succeeds from the minimum to the target, with 01 and 00 apart", () => {
  const window = { minimum: 20, target: 60, criticals: true };
  expect([1, 19, 20, 60, 61, 100].map((face) => gradeOf(face, window))).toEqual([
    "critical",
    "failure",
    "success",
    "success",
    "failure",
    "fumble",
  ]);
  expect(gradeOf(100, { ...window, target: 120 })).toBe("fumble");
  expect(gradeOf(1, { ...window, target: 0 })).toBe("failure");
  expect(gradeOf(1, window, false)).toBe("failure");
  expect(gradeOf(100, { minimum: 0, target: 100, criticals: false })).toBe("success");
});

describe("all 100 faces, played on the card, against the odds shown", () => {
  // Target, minimum, then the faces that pass as rolled and with a flip, counted from the rule.
  test.each([
    [60, 0, 60, 83],
    [60, 20, 42, 67],
    [40, 0, 40, 63],
    [30, 50, 1, 1],
    [110, 0, 99, 99],
    [20, 10, 12, 21],
  ])("target %i, minimum %i", (target, minimum, plain, withFlip) => {
    const roll = check(target - 10, 10);
    const kept = FACES.filter((first) => passes(roll, { minimum, first }));
    expect(kept).toHaveLength(plain);
    expect(shown(roll, { minimum })).toEqual([plain / 100]);

    const bought = { ...roll, determined: true };
    const by = (choice, first, second = 0) => passes(bought, { minimum, first, second, chosen: [`${choice}:hero`] });
    const saved = FACES.filter((first) => by("keep", first) || by("flip", first));
    expect(saved).toHaveLength(withFlip);
    const rerolled = FACES.filter((first) => !saved.includes(first)).flatMap((first) =>
      FACES.filter((second) => by("reroll", first, second)),
    );
    const [best, ...lesser] = shown(bought, { minimum });
    expect(best).toBeCloseTo(saved.length / 100 + rerolled.length / 10_000, 12);
    expect(lesser).toEqual([withFlip / 100, plain / 100]);
  });
});

describe("changing a roll", () => {
  test("Willpower waits for keep, flip or reroll, and says what the flip would give", () => {
    const outcome = resolve(check(30, 30, { determined: true }), { first: 72 });
    expect(offers(outcome)).toEqual(["keep:hero", "flip:hero", "reroll:hero"]);
    expect(outcome.sections[0].offers[1].label.data).toEqual({ digits: "27", result: { key: "amake.would.success" } });
    expect([waits(outcome).length, verdicts(outcome)]).toEqual([1, []]);
  });

  test("00 can be rerolled and not flipped, and a reroll stands", () => {
    const roll = check(30, 30, { determined: true, aids: ["rage", "luck"] });
    expect(offers(resolve(roll, { first: 100 }))).toEqual(["keep:hero", "reroll:hero"]);
    expect(needs(resolve(roll, { first: 12, chosen: ["reroll:hero"] }))).toEqual({ "second:hero": [100] });
    const worse = resolve(roll, { first: 12, second: 90, chosen: ["reroll:hero"] });
    expect([verdicts(worse), offers(worse)]).toEqual([["amake.grade.failure"], []]);
  });

  test("a 10 flipped to 01 is an ordinary 1", () => {
    const roll = check(30, 30, { determined: true });
    expect(verdicts(resolve(roll, { first: 10, chosen: ["flip:hero"] }))).toEqual(["amake.grade.success"]);
    expect(verdicts(resolve(roll, { first: 10, minimum: 20, chosen: ["flip:hero"] }))).toEqual(["amake.grade.failure"]);
  });

  test("a Passion is invoked after the roll, and Rage never for careful work", () => {
    const roller = { aids: ["fear", "rage", "luck"] };
    const roll = check(30, 30, { roller });
    expect(offers(resolve(roll, { first: 72 }))).toEqual(["fear:hero", "rage:hero", "luck:hero"]);
    expect(offers(resolve(roll, { first: 72, chosen: ["rage:hero"] }))).toEqual([
      "keep:hero",
      "flip:hero",
      "reroll:hero",
    ]);
    expect(check(30, 30, { roller, kind: "knowledge" }).aids).toEqual(["fear", "luck"]);
  });
});

describe("shifts", () => {
  test("there are 9 Attributes, and 30 Abilities in three tens", () => {
    expect([ATTRIBUTES.length, new Set(ABILITIES).size]).toEqual([9, 30]);
    expect(["talent", "skill", "knowledge"].map((group) => abilitiesIn(group).length)).toEqual([10, 10, 10]);
  });

  test.each([
    ["talent", [-10, -10, 0, 0, 0]],
    ["skill", [-20, -20, -10, -10, 0]],
    ["knowledge", [null, null, -20, -20, 0]],
    ["art", [0, 0, 0, 0, 0]],
  ])("an untrained %s", (kind, shifts) => {
    expect([0, 5, 10, 15, 20].map((rating) => untrainedShift({ kind, rating }))).toEqual(shifts);
  });

  test.each([
    ["an Attribute at 0", check(0, 50)],
    ["a Knowledge under 10", check(50, 5, { kind: "knowledge" })],
  ])("%s fails without dice", (_, roll) => {
    const outcome = resolve(roll, {});
    expect([needs(outcome), verdicts(outcome), shown(roll, {})]).toEqual([{}, ["amake.grade.failure"], [0]]);
  });

  test("Willpower cancels wounds and distractions, but not lack of training or bad tools", () => {
    const hurt = check(50, 15, { kind: "skill", roller: { wounds: -20 } });
    const roll = withShifts(hurt, shift("distraction.strain", -10));
    const adjustments = { extras: [{ text: "bent pick", value: -5, scope: "roll" }] };
    expect(shown(roll, { adjustments })).toEqual([0.2]);
    expect(shown({ ...roll, steeled: true }, { adjustments })).toEqual([0.5]);
  });

  test("the GM's shifts stay within 30, unless the limit is switched off", () => {
    const extras = [25, 25].map((value) => ({ text: "", value, scope: "roll" }));
    expect(shown(check(20, 20), { adjustments: { extras } })).toEqual([0.7]);
    expect(shown(check(20, 20), { adjustments: { extras, switches: { limit: false } } })).toEqual([0.9]);
  });
});

describe("opposed rolls", () => {
  const result = (grade, whole, target = 60) => ({ grade, whole, target });
  test.each([
    [result("critical", 1), result("success", 59), 1],
    [result("success", 2), result("failure", 90), 1],
    [result("success", 20), result("success", 41), -1],
    [result("success", 20, 70), result("success", 20), 1],
    [result("success", 20), result("success", 20), 0],
    [result("failure", 70), result("fumble", 100), 0],
  ])("%j against %j", (first, second, lead) => {
    expect(contest(first, second)).toBe(lead);
  });

  test("a player who opposes is waited for, and may pay Willpower first", () => {
    const targets = [{ party: party("foe"), defence: { check: check(), asks: true }, warnings: [] }];
    expect(offers(resolve(check(), { first: 40, targets }))).toEqual(["roll:foe", "determine:foe"]);
    const rolled = resolve(check(), { first: 40, targets, chosen: ["roll:foe"], dice: { "first:foe": [52] } });
    expect(rolled.sections[1].rows.at(-1).text).toEqual({ key: "amake.opposed.wins", data: { name: "foe" } });
  });
});
