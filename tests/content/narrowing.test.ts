import { expect, test } from "vitest";
import { narrowed } from "../worlds/promised.ts";

const WOUNDS = { kind: "Number", min: 0, max: 9, nullable: true } as const;
const SIDE = { kind: "String", choices: ["party", "enemies"] };
const lost = (now, was) => narrowed({ hero: now ? { field: now } : {} }, { hero: { field: was } });

test.each([
  ["removed", undefined, WOUNDS],
  ["retyped", { kind: "String" }, WOUNDS],
  ["given a lower top", { ...WOUNDS, max: 8 }, WOUNDS],
  ["given a higher bottom", { ...WOUNDS, min: 1 }, WOUNDS],
  ["made whole", { ...WOUNDS, integer: true }, WOUNDS],
  ["no longer left blank", { ...WOUNDS, nullable: undefined }, WOUNDS],
  ["short of a choice", { ...SIDE, choices: ["party"] }, SIDE],
  ["given choices", SIDE, { kind: "String" }],
])("a field %s needs a new format", (_, now, was) => {
  expect(lost(now, was)).toEqual(["hero: field"]);
});

test("a wider field needs none", () => {
  expect(lost({ ...WOUNDS, max: undefined }, { ...WOUNDS, integer: true })).toEqual([]);
  expect(lost({ ...SIDE, choices: [...SIDE.choices, "hazards"] }, SIDE)).toEqual([]);
});
