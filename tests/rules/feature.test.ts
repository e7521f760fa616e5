import { describe, expect, test } from "vitest";
import { say } from "../../src/core/rules/phrase.ts";
import { demands, obstacles } from "../../src/games/savage/rules/feature.ts";
import { pickObstacles } from "../../src/games/savage/rules/picks.ts";

const nameOf = (key) => key.toUpperCase();
const need = (type, keys = [], rating = 6) => ({ type, keys, rating });
const gate = (changes) => ({
  key: "edge",
  rank: "novice",
  requirements: [],
  creationOnly: false,
  repeatable: false,
  ...changes,
});
const candidate = (changes) => ({
  rank: "novice",
  wildCard: true,
  creating: false,
  ratings: {},
  knowledges: [],
  features: [],
  ...changes,
});
const lacks = (wanted, has) => obstacles(gate(wanted), candidate(has), nameOf).map(({ key }) => key.split(".").at(-1));

describe("a feature's requirements", () => {
  test.each([
    ["a die", need("trait", ["agility"], 8), { ratings: { agility: 8 } }, { ratings: { agility: 6, smarts: 12 } }],
    ["a skill", need("trait", ["taunt"], 4), { ratings: { taunt: 4 } }, {}],
    [
      "either skill",
      need("trait", ["fighting", "shooting"], 10),
      { ratings: { shooting: 12 } },
      { ratings: { fighting: 8, shooting: 8 } },
    ],
    ["any trait", need("anyTrait", [], 12), { knowledges: [12] }, { ratings: { vigor: 10 }, knowledges: [10] }],
    ["two Knowledges", need("knowledges", [], 8), { knowledges: [8, 4, 10] }, { knowledges: [12, 6] }],
    ["either race", need("feature", ["human", "mermaid"]), { features: ["mermaid"] }, { features: ["serpent"] }],
    ["no other gift", need("without", ["a", "b"]), { features: ["c"] }, { features: ["b"] }],
    ["a Wild Card", need("wildCard"), {}, { wildCard: false }],
  ])("can ask for %s", (_, requirement, enough, short) => {
    expect(lacks({ requirements: [requirement] }, enough)).toEqual([]);
    expect(lacks({ requirements: [requirement] }, short)).toEqual([requirement.type]);
  });

  test("let a higher rank take a lower rank's edge", () => {
    const ranks = ["seasoned", "veteran", "legendary"];
    expect(ranks.map((rank) => lacks({ rank: "veteran" }, { rank }))).toEqual([["veteran"], [], []]);
  });

  test("allow an edge once unless it is repeatable, and never take two homebrews for one", () => {
    expect(lacks({}, { features: ["edge"] })).toEqual(["once"]);
    expect(lacks({ repeatable: true }, { features: ["edge"] })).toEqual([]);
    expect(lacks({ key: "" }, { features: [""] })).toEqual([]);
  });

  test("keep some edges for creation", () => {
    expect([true, false].map((creating) => lacks({ creationOnly: true }, { creating }))).toEqual([[], ["creation"]]);
  });

  test("give every reason, with the alternatives by name", () => {
    const wanted = gate({ rank: "seasoned", requirements: [need("feature", ["human", "mermaid"]), need("wildCard")] });
    const names = say("savage.requirement.or", { first: "HUMAN", rest: "MERMAID" });
    expect(obstacles(wanted, candidate(), nameOf)).toMatchObject([say("savage.rank.seasoned"), { data: { names } }]);
    expect(demands(wanted, nameOf)).toHaveLength(3);
  });

  test("ignore a row that names nothing yet", () => {
    const unfinished = { requirements: [need("trait"), need("feature")] };
    expect([lacks(unfinished, {}), demands(gate(unfinished), nameOf)]).toEqual([[], []]);
  });
});

describe("a pick", () => {
  const professional = { key: "professional", pick: "trait", requirements: [need("anyTrait", [], 12)] };
  const expert = { key: "expert", pick: "trait", requirements: [need("feature", ["professional"])] };
  const ratings = { vigor: 12, notice: 12, fighting: 10 };
  const wrong = (feature, chosen, ...others) =>
    pickObstacles({ ...feature, chosen }, { ratings }, others, nameOf).map(({ key }) =>
      key.replace("savage.pick.", ""),
    );

  test("for Professional is a trait at d12, and another one each time", () => {
    const had = { ...professional, chosen: "vigor" };
    const picks = ["notice", "fighting", "vigor", ""];
    expect(picks.map((each) => wrong(professional, each, had))).toEqual([[], ["tooLow"], ["twice"], ["missing.trait"]]);
  });

  test("for an upgrade follows any copy of the edge before it", () => {
    const had = ["vigor", "notice"].map((chosen) => ({ ...professional, chosen }));
    expect(["notice", "fighting"].map((each) => wrong(expert, each, ...had))).toEqual([[], ["sameAs"]]);
  });

  test("of words may stay blank", () => {
    expect(wrong({ key: "quirk", pick: "text", requirements: [] }, "")).toEqual([]);
  });
});
