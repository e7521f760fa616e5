import { expect, test } from "vitest";
import { harm } from "../../src/games/savage/rules/harm.ts";
import { flat, frees, needs, party, record, shakes, trait, victim, wounds } from "./support.ts";

/** By default two wounds, to a Wild Card with Toughness 6 and a head to spend. */
function hit({ damage = 14, hero = {}, ...rest } = {}) {
  const who = victim({ woundLimit: 3, canPay: true, soak: trait(), ...hero });
  return harm(record({}, rest), party("ila"), who, { damage, ap: 0, heavy: false, nonlethal: false });
}
const soak = (faces, rest = {}) => hit({ chosen: ["soak:ila"], dice: { "soak:ila:0": faces }, ...rest });
const hurt = (count) => [shakes("ila"), wounds("ila", count, 4)];

test("wounds wait for a victim who can pay to soak", () => {
  expect(hit()).toMatchObject({
    changes: [],
    offers: [{ id: "soak:ila", by: "ila", cost: "benny" }, { id: "accept:ila" }],
    wait: { name: "ila", skip: "accept:ila" },
  });
});

test("taking the hit lands it and closes the offer", () => {
  expect(hit({ chosen: ["accept:ila"] })).toMatchObject({ changes: hurt(2), offers: [] });
});

test("nothing waits for a victim with nothing to pay, or for Shaken alone", () => {
  const [poor, light] = [hit({ hero: { canPay: false } }), hit({ damage: 9 })];
  expect([poor.changes, poor.wait]).toEqual([hurt(2), undefined]);
  expect([light.changes, light.wait, light.offers]).toEqual([[shakes("ila")], undefined, []]);
});

test("a soak is a Vigor roll", () => {
  expect(needs(hit({ chosen: ["soak:ila"] }))).toEqual({ "soak:ila:0": [8, 6] });
});

test("the success and each raise cancel a wound", () => {
  expect(soak([3, 1]).changes).toEqual(hurt(2));
  expect(soak([4, 1]).changes).toEqual(hurt(1));
  expect(soak([7, 1]).changes).toEqual(hurt(1));
  expect(soak([1, [6, 2]]).changes).toEqual([frees("ila", [])]);
});

test("only earlier wounds hinder it", () => {
  const hero = { wounds: 1, soak: trait({ modifiers: [flat(-1)] }) };
  expect([soak([4, 1], { hero }).changes, soak([5, 1], { hero }).changes]).toEqual([hurt(2), hurt(1)]);
});

test("soaking every wound ends an earlier Shaken too", () => {
  const hero = { shaken: true, shakenBy: ["earlier"] };
  expect(soak([4, 1], { hero, damage: 6 }).changes).toEqual([frees("ila", ["earlier"])]);
});

test("a soak can be rerolled, and the best stands", () => {
  const again = (first, second) =>
    hit({ chosen: ["soak:ila", "reroll:1:soak:ila"], dice: { "soak:ila:0": first, "soak:ila:1": second } }).changes;
  expect(soak([3, 1]).offers).toMatchObject([{ id: "reroll:1:soak:ila", by: "ila", cost: "benny" }]);
  expect([again([3, 1], [5, 1]), again([5, 1], [1, 1])]).toEqual([hurt(1), hurt(1)]);
});

test("the GM's number of wounds replaces the computed one", () => {
  const corrections = [{ target: "ila", key: "wounds", value: 3 }];
  expect(soak([4, 1], { corrections }).changes).toEqual(hurt(2));
});

test("a nonlethal blow knocks out one who stands, and not one who is down already", () => {
  const subdue = (count) =>
    harm(record({}), party("ila"), victim({ woundLimit: 3, wounds: count }), {
      damage: 14,
      ap: 0,
      heavy: false,
      nonlethal: true,
    });
  expect(subdue(3).changes).toEqual([...hurt(2), { type: "hold", uuid: "ila", condition: "knockedOut" }]);
  expect(subdue(4)).toMatchObject({ changes: [shakes("ila")], rows: [{ text: { key: "savage.harm.alreadyDown" } }] });
});
