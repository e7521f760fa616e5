import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/core/rules/phrase.ts";
import { checkedTerms } from "../../src/core/rules/terms.ts";
import { type Vocabulary, readLink } from "../../src/core/rules/text-link.ts";

const WORDS: Vocabulary = {
  checks: ["notice", "animalKen", "save.ref"].map((value) => ({ value, label: value })),
  difficulty: { min: 2, max: 30 },
  damage: { ap: { min: 0, max: 99 }, nonlethal: "switch", type: ["fire", "cold"] },
  damageNotes: () => [],
};

function read(verb: string, body: string) {
  try {
    const { subject, terms } = readLink(verb, body, WORDS, ["prone", "osStunned"]);
    return { subject, ...terms };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.reason.key.replace("refusal.", "");
  }
}

test.each([
  ["Check", "notice", { subject: "notice" }],
  ["check", " ANIMALKEN\u00a0| Modifier = −2 |difficulty=6|", { subject: "animalKen", modifier: -2, difficulty: 6 }],
  ["Check", "save.ref\u200b|modifier=+1", { subject: "save.ref", modifier: 1 }],
  ["Damage", "2к6 – 1|ap=2|nonlethal|type=Fire", { subject: "2d6−1", ap: 2, nonlethal: true, type: "fire" }],
  ["Damage", "7", { subject: "7" }],
  ["Condition", "osstunned|remove", { subject: "osStunned", remove: true }],
])("@%s[%s] is read", (verb, body, expected) => {
  expect(read(verb, body)).toEqual(expected);
});

test.each([
  ["Check", "", "linkCheck"],
  ["Check", "constructor", "linkCheck"],
  ["Check", "notice|dc=5", "linkOption"],
  ["Check", "notice|toString=5", "linkOption"],
  ["Check", "notice|difficulty", "blankNumber"],
  ["Check", "notice|difficulty=31", "outOfRange"],
  ["Check", "notice|modifier=1,5", "notWhole"],
  ["Check", "notice|modifier=1|modifier=2", "linkTwice"],
  ["Damage", "", "badFormula"],
  ["Damage", "-4", "badFormula"],
  ["Damage", "2d6*2", "badFormula"],
  ["Damage", "101d6", "tooManyDice"],
  ["Damage", "d6|nonlethal=false", "linkSwitch"],
  ["Damage", "d6|type=acid", "linkOption"],
  ["Condition", "asleep", "linkCondition"],
])("@%s[%s] is refused as %s", (verb, body, reason) => {
  expect(read(verb, body)).toBe(reason);
});

test("any text gives a link or a reason, and a formula reads back as itself", () => {
  const piece = fc.oneof(
    fc.constantFrom("2d6", "notice", "|", "=", "ap", "-", "3", "prone"),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.constantFrom("Check", "Damage", "Condition"), fc.array(piece, { maxLength: 5 }), (verb, pieces) => {
      const link = read(verb, pieces.join(""));
      if (typeof link !== "string") expect(read(verb, link.subject)).toEqual({ subject: link.subject });
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  [{ ap: "2" }, 'ap must be a whole number from 0 to 99, but got "2"'],
  [{ ap: Number.NaN }, "but got NaN"],
  [{ type: "acid" }, "type must be one of fire, cold"],
  [{ constructor: 1 }, 'there is no option "constructor"'],
  [[], "options must be an object"],
])("a macro's options %j name their fault", (options, message) => {
  expect(() => checkedTerms("dealDamage", options, WORDS.damage)).toThrow(message);
});

test("an option that refers to itself is named without being printed", () => {
  const circle: Record<string, unknown> = {};
  circle.self = circle;
  expect(() => checkedTerms("dealDamage", { ap: circle }, WORDS.damage)).toThrow(/ap must be .* but got an object/);
});
