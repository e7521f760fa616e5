import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { spend } from "../../src/core/rules/changes.ts";
import { DAY, HOUR, WEEK, dayOf, timeOfDay } from "../../src/core/rules/time.ts";
import { unpacked } from "../../src/games/zhita/rules/containers.ts";
import { dryAt, flawOf, unfitBecause } from "../../src/games/zhita/rules/heads.ts";
import { NEWS, aged, layingHens } from "../../src/games/zhita/rules/larder.ts";
import { askingPrice } from "../../src/games/zhita/rules/market.ts";
import { HEADS, countOf, payEggs, payWith } from "../../src/games/zhita/rules/supplies.ts";
import { SEEDED } from "./support.ts";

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

test("a price empties one batch of eggs before it touches the next, and is never paid in heads", () => {
  const eggs = [3, 0, 5].map((quantity, index) => ({ uuid: `batch${index}`, supply: "egg", quantity }));
  expect(payEggs(eggs, 4)).toEqual([spend("batch0", 3), spend("batch2", 1)]);
  expect(payEggs([...eggs, ...stacks({ driedHead: 5 })], 9)).toBeNull();
});

test("the clock starts at midnight of day 1", () => {
  expect([0, DAY - 1, DAY + 90 * 60].map((time) => [dayOf(time), timeOfDay(time)])).toEqual([
    [1, "00:00"],
    [1, "23:59"],
    [2, "01:30"],
  ]);
});

const batch = (supply, since, quantity = 1, drying = false) => ({
  id: `${supply}${since}`,
  supply,
  quantity,
  since,
  drying,
});

/** Plays a keeper's larder through a list of times, as the writer does. */
function lived(start, hens, [first, ...times]) {
  let batches = start;
  let furthest = first;
  const told = { laid: 0, eggsSpoiled: 0, headsSpoiled: 0, dried: 0 };
  for (const now of times) {
    const { spoiled, dried, clutches, news } = aged(
      batches,
      hens,
      { from: furthest, to: Math.max(now, furthest) },
      now,
    );
    batches = [
      ...batches
        .filter((each) => !spoiled.includes(each))
        .map((each) => (dried.includes(each) ? { ...each, drying: false } : each)),
      ...clutches.map((since) => batch("egg", since, hens)),
    ];
    furthest = Math.max(now, furthest);
    for (const key of NEWS) told[key] += news[key];
  }
  return { batches, told };
}

describe("as time passes", () => {
  test.each([
    ["egg", WEEK],
    ["freshHead", DAY],
  ])("a batch of %s keeps for %i seconds", (supply, life) => {
    expect(lived([batch(supply, 0)], 0, [0, life - 1]).batches).toHaveLength(1);
    expect(lived([batch(supply, 0)], 0, [0, life]).batches).toEqual([]);
  });

  test("two hens keep a purse of 14 eggs, and a dried head lasts", () => {
    const { batches } = lived([batch("driedHead", 0)], 2, [0, 365 * DAY]);
    expect([countOf(batches, ["egg"]), countOf(batches, HEADS)]).toEqual([14, 1]);
  });

  const larders = fc.array(
    fc
      .tuple(fc.constantFrom("egg", "freshHead", "driedHead"), fc.integer({ min: -WEEK, max: DAY }), fc.nat(30))
      .map(([supply, since, quantity]) => batch(supply, since, quantity, supply === "driedHead")),
  );

  test("a week at once gives what seven single days give", () => {
    fc.assert(
      fc.property(larders, fc.nat(5), fc.nat(DAY), (batches, hens, start) => {
        const days = Array.from({ length: 8 }, (_, day) => start + day * DAY);
        expect(lived(batches, hens, days)).toEqual(lived(batches, hens, [start, start + WEEK]));
      }),
      SEEDED,
    );
  });

  test("however the clock wanders, only the furthest time counts", () => {
    fc.assert(
      fc.property(larders, fc.nat(5), fc.array(fc.nat(5 * WEEK), { minLength: 1 }), (batches, hens, times) => {
        expect(lived(batches, hens, [0, ...times])).toEqual(lived(batches, hens, [0, Math.max(...times)]));
      }),
      SEEDED,
    );
  });

  test("hens lay only with a rooster of their keeper's or their party's", () => {
    const fowl = (keeper, rooster) => ({ keeper, rooster, inParty: keeper !== "farmer" });
    const hens = [fowl("ila", false), fowl("ila", false), fowl("farmer", false)];
    const laying = (flock) => [layingHens(flock, "ila"), layingHens(flock, "farmer")];
    expect(laying(hens)).toEqual([0, 0]);
    expect(laying([...hens, fowl("mira", true)])).toEqual([2, 0]);
    expect(laying([...hens, fowl("farmer", true)])).toEqual([0, 1]);
  });
});

describe("a fresh head", () => {
  test("is fit for an ascent from Size −1 to +3, with two eyes and a whole skull", () => {
    const whole = { size: 0, oneEye: false, skullWound: false };
    expect([-2, -1, 3, 4].map((size) => flawOf({ ...whole, size }))).toEqual(["size", "", "", "size"]);
    expect([flawOf({ ...whole, oneEye: true }), flawOf({ ...whole, skullWound: true })]).toEqual(["oneEye", "skull"]);
  });

  test("is fit for less than an hour", () => {
    expect([HOUR - 1, HOUR].map((now) => unfitBecause("", 0, now).length)).toEqual([0, 1]);
  });

  test("dries in an hour, after those ahead of it, unless it would go off first", () => {
    expect([[], [HOUR], [DAY]].map((queued) => dryAt(0, queued, 0))).toEqual([HOUR, 2 * HOUR, null]);
  });
});

describe("containers", () => {
  const heap = (kind, quantity) => ({ kind, quantity });

  test("a sling holds six dried heads", () => {
    expect(unpacked([heap("driedHead", 6)], 0, 1)).toEqual([]);
    expect(unpacked([heap("driedHead", 7), heap("other", 1)], 0, 1)).toEqual([heap("driedHead", 1), heap("other", 1)]);
  });

  test("a Sack holds any number of one kind, and never ammunition", () => {
    const heaps = [heap("other", 2), heap("other", 500), heap("ammunition", 900)];
    expect(unpacked(heaps, 1, 0)).toEqual([heap("ammunition", 900), heap("other", 2)]);
  });
});

test("only the Coast sells pairs, at the next complexity's price", () => {
  const bow = { forest: 3, mountains: 8, coast: 4 };
  const prices = (pair) => ["forest", "mountains", "coast"].map((terrain) => askingPrice(bow, terrain, pair));
  expect(prices(false)).toEqual([6, null, 8]);
  expect(prices(true)).toEqual([null, null, 12]);
});
