import { expect, test } from "vitest";
import { spend } from "../../src/core/rules/changes.ts";
import { HEADS, countOf, payWith } from "../../src/games/zhita/rules/supplies.ts";

const stacks = (quantities) =>
  Object.entries(quantities).map(([supply, quantity]) => ({ uuid: supply, supply, quantity }));

test("a dried head is spent before a fresh one", () => {
  expect(payWith(stacks({ freshHead: 1, driedHead: 2 }), HEADS, [])).toMatchObject({ uuid: "driedHead", delta: -1 });
  expect(payWith(stacks({ freshHead: 1, driedHead: 0 }), HEADS, [])).toMatchObject({ uuid: "freshHead", delta: -1 });
});

test("eggs never stand in for a head", () => {
  expect(payWith(stacks({ egg: 20 }), HEADS, [])).toBeNull();
});

test("a head that is owed already cannot be spent again", () => {
  expect(payWith(stacks({ driedHead: 1 }), HEADS, [spend("driedHead")])).toBeNull();
  expect(payWith(stacks({ driedHead: 2 }), HEADS, [spend("driedHead")])).toMatchObject({ uuid: "driedHead" });
});

test("both kinds of head are counted together", () => {
  expect(countOf(stacks({ egg: 20, driedHead: 2, freshHead: 1 }), HEADS)).toBe(3);
});
