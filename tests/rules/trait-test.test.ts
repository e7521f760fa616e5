import { describe, expect, test } from "vitest";
import { traitTestRules } from "../../src/games/savage/rules/trait-test.ts";
import { flat, needs, offers, party, record, trait, verdicts, waits } from "./support.ts";

const lastText = (outcome) => outcome.sections.at(-1).rows.at(-1).text;

test.each([
  [4, 3, { key: "savage.verdict.failure" }],
  [4, 4, { key: "savage.verdict.success" }],
  [4, 7, { key: "savage.verdict.success" }],
  [4, [6, 2], { key: "savage.verdict.raises", data: { count: 1 } }],
  [4, [6, 5], { key: "savage.verdict.raises", data: { count: 1 } }],
  [3, [6, 5], { key: "savage.verdict.raises", data: { count: 2 } }],
  [6, 5, { key: "savage.verdict.failure" }],
  [4, 1, { key: "savage.verdict.critical" }],
])("against %i, a roll of %j", (difficulty, faces, text) => {
  const dice = { "trait:0": Array.isArray(faces) ? [1, faces] : [faces, 1] };
  expect(lastText(traitTestRules.resolve(record({ roll: trait(), difficulty }, { dice })))).toEqual(text);
});

describe("an opposed roll", () => {
  function oppose(own, theirs, { defence = trait(), chosen = ["resist:foe"] } = {}) {
    const dice = { "trait:0": [own, 1], ...(theirs && { "resist:foe:0": [theirs, 1] }) };
    const targets = [{ party: party("foe"), defence, warnings: [] }];
    return traitTestRules.resolve(record({ roll: trait(), difficulty: 4 }, { dice, targets, chosen }));
  }

  test("lets the actor finish rerolling before the other side rolls", () => {
    const before = oppose(5, null, { chosen: [] });
    expect([before.needs, offers(before)]).toEqual([[], ["reroll:1:trait", "resist:foe"]]);
    expect(waits(before)).toEqual([{ name: "foe", skip: "resist:foe" }]);
    expect(needs(oppose(5, null))).toEqual({ "resist:foe:0": [8, 6] });
    expect(offers(oppose(5, 3))).toEqual(["reroll:1:resist:foe"]);
  });

  test("is lost under 4 without anybody resisting", () => {
    const outcome = oppose(3, null, { chosen: [] });
    expect([verdicts(outcome), waits(outcome)]).toEqual([["savage.verdict.failure"], []]);
  });

  test.each([
    [5, 6, "held"],
    [5, 5, "held"],
    [5, 4, "won"],
    [5, 2, "won"],
    [6, 2, "raises"],
  ])("of %i against %i: %s", (own, theirs, key) => {
    expect(verdicts(oppose(own, theirs))).toEqual([`savage.opposed.${key}`]);
  });

  test("counts raises from the loser's total", () => {
    expect(lastText(oppose([8, 7], 7)).data.count).toBe(2);
  });

  test("is lost by a defender's double ones, whatever their bonus", () => {
    expect(verdicts(oppose(4, 1, { defence: trait({ modifiers: [flat(6)] }) }))).toEqual(["savage.opposed.won"]);
  });
});
