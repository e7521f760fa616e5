/** No small form and no kind of card is out of the audits' sight. `access.spec.ts` does the same for templates and windows. */
import { basename } from "node:path";
import { expect, test } from "vitest";
import { DOORS } from "../support/doors.ts";
import { GAMES } from "../support/game-definitions.ts";
import { callsOf } from "../support/source-texts.ts";
import { galleryOf } from "../worlds/gallery.ts";

test("every small form has a door", () => {
  const calls = callsOf("(?:askForm(?:<\\w+>)?|confirmed)")
    .filter(({ file }) => !file.endsWith("form-question.ts"))
    .map(({ file, text }) => `${basename(file)} ${text}`);
  const marks = Object.values(DOORS).flatMap((doors) => Object.values(doors).flatMap(({ asks }) => asks ?? []));
  const callsWith = (mark: string) => calls.filter((call) => call.includes(mark));
  expect(
    marks.filter((mark) => callsWith(mark).length !== 1),
    "each door names one call",
  ).toEqual([]);
  expect(calls.filter((call) => !marks.some((mark) => call.includes(mark)))).toEqual([]);
});

test("every kind of action has a card in the gallery of a game that plays it", () => {
  const kindsIn = ({ key }) => galleryOf(key).map((line) => JSON.parse(line).intent.kind);
  const kinds = GAMES.flatMap(({ chapters }) => chapters.flatMap(({ actions = [] }) => actions.map(({ key }) => key)));
  const shown = new Set(GAMES.flatMap(kindsIn));
  expect(kinds.length).toBeGreaterThan(100);
  expect([...new Set(["handover", ...kinds])].filter((kind) => !shown.has(kind)).join(" ")).toBe("");
});
