import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { closedUp, inContact } from "../../src/games/zhita/rules/bestiary/formation.ts";
import { freePlace, overlaps } from "../../src/core/rules/places.ts";
import { turtleRules, turtlesIn } from "../../src/games/zhita/rules/bestiary/turtles.ts";
import { modifierRules } from "../../src/games/zhita/rules/bestiary/whale-roll.ts";
import * as whale from "../../src/games/zhita/rules/bestiary/whale.ts";
import { SEEDED, needs, offers, party, record } from "./support.ts";

const part = (x, y) => ({ x, y, width: 4, height: 4 });

describe("parts of a whale", () => {
  test("are in contact along two cells or more", () => {
    const touching = [part(4, 0), part(4, 2), part(4, 3), part(4, 4), part(5, 0), part(-2, -4), part(2, 0)];
    expect(touching.map((each) => inContact(part(0, 0), each))).toEqual([true, true, false, false, false, true, false]);
  });

  test("follow a head that has swum ahead", () => {
    const chain = [part(2, 0), part(14, 0), part(18, 0), part(22, 0)];
    expect(closedUp(chain, 0).map(({ x }) => x)).toEqual([2, 6, 10, 14]);
  });

  test("close up from anywhere, around a part that stays", () => {
    const place = fc.tuple(fc.nat(30), fc.nat(30)).map(([x, y]) => part(x, y));
    fc.assert(
      fc.property(fc.array(place, { minLength: 4, maxLength: 4 }), fc.nat(3), (chain, anchor) => {
        const after = closedUp(chain, anchor);
        expect(after[anchor]).toEqual(chain[anchor]);
        expect(after.slice(1).every((each, index) => inContact(each, after[index]))).toBe(true);
        expect(after.some((a) => after.some((b) => a !== b && overlaps(a, b)))).toBe(false);
      }),
      SEEDED,
    );
  });

  test("leave a summoned creature a free cell", () => {
    const below = { x: 4, y: 8, width: 1, height: 1 };
    expect(freePlace(part(4, 4), below, [part(4, 4)])).toEqual(below);
    expect(freePlace(part(4, 4), below, [part(4, 4), below])).toMatchObject({ x: expect.toBeOneOf([3, 5]), y: 8 });
  });
});

describe("the modifier roll", () => {
  const entries = Object.fromEntries(whale.MODIFIERS.map((key) => [key, { text: key, item: { key } }]));
  const parts = ["head", "front", "rear"].map((place) => ({ place, party: party(place) }));
  const roll = (dice, ...chosen) => modifierRules.resolve(record({ parts, entries }, { dice, chosen }));
  const given = ({ changes }) => changes.map(({ creates }) => `${creates.actor}:${creates.data.key}`);
  const sample = { modifiers: [5, 9, 16, 19, 12] };

  test("has 17 results on a d20, and is five dice", () => {
    expect([whale.MODIFIER_TABLE.length, whale.MODIFIERS.length]).toEqual([20, 17]);
    expect(needs(roll({}))).toEqual({ modifiers: [20, 20, 20, 20, 20] });
  });

  test("gives one die to each of three parts, and no die twice", () => {
    expect(offers(roll(sample, "place:head:3"))).toEqual([0, 1, 2, 4].map((index) => `place:front:${index}`));
    const done = roll(sample, "place:head:3", "place:front:0", "place:rear:2");
    expect([given(done), offers(done)]).toEqual([["head:eyes", "front:bone", "rear:wings"], []]);
  });

  test("rerolls a Heart on the head, and adds another modifier to one on a body", () => {
    const dice = {
      modifiers: [14, 15, 1, 1, 1],
      "another:head:0": [15],
      "another:head:1": [6],
      "another:front:0": [20],
    };
    expect(given(roll(dice, "place:head:0", "place:front:1"))).toEqual(["head:shell", "front:heart", "front:muscles"]);
  });
});

describe("a modifier", () => {
  const on = (place, anatomy) => ({ place, anatomy });
  const bonuses = (segment, state = {}) =>
    Object.fromEntries(
      whale
        .whaleBonuses(segment, { fighting: 8, vigor: 14, tornWings: 0, brokenLegs: 0, ...state })
        .map(({ stat, value }) => [stat, value]),
    );
  const spots = (segment) => whale.whaleSpots(segment, { size: 4, parry: 5, toughness: 14 }).map(({ key }) => key);

  test("of wings or legs marks the bodies, wherever it was put", () => {
    const anatomy = { head: ["wings"], front: ["legs"] };
    expect(whale.PLACES.map((place) => spots(on(place, anatomy)))).toEqual([[], ["wings"], ["legs", "wings"], []]);
  });

  test("of wings or legs loses 4 to each wound", () => {
    const tail = on("tail", { front: ["wings", "legs"] });
    expect(bonuses(tail, { tornWings: 1, brokenLegs: 1 })).toMatchObject({ fly: 4, pace: 4 });
    expect(bonuses(tail, { tornWings: 2 }).fly).toBeUndefined();
  });

  test("of bone raises the head's Intimidation by one step, or two on the head itself", () => {
    expect(bonuses(on("head", { rear: ["bone"] }))).toEqual({ "step.intimidation": 1 });
    expect(bonuses(on("head", { head: ["bone"] }))).toEqual({ "step.intimidation": 2 });
    expect(bonuses(on("rear", { rear: ["bone"] }))).toEqual({});
  });

  test("of legs brings the head Burst and Meld only on land", () => {
    const head = on("head", { rear: ["legs"] });
    expect([whale.powersOf(head, false), whale.powersOf(head, true)]).toEqual([[], ["burst", "meld"]]);
  });

  test("of eyes lets a body cast all that the head does", () => {
    const anatomy = { head: ["mane"], front: ["eyes"], rear: [] };
    expect(whale.powersOf(on("front", anatomy), false)).toHaveLength(7);
    expect(whale.powersOf(on("rear", anatomy), false)).toEqual([]);
  });

  test("of a heart makes its body vital, as the head is", () => {
    const anatomy = { rear: ["heart"] };
    expect(whale.PLACES.map((place) => whale.isVital(on(place, anatomy)))).toEqual([true, false, true, false]);
  });
});

describe("a turtle colony", () => {
  test("sends up three, each by a d4", () => {
    const card = record({ stirred: false, uses: [] }, { dice: { "turtle:0": [1], "turtle:1": [3], "turtle:2": [4] } });
    expect(turtleRules.resolve(card).needs).toEqual([]);
    expect(turtlesIn(card)).toEqual(["turtle-hatchling", "turtle-male", "turtle-female"]);
  });

  test("that is stirred sends up one, and only on a 1", () => {
    const stir = (face) => needs(turtleRules.resolve(record({ stirred: true, uses: [] }, { dice: { stir: [face] } })));
    expect([stir(1), stir(2)]).toEqual([{ "turtle:0": [4] }, {}]);
  });
});
