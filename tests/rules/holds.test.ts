import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { platformModifiers, seatOn } from "../../src/games/savage/rules/platform.ts";
import { KINGDOMS } from "../../src/games/zhita/rules/body.ts";
import { embraceRules, mountRules } from "../../src/games/zhita/rules/contact.ts";
import { escapeRules, grabRules } from "../../src/games/zhita/rules/grab.ts";
import { clamberRules, jumpRules, scaleRules } from "../../src/games/zhita/rules/movement.ts";
import { embraces, holdOn, replacedBy, tying, untying } from "../../src/games/zhita/rules/ties.ts";
import { SEEDED, flat, offers, party, record, shakes, trait, verdicts, waits } from "./support.ts";

const tie = (rest = {}) => ({ kind: "grab", source: "old", holder: "hero", bearer: "foe", spot: "", ...rest });
const against = (uuid, defence) => ({ party: party(uuid), defence, warnings: [] });
const extra = trait({ wild: false });

describe("taking hold", () => {
  const grab = (own, theirs, rest = {}) => {
    const targets = [against("foe", { kind: "grab", checks: [extra], difficulty: null, replaces: [], ...rest })];
    const dice = { "trait:0": [own, 1], "resist:foe:0": [theirs] };
    return grabRules.resolve(record({ roll: trait() }, { targets, dice, chosen: theirs ? ["resist:foe"] : [] }));
  };

  test("Sizes −2 to +1 are grabbed, and +2 and more are climbed", () => {
    expect([-2, 1, 2, 8].map(holdOn)).toEqual(["grab", "grab", "climb", "climb"]);
  });

  test("waits for the foe, and needs the higher total", () => {
    expect(waits(grab(7))).toHaveLength(1);
    expect([grab(7), grab(7, 7), grab(7, 6)].map(({ changes }) => changes)).toEqual([[], [], tying(tie())]);
  });

  test("against Parry needs no roll from the foe, and a total equal to it is enough", () => {
    const [short, level] = [5, 6].map((face) => grab(face, undefined, { difficulty: 6 }));
    expect([short.changes, level.changes, waits(level)]).toEqual([[], tying(tie()), []]);
  });

  test("uses up an upper hand even when it fails", () => {
    const uses = [{ type: "lift", uuid: "hero", condition: "upperHand", sources: ["taunt"] }];
    const targets = [against("foe", { kind: "grab", checks: [], difficulty: 6, replaces: [] })];
    const missed = record({ roll: trait(), uses }, { targets, dice: { "trait:0": [2, 1] } });
    expect(grabRules.resolve(missed).changes).toEqual(uses);
  });

  test("a new perch ends the old one, and a grab ends only a tie to the same foe", () => {
    const [held, ridden] = [tie(), tie({ kind: "ride", bearer: "boar" })];
    expect(replacedBy("climb", "whale", [held, ridden])).toEqual([ridden]);
    expect(replacedBy("grab", "foe", [held, ridden])).toEqual([held]);
  });
});

describe("getting free", () => {
  const escape = (kind, own, faces) => {
    const names = Object.keys(faces);
    const targets = names.map((holder) => against(holder, { checks: [extra], tie: tie({ kind, holder }) }));
    const dice = Object.fromEntries(names.map((name) => [`resist:${name}:0`, [faces[name]]]));
    const chosen = names.map((name) => `resist:${name}`);
    return escapeRules.resolve(record({ roll: trait() }, { targets, chosen, dice: { ...dice, "trait:0": [own, 1] } }));
  };

  test("a success spends the action, and a raise over every holder keeps it", () => {
    expect(verdicts(escape("grab", 7, { a: 3, b: 4 }))[0]).toBe("holds.free");
    expect(verdicts(escape("grab", 7, { a: 3, b: 3 }))[0]).toBe("holds.freeToAct");
  });

  test("each climber keeps or loses the hold by their own roll", () => {
    expect(escape("climb", 5, { a: 5, b: 4 }).changes).toEqual(untying(tie({ kind: "climb", holder: "b" })));
  });
});

describe("Embrace", () => {
  test("reaches the kingdoms that the book names", () => {
    const reach = KINGDOMS.map((own) => [own, KINGDOMS.filter((other) => embraces(own, other))]);
    expect(Object.fromEntries(reach)).toEqual({
      grasses: [],
      fish: [],
      birds: ["grasses", "fish"],
      vermin: ["grasses", "fish", "birds"],
      zhit: ["grasses", "fish", "birds"],
    });
  });

  test("shakes one creature, and then offers no other", () => {
    const targets = [against("a", null), against("b", null)];
    expect(offers(embraceRules.resolve(record({ picked: "" }, { targets })))).toEqual(["embrace:a", "embrace:b"]);
    const taken = embraceRules.resolve(record({ picked: "" }, { targets, chosen: ["embrace:b"] }));
    expect([taken.changes, offers(taken)]).toEqual([[shakes("b")], []]);
  });

  test("cannot name somebody outside the hold", () => {
    expect(embraceRules.resolve(record({ picked: "c" }, { targets: [against("a", null)] })).changes).toEqual([]);
  });
});

describe("riding", () => {
  test("an unwilling mount is ridden only once its owner allows it", () => {
    const targets = [against("foe", { willing: false, replaces: [] })];
    const changes = [[], ["refuse:foe"], ["allow:foe"]].map(
      (chosen) => mountRules.resolve(record(null, { targets, chosen })).changes,
    );
    expect(changes).toEqual([[], [], tying(tie({ kind: "ride" }))]);
  });

  test("a moving mount takes 2 from a shot, but not from a blow or from steady hands", () => {
    expect(platformModifiers("shooting", false)).toMatchObject([{ value: -2, on: true }]);
    expect([...platformModifiers("fighting", false), ...platformModifiers("shooting", true)]).toEqual([]);
  });

  test("every passenger has a place of their own, with their centre on the carrier", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 12 }), (side, count) => {
        const seats = Array.from({ length: count }, (_, index) => seatOn({ width: side, height: side }, index));
        expect(new Set(seats.map(({ x, y }) => `${x},${y}`)).size).toBe(count);
        expect(seats.flatMap(({ x, y }) => [x, y]).filter((at) => at + 0.5 <= 0 || at + 0.5 >= side)).toEqual([]);
      }),
      SEEDED,
    );
  });
});

describe("movement", () => {
  const resolved = (rules, check, total) =>
    rules.resolve(record({ roll: trait({ modifiers: [flat(total - 3)] }), ...check }, { dice: { "trait:0": [3, 1] } }));
  const result = (...given) => resolved(...given).sections[0].rows[1].text;

  test.each([
    [false, 3, 1],
    [false, 4, 2],
    [false, 8, 3],
    [true, 3, 2],
    [true, 12, 4],
  ])("a jump with a run-up %s and a total of %i covers %i", (runUp, total, count) => {
    expect(result(jumpRules, { runUp }, total).data).toEqual({ count });
  });

  test.each([
    [8, 1, { key: "moves.fell" }],
    [8, 2, { key: "moves.stayed" }],
    [8, 4, { data: { count: 4 } }],
    [8, 8, { data: { count: 6 } }],
    [0, 4, { data: { count: 1 } }],
  ])("Climbing %i on a moving support with a total of %i", (rating, total, text) => {
    expect(result(scaleRules, { rating }, total)).toMatchObject(text);
  });

  test("a climber reaches a weak spot on a success, and otherwise stays on", () => {
    const check = { tie: tie({ kind: "climb" }), spot: "1", place: "Eyes" };
    expect(resolved(clamberRules, check, 3).changes).toEqual([]);
    expect(resolved(clamberRules, check, 4).changes).toContainEqual(
      expect.objectContaining({ uuid: "hero", detail: "1" }),
    );
  });
});
