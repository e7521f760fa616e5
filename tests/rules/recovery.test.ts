import { expect, test } from "vitest";
import { recoveryRules } from "../../src/games/savage/rules/recovery.ts";
import { flat, frees, needs, offers, record, trait, waits } from "./support.ts";

const recover = (check, rest) =>
  recoveryRules.resolve(record({ roll: trait(), asks: false, paid: false, sources: ["hit"], ...check }, rest));
const rolled = (faces, rest = {}) => ({ dice: { "trait:0": faces }, ...rest });
const FREED = [frees("hero", ["hit"])];

test("a plain Spirit success ends Shaken", () => {
  expect(recover({}, rolled([3, 3])).changes).toEqual([]);
  expect(recover({}, rolled([4, 1])).changes).toEqual(FREED);
});

test("wounds count against it, and double ones fail it", () => {
  expect(recover({ roll: trait({ modifiers: [flat(-1)] }) }, rolled([4, 1])).changes).toEqual([]);
  expect(recover({ roll: trait({ modifiers: [flat(4)] }) }, rolled([1, 1])).changes).toEqual([]);
});

test("a player is asked before any dice", () => {
  const asked = recover({ asks: true });
  expect([asked.needs, asked.changes, offers(asked)]).toEqual([[], [], ["roll", "pay"]]);
  expect(waits(asked)).toEqual([{ name: "hero", skip: "roll" }]);
  expect(needs(recover({ asks: true }, { chosen: ["roll"] }))).toEqual({ "trait:0": [8, 6] });
});

test("paying ends it with no roll", () => {
  expect(recover({ paid: true })).toMatchObject({ needs: [], changes: FREED });
  expect(recover({ asks: true }, { chosen: ["pay"] })).toMatchObject({ needs: [], changes: FREED });
});

test("paying is still open after a failure, and not after a success", () => {
  expect([offers(recover({}, rolled([2, 1]))), offers(recover({}, rolled([4, 1])))]).toEqual([["pay"], []]);
  expect(recover({}, rolled([2, 1], { chosen: ["pay"] })).changes).toEqual(FREED);
});
