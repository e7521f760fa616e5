import { expect, test } from "vitest";
import { modifier } from "../../src/core/rules/modifiers.ts";
import { rowAt, tableRoll } from "../../src/core/rules/table.ts";
import { record } from "./support.ts";

const row = (from, to, key) => ({ from, to, key, name: key, text: "", data: {} });
const WEATHER = { name: "Weather", img: null, dice: [6, 6], bonus: 0, rows: [row(2, 6, "rain"), row(8, 12, "sun")] };

test.each([
  [-3, "rain"],
  [6, "rain"],
  [7, undefined],
  [8, "sun"],
  [40, "sun"],
])("a total of %i reads %s", (total, key) => {
  expect(rowAt(WEATHER, total)?.key).toBe(key);
});

test("a table asks for its own dice, which do not ace", () => {
  const { needs, row: drawn } = tableRoll(record(null, { dice: {} }), WEATHER);
  expect([needs[0].dice, drawn]).toEqual([
    [
      { sides: 6, aces: false },
      { sides: 6, aces: false },
    ],
    null,
  ]);
});

test("its bonus and the rule's modifiers pick the row, and a gap says so", () => {
  const rolled = record(null, { dice: { table: [3, 3] } });
  expect(tableRoll(rolled, { ...WEATHER, bonus: 1 }, { modifiers: [modifier("wind", 1)] }).row.key).toBe("sun");
  expect(tableRoll(rolled, { ...WEATHER, bonus: 1 }).rows.at(-1).text).toEqual({
    key: "table.noRow",
    data: { number: 7 },
  });
});
