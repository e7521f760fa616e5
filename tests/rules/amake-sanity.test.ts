import { expect, test } from "vitest";
import { psychosisRules } from "../../src/games/amake/rules/psychosis.ts";
import { bandOf, psychosisDue, stressMinimum } from "../../src/games/amake/rules/sanity.ts";
import { stressRules } from "../../src/games/amake/rules/stress.ts";
import { amounts, check, holds } from "./amake-support.ts";
import { needs, notes, offers, party, record, verdicts } from "./support.ts";

/** Resolve + Conviction is 60. */
function stress(level, face, { chosen = [], failed = 0, hardened = 0, ...rest } = {}) {
  const minimum = stressMinimum(level, hardened);
  const defence = { check: check(), asks: false, minimum, failed, hardened, spared: null, ...rest };
  const targets = [{ party: party("hero"), defence, warnings: [] }];
  const dice = face ? { "first:hero": [face] } : {};
  return stressRules.resolve(record({ level, reason: "" }, { targets, dice, chosen }));
}
const causes = (outcome) => outcome.sections.flatMap(({ followUps = [] }) => followUps.map(({ subject }) => subject));
const PANIC = ["amakePanic:hero"];

test("the minimum is 10 for each level above the Hardened marks", () => {
  expect(amounts(stress(5, 30, { hardened: 2 }))).toEqual({ "system.sanity.hardened": 1 });
  expect(amounts(stress(5, 29, { hardened: 2 }))).toEqual({ "system.sanity.failed": 1 });
});

test("familiar stress passes with no roll and no mark, and a reaction spares the check", () => {
  for (const outcome of [stress(3, 0, { hardened: 3 }), stress(9, 0, { spared: "reacting" })])
    expect([needs(outcome), outcome.changes]).toEqual([{}, []]);
  expect(needs(stress(4, 0, { hardened: 3 }))).toEqual({ "first:hero": [100] });
});

test("a minimum above the target is said before the roll, and a natural 01 still passes", () => {
  expect(notes(stress(8, 0, { asks: true }))).toEqual(["amake.onlyCritical"]);
  expect(amounts(stress(8, 1))).toEqual({ "system.sanity.hardened": 1 });
});

test("the player picks a reaction, and only then may a Psychosis follow", () => {
  const waiting = stress(1, 90);
  expect(offers(waiting)).toEqual(["amakePanic:hero", "amakeParalysis:hero", "amakeFrenzy:hero"]);
  expect(causes(waiting)).toEqual([]);
  const picked = stress(1, 90, { chosen: PANIC });
  expect([holds(picked), offers(picked), causes(picked)]).toEqual([["amakePanic"], [], ["marks"]]);
  expect(causes(stress(1, 100, { chosen: PANIC }))).toEqual(["fumble", "marks"]);
});

test("the tenth marks, and failures past them", () => {
  expect(verdicts(stress(10, 30, { hardened: 9 }))).toContain("amake.stress.sociopath");
  expect(verdicts(stress(1, 90, { failed: 9 }))).toContain("amake.stress.lastMark");
  const past = stress(1, 100, { failed: 10, chosen: PANIC });
  expect([amounts(past), holds(past), causes(past)]).toEqual([{}, ["amakePanic"], []]);
});

test("Fear is never automatic, leaves no marks, and allows no frenzy", () => {
  expect(needs(stress(0, 0, { hardened: 10 }))).toEqual({ "first:hero": [100] });
  expect(stress(0, 30).changes).toEqual([]);
  expect(offers(stress(0, 100))).toEqual(["amakePanic:hero", "amakeParalysis:hero"]);
  const failed = stress(0, 100, { chosen: PANIC });
  expect([amounts(failed), causes(failed)]).toEqual([{}, []]);
});

test("the 3rd, 6th and 9th marks each bring a Psychosis once", () => {
  const due = [2, 3, 3, 5, 6, 9, 10].map((failed, index) => psychosisDue(failed, [0, 0, 1, 1, 1, 2, 3][index]));
  expect(due).toEqual([undefined, "minor", undefined, undefined, "serious", "severe", undefined]);
});

test("a fumble's Psychosis is minor unless the GM raises it, and does not count with the marks'", () => {
  const ailment = (id, severity) => ({ id, name: id, text: "", severity, data: { id } });
  const lists = {
    ailments: [ailment("tic", "minor"), ailment("voices", "serious")],
    blanks: [ailment("blank", "minor"), ailment("graver", "serious")],
  };
  const resolve = (cause, rest) => psychosisRules.resolve(record({ cause, severity: "minor", ...lists }, rest));
  const granted = (outcome) => outcome.changes.flatMap(({ creates }) => creates?.data.id ?? []);
  expect([granted(resolve("fumble", {})), amounts(resolve("fumble", {}))]).toEqual([["blank"], {}]);
  expect(offers(resolve("fumble", { corrections: [{ target: "hero", key: "severity", value: 2 }] }))).toEqual([
    "pick:voices",
  ]);
  const picked = resolve("marks", { chosen: ["pick:tic"] });
  expect([granted(picked), amounts(picked)]).toEqual([["tic"], { "system.sanity.psychoses": 1 }]);
});

test("each track has five bands, and Hardened 7 is in the third", () => {
  const bands = (track) => Array.from({ length: 11 }, (_, marks) => bandOf(track, marks));
  expect(bands("failed")).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
  expect(bands("hardened")).toEqual([0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 5]);
});
