import { describe, expect, test } from "vitest";
import { offersIn } from "../../src/core/rules/outcome.ts";
import { allAsOne, payChip } from "../../src/games/odessa/rules/chips.ts";
import { discounted, hagglingRules } from "../../src/games/odessa/rules/haggling.ts";
import { colourDieRules, openingRules, quickIn } from "../../src/games/odessa/rules/initiative.ts";
import { originReadingRules } from "../../src/games/odessa/rules/origin-reading.ts";
import { audiencesOf, hatredOf } from "../../src/games/odessa/rules/society.ts";
import { attackRules } from "../../src/games/savage/rules/attack.ts";
import { nextSide, opened } from "../../src/games/savage/rules/sides.ts";
import { traitTestRules } from "../../src/games/savage/rules/trait-test.ts";
import { needs, party, record, target, totals, trait, verdicts, weapon } from "./support.ts";

const held = ({ changes }) =>
  changes.filter(({ type }) => type === "hold").map(({ condition, detail }) => detail ?? condition);

describe("the opening", () => {
  const targets = ["tie", "under", "asleep"].map((uuid) => ({
    party: party(uuid),
    defence: { surprised: uuid === "asleep" },
  }));

  test("a tie with the enemies is enough, and the surprised do not roll", () => {
    const card = record(null, { targets, dice: { enemies: [12], "hero:tie": [12], "hero:under": [11] } });
    expect([quickIn(card), needs(openingRules.resolve(card))]).toEqual([["tie"], {}]);
  });

  test("its winners act, then the enemies, then the whole party, all in round 1", () => {
    const fighters = [
      ["quick", "party"],
      ["slow", "party"],
      ["foe", "enemies"],
    ].map(([id, side]) => ({ id, side, defeated: false }));
    const start = { round: 0, side: "party", ambush: true, turns: [] };
    const first = opened(start, fighters, ["quick"]);
    const second = nextSide(first, fighters);
    const third = nextSide(second, fighters);
    const phases = [first, second, third, nextSide(third, fighters)].map(({ round, side }) => `${round} ${side}`);
    expect(phases).toEqual(["1 party", "1 enemies", "1 party", "2 enemies"]);
    expect([first.turns, third.turns]).toEqual([[{ id: "slow", state: "done" }], []]);
    expect(opened(start, fighters, []).side).toBe("enemies");
  });
});

test.each([
  [1, "white"],
  [2, "red"],
  [3, "green"],
  [4, "black"],
])("the colour die's %i is %s", (face, movement) => {
  const rolled = (own) => held(colourDieRules.resolve(record({ movement: own }, { dice: { colour: [face] } })));
  expect([rolled(movement), rolled(movement === "red" ? "white" : "red")]).toEqual([
    [movement, "inColour"],
    [movement],
  ]);
});

describe("chips", () => {
  const allIn = [{ label: "All In", by: "hero", cost: "colour", value: null }];
  const id = "boost:hero:trait";
  const gamble = (dice, chosen = [id]) =>
    traitTestRules.resolve(record({ roll: trait({ boosts: allIn }), difficulty: 4 }, { dice, chosen }));

  test("ordinary ones go first, and none is spent twice", () => {
    const purses = ["chips", "coloured"].map((path) => ({ uuid: "hero", path, count: 1 }));
    const first = payChip(purses, []);
    const second = payChip(purses, [first]);
    expect([first.path, second.path, payChip(purses, [first, second])]).toEqual(["chips", "coloured", null]);
  });

  test("All as One gives from +1 to +4", () =>
    expect([0, 3, 7].map((allies) => allAsOne(allies, 4))).toEqual([1, 3, 4]));

  test("All In adds an acing d6, and its 1 fails the roll for good", () => {
    expect(totals(gamble({ "trait:0": [2, 1], [id]: [[6, 2]] }))).toEqual([10]);
    const lost = gamble({ "trait:0": [7, 1], [id]: [1] });
    expect([verdicts(lost), offersIn(lost)]).toEqual([["savage.verdict.failure"], []]);
  });

  test("nothing can be added to double ones", () => {
    expect(offersIn(gamble({ "trait:0": [1, 1] }, [])).map((offer) => offer.id)).toEqual(["reroll:1:trait"]);
  });

  test.each([
    [4, 9],
    [1, 0],
  ])("All In's %i makes 5 damage %i", (face, damage) => {
    const check = { roll: trait(), weapon: weapon({ boosts: allIn }), touch: false };
    const dice = { "trait:0": [6, 1], damage: [3, 2], "boost:hero:damage": [face] };
    expect(
      totals(attackRules.resolve(record(check, { targets: [target("foe")], dice, chosen: ["boost:hero:damage"] })))[1],
    ).toBe(damage);
  });
});

describe("reading an Origin", () => {
  const read = (bearing, dice, instinct = false) => {
    const defence = { origin: "cossack", bearing, disguise: trait({ wild: false }), forget: { type: "lift" } };
    return originReadingRules.resolve(
      record({ roll: trait(), instinct }, { targets: [{ party: party("foe"), defence }], dice }),
    );
  };

  test.each([
    ["plain", { "trait:hero:0": [4, 1] }, ["cossack"]],
    ["plain", { "trait:hero:0": [3, 1] }, []],
    ["disguised", { "trait:hero:0": [6, 1], "disguise:foe:0": [6] }, []],
    ["disguised", { "trait:hero:0": [7, 1], "disguise:foe:0": [6] }, ["cossack"]],
    ["declared", {}, ["cossack"]],
  ])("%s with %j gives %j", (bearing, dice, seen) => expect(held(read(bearing, dice))).toEqual(seen));

  test("Class Instinct rolls only against one who hides it", () => {
    expect([needs(read("plain", {}, true)), Object.keys(needs(read("concealed", {}, true)))]).toEqual([
      {},
      ["trait:hero:0"],
    ]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    "a critical failure's guess of %i is wrong, and to players looks like a success",
    (face) => {
      const wrong = read("plain", { "trait:hero:0": [1, 1], guess: [face] });
      const shape = ({ sections }) =>
        sections
          .filter(({ gmOnly }) => !gmOnly)
          .map(({ rows, offers }) => [rows.map(({ text, tone }) => [text.key, tone]), offers]);
      expect(held(wrong)).toEqual([expect.not.stringMatching("cossack")]);
      expect(shape(wrong)).toEqual(shape(read("plain", { "trait:hero:0": [5, 1] })));
    },
  );
});

test("what follows from an Origin waits until it is known, and sides do not", () => {
  const speaker = { movement: "white", origin: "bourgeois" };
  const chekist = { movement: "red", origin: "proletarian", official: true };
  expect(audiencesOf(speaker, { ...chekist, knows: false })).toEqual(["enemy"]);
  expect(audiencesOf(speaker, { ...chekist, knows: true })).toEqual([
    "enemy",
    "known",
    "stranger",
    "proletarian",
    "redOffice",
  ]);
  expect(audiencesOf(speaker, { movement: null, origin: "bourgeois", official: false, knows: true })).toEqual([
    "neutral",
    "known",
    "bourgeois",
  ]);
});

test("Class Hatred is +2 against one Origin, +1 against two, and nothing against the unread", () => {
  expect([
    hatredOf(["cossack"], "cossack"),
    hatredOf(["cossack", "peasant"], "peasant"),
    hatredOf(["cossack"], null),
  ]).toEqual([2, 1, 0]);
});

test.each([
  [3, []],
  [4, ["10"]],
  [8, ["25"]],
])("haggling with a total of %i gives %j", (total, percents) => {
  const check = { roll: trait({ sides: 10 }), discounts: [10, 25], forget: { type: "lift" } };
  expect(held(hagglingRules.resolve(record(check, { dice: { "trait:hero:0": [total, 1] } })))).toEqual(percents);
  expect(discounted(150, 25)).toBe(113);
});
