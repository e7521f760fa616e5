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

describe("harm and healing, taken back out of order", () => {
  const heal = (count) => [wounds("ila", -count, null)];
  const value = (books) => books.values[PATH];
  const healed = after(fresh(), ["hit", hit(3)], ["aid", heal(2)]);

  test("undoing an injury and then its healing leaves nothing", () => {
    expect([value(after(healed, ["hit"])), after(healed, ["hit"], ["aid"])]).toEqual([0, fresh()]);
  });

  test("the healing of an undone injury does not pass to a later one", () => {
    expect(value(after(healed, ["later", hit(2)], ["hit"]))).toBe(2);
  });

  test("an injury that is redone is healed again", () => {
    expect(value(after(healed, ["hit"], ["hit", hit(3)]))).toBe(1);
  });

  test("a change by hand outlasts a hit that grows into the cap and is then undone", () => {
    const raised = { ...after(fresh(), ["a", hit(1)]), values: { [PATH]: 4 } };
    expect(value(after(raised, ["a", hit(3)], ["a"]))).toBe(3);
  });

  test("a second price comes out of what was gained since the first", () => {
    const pay = (count) => [{ ...wounds("ila", -count, null), price: true }];
    const books = after(fresh(1), ["roll", pay(1)], ["award", [wounds("ila", 1, null)]], ["roll", pay(2)]);
    expect([value(books), value(after(books, ["roll"]))]).toEqual([0, 2]);
  });

  test("any undos and redos leave what the standing cards would have done in their order", () => {
    const deltas = fc.array(fc.constantFrom(-3, -2, -1, 1, 2, 3), { minLength: 1, maxLength: 6 });
    const property = fc.property(deltas, fc.array(fc.nat(5), { maxLength: 12 }), (cards, toggles) => {
      const wants = (index) => [String(index), cards[index] > 0 ? hit(cards[index]) : heal(-cards[index])];
      // The last card stays, since a redo with nothing standing after it is simply a new card.
      const all = [...cards.map((_, index) => wants(index)), ["last", hit(1)]];
      const undone = new Set();
      let books = after(fresh(), ...all);
      for (const index of toggles.map((each) => each % cards.length)) {
        books = after(books, undone.delete(index) ? wants(index) : (undone.add(index), [String(index)]));
        const standing = [...cards.filter((_, each) => !undone.has(each)), 1];
        expect(value(books)).toBe(standing.reduce((sum, delta) => Math.min(4, Math.max(0, sum + delta)), 0));
      }
    });
    fc.assert(property, SEEDED);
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
