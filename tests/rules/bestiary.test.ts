import { describe, expect, test } from "vitest";
import { abilityRules } from "../../src/games/zhita/rules/bestiary/ability-roll.ts";
import { henRules } from "../../src/games/zhita/rules/bestiary/hen.ts";
import { studyRules, tamingRules } from "../../src/games/zhita/rules/bestiary/husbandry.ts";
import { loosenRules } from "../../src/games/zhita/rules/bestiary/loosen.ts";
import { LORE_ENTRIES, isWellRead, loreAllowance } from "../../src/games/zhita/rules/bestiary/lore.ts";
import { extended, lastStraight, ranOver, trailAfter, trailIn } from "../../src/games/zhita/rules/bestiary/trail.ts";
import { needs, offers, party, record, trait, verdicts, victim, waits, wounds } from "./support.ts";

const path = (...stops) => stops.map(([x, y]) => ({ x, y, elevation: 0 }));
const held = (outcome) => outcome.changes.filter(({ type }) => type === "hold").map(({ condition }) => condition);

describe("a trail", () => {
  test("grows with each move that goes on from its end, and starts anew with any other", () => {
    expect(extended(path([0, 0], [2, 0]), path([2, 0], [3, 0]))).toEqual(path([0, 0], [2, 0], [3, 0]));
    expect(extended(path([0, 0], [2, 0]), path([5, 5], [6, 5]))).toEqual(path([5, 5], [6, 5]));
  });

  test("keeps the height at which a turn began, and outside a fight ends with taking off", () => {
    const [ground, air] = [0, 3].map((elevation) => ({ x: 2, y: 0, elevation }));
    expect(trailAfter([], [ground, air], true)).toEqual([ground]);
    expect(trailAfter([], [air, ground], true)).toEqual([air]);
    expect(trailAfter([ground], [air, { ...air, x: 5 }], true)[0]).toEqual(ground);
    expect(trailAfter(path([0, 0], [2, 0]), [ground, air], false)).toEqual([]);
  });

  test("ends in the stretch since its last turn", () => {
    expect(lastStraight(path([0, 0], [1, 1], [2, 2], [6, 6]))).toHaveLength(4);
    expect(lastStraight(path([0, 0], [6, 0], [6, 1], [6, 2]))).toEqual(path([6, 0], [6, 1], [6, 2]));
    expect(lastStraight(path([0, 0], [6, 0], [4, 0]))).toEqual(path([6, 0], [4, 0]));
  });

  test("runs over those in the body's way, and not those beside it", () => {
    const over = (x, y) => ranOver(path([0, 0], [8, 0]), { width: 4, height: 4 }, { x, y, width: 1, height: 1 });
    expect([over(5, 0), over(5, 3), over(11, 2), over(5, 4), over(12, 2)]).toEqual([true, true, true, false, false]);
  });

  test.each(["", "{", "[1]", '[{"x":"a"}]'])("stored as %j is no trail", (detail) => {
    expect(trailIn(detail)).toEqual([]);
  });
});

describe("an ability", () => {
  const prone = { text: { key: "prone" }, tone: "harm", changes: [{ type: "hold", uuid: "a", condition: "prone" }] };
  const exposed = (uuid, rest = {}) => ({
    party: party(uuid),
    defence: {
      victim: victim(),
      flammable: false,
      alight: 0,
      immune: false,
      affliction: prone,
      resistance: { roll: trait({ wild: false }), asks: false },
      ...rest,
    },
  });
  const trample = { roll: null, damage: { dice: [12], bonus: 2 }, fire: false, ignites: false, uses: [], notes: [] };
  const resolve = (check, rest) => abilityRules.resolve(record({ ...trample, ...check }, rest));

  test("harms and afflicts those who fail, with one damage roll, and spares those who pass", () => {
    const dice = { "trait:a:0": [3], "trait:b:0": [4], damage: [8] };
    const outcome = resolve({}, { targets: [exposed("a"), exposed("b")], dice });
    // 8 + 2 against Toughness 6 is one raise.
    expect(outcome.changes).toContainEqual(wounds("a", 1, 1));
    expect(held(outcome)).toEqual(["shaken", "prone"]);
    expect(outcome.changes.some(({ uuid }) => uuid === "b")).toBe(false);
  });

  test("waits for a player's roll before any damage", () => {
    const outcome = resolve({}, { targets: [exposed("a", { resistance: { roll: trait(), asks: true } })] });
    expect([waits(outcome).length, needs(outcome), outcome.changes]).toEqual([1, {}, []]);
  });

  test("deals double fire damage to the flammable, who catch on a 4", () => {
    const targets = [exposed("a", { resistance: null, affliction: null, flammable: true })];
    const outcome = resolve({ fire: true, ignites: true }, { targets, dice: { damage: [3], "ignition:a": [4] } });
    expect(outcome.changes).toContainEqual(wounds("a", 1, 1));
    expect(held(outcome)).toContain("burning");
  });

  test("passes the immune by", () => {
    expect(resolve({}, { targets: [exposed("a", { immune: true })] })).toMatchObject({ needs: [], changes: [] });
  });

  test("that is opposed takes hold only by beating the victim's roll", () => {
    const grab = (theirs) =>
      resolve(
        { roll: trait({ wild: false }), damage: null },
        { targets: [exposed("a")], chosen: ["resist:a"], dice: { "trait:0": [6], "resist:a:0": [theirs] } },
      );
    expect([held(grab(5)), held(grab(6))]).toEqual([["prone"], []]);
  });
});

test.each([
  [1, ["dead", "incapacitated"], false, []],
  [2, ["enragedHen"], true, []],
  [3, ["enragedHen"], true, []],
  [4, ["enragedHen", "blazingHen"], true, []],
  [5, ["enragedHen", "blazingHen"], true, []],
  [6, ["dead", "incapacitated"], false, ["henBlast"]],
])("a dying hen rolls %i", (face, conditions, rises, follows) => {
  const rising = [wounds("hero", -1, null)];
  const outcome = henRules.resolve(record({ rising, calm: [] }, { dice: { fate: [face] } }));
  expect(held(outcome)).toEqual(conditions);
  expect(outcome.changes.includes(rising[0])).toBe(rises);
  expect(outcome.sections[0].followUps.map(({ subject }) => subject)).toEqual(follows);
});

describe("a struck limb", () => {
  const grasped = ["a", "b", "c"].map((id) => ({ id, name: id, release: [{ type: "lift", uuid: id }] }));
  const loosen = (check, rest) =>
    loosenRules.resolve(record({ held: grasped, grip: null, choice: null, next: [], ...check }, rest));
  const freed = (outcome) => outcome.changes.map(({ uuid }) => uuid);

  test("drops all it holds", () => expect(freed(loosen({}))).toEqual(["a", "b", "c"]));

  test("frees as many as the attacker picks, and no more", () => {
    const choice = { count: 2, by: "attacker" };
    expect(offers(loosen({ choice }, { chosen: ["free:b"] }))).toEqual(["free:a", "free:c"]);
    const done = loosen({ choice }, { chosen: ["free:b", "free:c"] });
    expect([freed(done), offers(done)]).toEqual([["b", "c"], []]);
  });

  test("holds on with Strength that reaches the damage", () => {
    const grip = { roll: trait({ wild: false }), damage: 7 };
    expect([7, 6].map((face) => freed(loosen({ grip }, { dice: { "trait:hero:0": [face] } })).length)).toEqual([0, 3]);
  });
});

describe("Husbandry", () => {
  const tame = (wildness, faces) =>
    tamingRules.resolve(
      record({ roll: trait(), beast: party("boar"), wildness, day: 1 }, { dice: { "trait:0": faces } }),
    );

  test("takes its total off Wildness, even below 4, and stops at 0", () => {
    expect([tame(12, [3, 2]), tame(12, [7, 2]), tame(5, [7, 2])].map(({ changes }) => changes[0].delta)).toEqual([
      -3, -7, -5,
    ]);
    expect(verdicts(tame(7, [7, 2]))).toEqual(["bestiary.taming.tamed"]);
  });

  test("finds a whale's heart on a success", () => {
    const study = (face) =>
      studyRules.resolve(record({ roll: trait(), hearts: [party("rear")] }, { dice: { "trait:0": [face, 2] } }));
    expect([held(study(3)), held(study(4))]).toEqual([[], ["heartFound"]]);
  });

  test("unlocks half its die in entries", () => {
    expect([0, 4, 6, 12, 14].map(loreAllowance)).toEqual([0, 2, 3, 6, 7]);
  });

  test("makes a party well read at six entries, the tameable birds aside", () => {
    const five = ["whale", "orca", "human", "coral", "turtle", "boar", "hen"];
    expect([isWellRead(new Set(five)), isWellRead(new Set([...five, "cactus"]))]).toEqual([false, true]);
  });
});

test("the bestiary has the book's 29 entries", () => {
  const count = (kingdom) => LORE_ENTRIES.filter((entry) => entry.kingdom === kingdom).length;
  expect(["grasses", "fish", "birds", "vermin", "zhit"].map(count)).toEqual([5, 4, 9, 7, 4]);
});
