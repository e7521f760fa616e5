import { describe, expect, test } from "vitest";
import { spend } from "../../src/core/rules/changes.ts";
import { wantedBy } from "../../src/core/rules/outcome.ts";
import { attackRules } from "../../src/games/savage/rules/attack.ts";
import {
  flat,
  guard,
  needs,
  notes,
  offers,
  record,
  shakes,
  target,
  totals,
  trait,
  verdicts,
  weapon,
  wounds,
} from "./support.ts";

/** Fighting d8 and d8+d6 damage, at an Extra with Parry 5 and Toughness 6. */
const card = (dice, { check = {}, ...rest } = {}) =>
  record({ roll: trait(), weapon: weapon(), touch: false, ...check }, { targets: [target("boar")], dice, ...rest });
const attack = (dice, rest) => attackRules.resolve(card(dice, rest));
const HIT = { "trait:0": [5, 1] };
const REROLL = { chosen: ["reroll:1:trait"] };

describe("the roll to hit", () => {
  test("asks for an acing trait die and wild die; an Extra has no wild die", () => {
    const dice = [
      { sides: 8, aces: true },
      { sides: 6, aces: true, wild: true },
    ];
    expect(attack({}).needs).toEqual([{ slot: "trait:0", dice, keep: "highest" }]);
    expect(needs(attack({}, { check: { roll: trait({ wild: false }) } }))).toEqual({ "trait:0": [8] });
  });

  test("misses just under Parry, and the two dice never add", () => {
    const outcome = attack({ "trait:0": [4, 4] });
    expect([verdicts(outcome), outcome.needs, outcome.changes]).toEqual([["savage.attack.miss"], [], []]);
  });

  test("hits at Parry with either die, and asks for acing damage with no wild die", () => {
    const dice = [8, 6].map((sides) => ({ sides, aces: true }));
    expect(attack(HIT).needs).toEqual([{ slot: "damage", dice, keep: "all" }]);
    expect(needs(attack({ "trait:0": [1, 5] }))).toEqual({ damage: [8, 6] });
  });

  test("adds one d6 from 4 over Parry, however many raises", () => {
    expect(needs(attack({ "trait:0": [1, [6, 2]] }))).toEqual({ damage: [8, 6] });
    expect(needs(attack({ "trait:0": [[8, 1], 1] }))).toEqual({ damage: [8, 6], raise: [6] });
    expect(needs(attack({ "trait:0": [[8, 8, 7], 1] }))).toEqual({ damage: [8, 6], raise: [6] });
  });

  test("fails on double ones whatever the bonus, but an Extra's 1 is only a low roll", () => {
    const modifiers = [flat(4)];
    const critical = attack({ "trait:0": [1, 1] }, { check: { roll: trait({ modifiers }) } });
    expect([verdicts(critical), critical.needs, offers(critical)]).toEqual([
      ["savage.verdict.critical"],
      [],
      ["reroll:1:trait"],
    ]);
    const extra = attack({ "trait:0": [1] }, { check: { roll: trait({ wild: false, modifiers }) } });
    expect(verdicts(extra)).toEqual(["savage.attack.hit"]);
  });

  test("takes a late modifier, and drops one that is switched off", () => {
    const late = { adjustments: { extras: [{ text: "", value: 1, scope: "roll" }] } };
    expect(verdicts(attack({ "trait:0": [4, 1] }, late))).toEqual(["savage.attack.hit"]);
    const off = { check: { roll: trait({ modifiers: [flat(-2)] }) }, adjustments: { switches: { flat: false } } };
    expect(totals(attack(HIT, off))).toEqual([5]);
  });

  test("shows exact odds against each target's Parry", () => {
    const [{ chances }] = attackRules.odds(card({}));
    expect(chances.map((each) => each.chance)).toEqual([
      expect.closeTo(1 - (4 / 8) * (4 / 6), 12),
      expect.closeTo(1 - (7 / 8) * (32 / 36), 12),
    ]);
  });
});

describe("damage", () => {
  test.each([
    [[3, 2], []],
    [[3, 3], [shakes("boar")]],
    [[5, 4], [shakes("boar")]],
    [
      [5, 5],
      [shakes("boar"), wounds("boar", 1, 1)],
    ],
  ])("of %j against Toughness 6", (damage, changes) => {
    expect(attack({ ...HIT, damage }).changes).toEqual(changes);
  });

  test("adds aces, the raise die and its own modifiers", () => {
    const check = { weapon: weapon({ modifiers: [flat(2, { scope: "damage" })] }) };
    expect(totals(attack({ "trait:0": [[8, 1], 1], damage: [[8, 3], 2], raise: [4] }, { check }))).toEqual([9, 19]);
  });

  test("takes out an Extra with one wound, a Tough Beast with two and a Wild Card with four", () => {
    const result = (woundLimit, before) =>
      verdicts(attack({ ...HIT, damage: [5, 5] }, { targets: [target("foe", { woundLimit, wounds: before })] })).at(-1);
    expect([result(0, 0), result(1, 1), result(3, 3)]).toEqual(Array(3).fill("savage.harm.down"));
    expect([result(1, 0), result(3, 2)]).toEqual(Array(2).fill("savage.harm.wounds"));
  });

  test("knocks out when it is nonlethal and would take the victim out", () => {
    const check = { weapon: weapon({ nonlethal: true }) };
    const knockout = { type: "hold", uuid: "boar", condition: "knockedOut" };
    expect(attack({ ...HIT, damage: [5, 5] }, { check }).changes).toContainEqual(knockout);
    expect(attack({ ...HIT, damage: [3, 3] }, { check }).changes).toEqual([shakes("boar")]);
  });

  test("gets through heavy armour only from a heavy weapon", () => {
    const targets = [target("boar", { guard: guard({ heavyArmor: true }) })];
    const changes = (heavy) =>
      attack({ ...HIT, damage: [3, 3] }, { targets, check: { weapon: weapon({ heavy }) } }).changes;
    expect([changes(false), changes(true)]).toEqual([[], [shakes("boar")]]);
  });

  test("is not rolled for a touch", () => {
    expect(attack(HIT, { check: { touch: true } })).toMatchObject({ needs: [], changes: [] });
  });

  test("is rolled with no target, and changes nobody", () => {
    const outcome = attack({ ...HIT, damage: [5, 5] }, { targets: [] });
    expect([totals(outcome), outcome.changes]).toEqual([[5, 10], []]);
  });

  test("is shared by several targets, each judged on its own", () => {
    const targets = [2, 5, 7].map((parry) => target(`parry${parry}`, { guard: guard({ parry }) }));
    expect(attack({ "trait:0": [6, 1], damage: [3, 3], raise: [4] }, { targets }).changes).toEqual([
      shakes("parry2"),
      wounds("parry2", 1, 1),
      shakes("parry5"),
    ]);
  });

  test("set by the GM lands even on a miss", () => {
    const corrections = [{ target: "boar", key: "damage", value: 6 }];
    expect(attack({ "trait:0": [2, 1] }, { corrections }).changes).toEqual([shakes("boar")]);
  });

  test("need not Shake for a weak spot's effect to be shown, but the attack must hit", () => {
    const targets = [target("foe", { guard: guard({ spot: { name: "Arm", effect: "Drops it", harder: 2 } }) })];
    expect(notes(attack({ ...HIT, damage: [1, 1] }, { targets }))).toContain("Drops it");
    expect(notes(attack({ "trait:0": [2, 1] }, { targets }))).not.toContain("Drops it");
  });
});

describe("a reroll", () => {
  test("throws both dice again, and can be bought again", () => {
    expect(needs(attack({ "trait:0": [2, 1] }, REROLL))).toEqual({ "trait:1": [8, 6] });
    expect(offers(attack({ "trait:0": [2, 1], "trait:1": [3, 1] }, REROLL))).toEqual(["reroll:2:trait"]);
  });

  test("keeps the best try", () => {
    expect(totals(attack({ "trait:0": [1, 1], "trait:1": [7, 1] }, REROLL))).toEqual([7]);
    expect(verdicts(attack({ ...HIT, "trait:1": [1, 1] }, REROLL))).toEqual(["savage.attack.hit"]);
  });

  test("keeps the damage dice, and asks only for the new raise die", () => {
    const dice = { ...HIT, damage: [3, 3], "trait:1": [[8, 2], 1] };
    expect(needs(attack(dice, REROLL))).toEqual({ raise: [6] });
    expect(totals(attack({ ...dice, raise: [5] }, REROLL))).toEqual([10, 11]);
  });
});

test.each([
  ["live", [spend("egg"), spend("head"), shakes("boar")]],
  ["held", [spend("egg"), spend("head")]],
  ["undone", []],
])("what a card wants while it is %s", (status, wanted) => {
  const paid = { status, prices: [spend("egg")], choices: [{ offer: "reroll:1:trait", price: spend("head") }] };
  const made = card({ "trait:0": [2, 1], "trait:1": [5, 1], damage: [3, 3] }, paid);
  expect(wantedBy(made, attackRules.resolve(made))).toEqual(wanted);
});

test("soaking a Frenzy's second blow is hindered by the wounds of the first", () => {
  const after = (woundsIgnored) => {
    const targets = [target("ila", { woundLimit: 3, canPay: true, woundsIgnored })];
    const dice = { "trait:0": [5, 5, 1], damage: [5, 5], "damage:2": [5, 5], "soak:ila:2:0": [4] };
    const chosen = ["accept:ila", "soak:ila:2"];
    const { changes, needs: due } = attack(dice, { check: { roll: trait({ dice: 2 }) }, targets, chosen });
    expect(due).toEqual([]);
    return changes.filter(({ path }) => path === "system.wounds");
  };
  expect([after(0), after(1)]).toEqual([[wounds("ila", 1, 4), wounds("ila", 1, 4)], [wounds("ila", 1, 4)]]);
});
