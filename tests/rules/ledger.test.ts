import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { activeSources, pruned, settled } from "../../src/core/rules/ledger.ts";
import { SEEDED, frees, shakes, wounds } from "./support.ts";

const PATH = "system.wounds";
const fresh = (value = 0) => ({ uuid: "ila", ledger: [], holdings: [], values: { [PATH]: value } });
const hit = (count) => [shakes("ila"), wounds("ila", count, 4)];
/** Settles each `[card, wanted]` in turn; with nothing wanted, it is an undo. */
const after = (books, ...steps) => steps.reduce((next, [card, wanted = []]) => settled(next, card, wanted), books);
const state = (books) => [books.values[PATH], ...activeSources(books.holdings, "shaken")];

describe("amounts", () => {
  test("settling twice changes nothing more, and the books given are left alone", () => {
    const once = after(fresh(), ["a", hit(2)]);
    const copy = structuredClone(once);
    expect(state(once)).toEqual([2, "a"]);
    expect(after(once, ["a", hit(2)])).toEqual(copy);
    expect(after(once, ["a"])).toEqual(fresh());
    expect(once).toEqual(copy);
  });

  test("a changed card settles only the difference", () => {
    expect(state(after(fresh(1), ["a", hit(2)], ["a", hit(1)]))).toEqual([2, "a"]);
  });

  test("changes meant for others are ignored", () => {
    expect(after(fresh(), ["a", [shakes("boar"), wounds("boar", 1, 1)]])).toEqual(fresh());
  });

  test("undoing the first of two hits leaves the second standing", () => {
    expect(state(after(fresh(), ["a", hit(1)], ["b", hit(2)], ["a"]))).toEqual([2, "b"]);
  });

  test("undo takes back only what the cap let through", () => {
    const capped = after(fresh(3), ["a", hit(5)]);
    expect([state(capped), state(after(capped, ["a"]))]).toEqual([[4, "a"], [3]]);
  });

  test("a hit that the cap cut short takes the room that an undone one leaves", () => {
    const books = after(fresh(), ["a", hit(3)], ["b", hit(3)], ["a"]);
    expect([state(books), state(after(books, ["b"]))]).toEqual([[3, "b"], [0]]);
  });

  test("a hit that grew into the cap stands whole when a later one is undone", () => {
    const books = after(fresh(), ["a", hit(1)], ["b", hit(2)], ["a", hit(3)]);
    expect([state(after(books, ["b"])), state(after(books, ["a"]))]).toEqual([
      [3, "a"],
      [2, "b"],
    ]);
  });

  test("overkill that was healed by hand does not come back when a later hit is undone", () => {
    const healed = { ...after(fresh(), ["a", hit(6)]), values: { [PATH]: 0 } };
    expect(after(healed, ["b", hit(4)], ["b"]).values[PATH]).toBe(0);
  });

  test("undo after healing by hand stops at zero", () => {
    expect(state(after({ ...after(fresh(), ["a", hit(2)]), values: { [PATH]: 1 } }, ["a"]))).toEqual([0]);
  });

  test("a number set past its cap by hand is not dragged back", () => {
    expect(state(after(fresh(6), ["a", hit(1)]))).toEqual([6, "a"]);
  });
});

describe("conditions", () => {
  const shaken = after(fresh(), ["a", [shakes("ila")]]);
  const recovered = after(shaken, ["recovery", [frees("ila", ["a"])]]);

  test("a lift ends the sources it names, and not later ones", () => {
    expect(state(recovered)).toEqual([0]);
    expect(state(after(shaken, ["b", [shakes("ila")]], ["recovery", [frees("ila", ["a"])]]))).toEqual([0, "b"]);
  });

  test("settling the hit again does not undo the recovery", () => {
    expect(state(after(recovered, ["a", [shakes("ila")]]))).toEqual([0]);
  });

  test("undoing the lift brings the condition back, unless its source is undone too", () => {
    expect(state(after(recovered, ["recovery"]))).toEqual([0, "a"]);
    expect(state(after(recovered, ["a"], ["recovery"]))).toEqual([0]);
  });

  test("a deleted recovery stays done", () => {
    const books = pruned(recovered, (card) => card !== "recovery");
    expect([books.holdings, state(after(books, ["a", [shakes("ila")]]))]).toEqual([[], [0]]);
  });
});

describe("pruning", () => {
  const books = after(fresh(), ["a", hit(1)], ["b", hit(1)]);

  test("forgets a deleted card, and undoes nothing", () => {
    const left = pruned(books, (card) => card === "b");
    expect([left.ledger.map((entry) => entry.card), state(left)]).toEqual([["b"], [2, "a", "b"]]);
  });

  test("forgets what a copy inherited", () => {
    expect(pruned({ ...books, uuid: "copy" }, () => true).ledger).toEqual([]);
  });
});

test("after any hits, changes and undos, wounds are what the cards want up to the cap", () => {
  const cards = ["a", "b", "c"];
  const steps = fc.array(fc.tuple(fc.constantFrom(...cards), fc.nat(5)), { maxLength: 12 });
  const property = fc.property(fc.nat(4), steps, (start, list) => {
    const wanted = { a: 0, b: 0, c: 0 };
    let books = fresh(start);
    for (const [card, count] of list) {
      const step = [card, count > 0 ? hit(count) : []];
      wanted[card] = count;
      books = after(books, step);
      expect(books.values[PATH]).toBe(Math.min(4, start + wanted.a + wanted.b + wanted.c));
      expect(after(books, step)).toEqual(books);
    }
    expect(after(books, ...cards.map((card) => [card]))).toEqual(fresh(start));
  });
  fc.assert(property, SEEDED);
});
