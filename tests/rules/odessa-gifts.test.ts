import { describe, expect, test } from "vitest";
import { blankDraft } from "../../src/games/odessa/rules/creation/draft.ts";
import { problemsOf } from "../../src/games/odessa/rules/creation/findings.ts";
import { heroOf } from "../../src/games/odessa/rules/creation/hero.ts";
import { randomDraft } from "../../src/games/odessa/rules/creation/random.ts";
import { COMBAT_EDGES } from "../../src/games/odessa/rules/gifts/combat-edges.ts";
import { startingAllowance } from "../../src/games/odessa/rules/gifts/creation.ts";
import {
  allowanceFor,
  fortunePenalty,
  giftAmong,
  startingPowers,
  takenThisRank,
} from "../../src/games/odessa/rules/gifts/gifts.ts";
import { herbPoints, rechargeTime, regained, shareOf } from "../../src/games/odessa/rules/gifts/points.ts";
import { ALLIES, LESSER_UNDEAD } from "../../src/games/odessa/rules/gifts/servants.ts";
import { soulDrainRules } from "../../src/games/odessa/rules/gifts/soul-drain.ts";
import { reshaped, resized } from "../../src/games/odessa/rules/gifts/stats.ts";
import { castRules } from "../../src/games/savage/rules/powers/cast.ts";
import { secondsLeft, termOf, upkeepRules } from "../../src/games/savage/rules/powers/maintenance.ts";
import { effect, form, upkeepCostOf } from "../../src/games/savage/rules/powers/power.ts";
import { running } from "../../src/games/savage/rules/powers/running.ts";
import { runningBonuses } from "../../src/games/savage/rules/powers/stats.ts";
import { ODESSA_POWERS } from "../content/odessa-power-table.ts";
import { catalogue as bare, entriesOf } from "../support/odessa-catalogue.ts";
import { cast, recipient } from "./casting-support.ts";
import { record, trait, verdicts } from "./support.ts";
import { RANKS } from "../../src/games/savage/rules/feature.ts";

const powers = entriesOf("powers");
const bestiary = entriesOf("bestiary");
const catalogue = {
  ...bare,
  powers: powers.map(({ id, name, forms }) => ({ id, name, rank: forms[0].rank ?? "novice" })),
};
const formsOf = (key) =>
  powers
    .find(({ id }) => id === key)
    .forms.map((each) => form({ ...each, effects: each.effects.map((one) => effect(one.type, one)) }));
const amounts = ({ changes }) =>
  changes.filter(({ type }) => type === "amount").map(({ path, delta }) => [path, delta]);
const held = ({ changes }) => changes.flatMap(({ condition }) => condition ?? []);
const GIFT = { risk: "skill", spoils: false };

describe("the pack", () => {
  test("has the base game's 50 powers, with their ranks and the cost of each form", () => {
    const listed = powers.map(({ id, forms }) => [id, forms[0].rank ?? "novice", forms.map(({ cost }) => cost)]);
    expect(listed).toEqual(Object.entries(ODESSA_POWERS).map(([key, [rank, costs]]) => [key, rank, costs]));
    expect(listed).toHaveLength(50);
  });

  test.each([
    ["armor", 18, 6, 1],
    ["quickness", 18, 6, 2],
    ["shape-change", 60, 60, 1],
    ["disguise", 600, 600, 1],
    ["light", 1800, 600, 1],
    ["darksight", 3600, 3600, 1],
  ])("%s lasts %i s, and then %i s for %i PP", (key, seconds, period, cost) => {
    const [usual] = formsOf(key);
    const term = termOf({ form: usual, round: 0, upkeepCost: upkeepCostOf(usual, 1) }, false);
    expect(term).toEqual({ seconds, period, cost, round: 1 });
  });

  test("every variant resolves on a success, and does something", () => {
    const specials = new Proxy({}, { get: () => ({ text: "special", changes: [] }) });
    for (const { id } of powers) {
      for (const each of formsOf(id)) {
        const card = cast(each, {}, { ...GIFT, self: recipient({ specials }), foe: { specials } });
        let outcome = castRules.resolve(card);
        while (outcome.needs.length > 0) {
          const faces = (slot, sides) => [slot === "trait:0" ? sides - 1 : 2];
          card.dice.push(
            ...outcome.needs.map(({ slot, dice }) => ({
              slot,
              dice: dice.map(({ sides }) => ({ sides, faces: faces(slot, sides) })),
            })),
          );
          outcome = castRules.resolve(card);
        }
        expect(outcome.sections.flatMap(({ rows }) => rows).length, `${id} ${each.key}`).toBeGreaterThan(2);
        expect(held(outcome).includes("maintaining"), `${id} ${each.key}`).toBe(each.upkeep === "maintained");
      }
    }
  });

  test("Shape Change has the book's 12 forms by rank, each with the numbers of its beast", () => {
    const forms = formsOf("shape-change").map((each) => ({ ...each, key: each.key || "hawk" }));
    expect(RANKS.map((wanted) => forms.flatMap(({ key, rank }) => (rank === wanted ? key : [])).join(" "))).toEqual([
      "hawk rabbit cat",
      "dog wolf horse snake",
      "dire-wolf bull crocodile",
      "great-bear",
      "werewolf",
    ]);
    for (const { key, effects } of forms) {
      const { attributes, skills, pace = 6, size, hide = 0, fly = 0 } = bestiary.find(({ id }) => id === key);
      const bonuses = runningBonuses([
        running({ modifiers: effects[0].modifiers.map((each) => ({ when: "", ...each })) }),
      ]);
      const figure = (stat) => bonuses.find((each) => each.stat === stat)?.value ?? 0;
      const dice = ["agility", "strength", "vigor", "fighting", "shooting", "smarts"].map((name) =>
        reshaped(bonuses, name, 6),
      );
      expect([...dice, ...["becomes.pace", "size", "armor", "fly"].map(figure)], key).toEqual([
        attributes.agility,
        attributes.strength,
        Math.max(attributes.vigor, 6),
        skills.fighting ?? 0,
        0,
        6,
        pace,
        size,
        hide,
        fly,
      ]);
    }
  });

  test("the creatures and edges that powers name exist", () => {
    const servants = [...Object.values(ALLIES).flat(), ...Object.values(LESSER_UNDEAD).filter(Boolean)];
    expect(bestiary.map(({ id }) => id)).toEqual(expect.arrayContaining(servants));
    expect(catalogue.features.map(({ id }) => id)).toEqual(expect.arrayContaining(COMBAT_EDGES));
  });

  test("Boost Trait adds to itself, Armour does not, and nothing shrinks past Size −2", () => {
    const twice = (stacks) =>
      runningBonuses([1, 2].map(() => running({ stacks, modifiers: [{ stat: "x", value: 1, when: "" }] })));
    expect(["boost-trait", "armor"].map((key) => twice(formsOf(key)[0].stacks).length)).toEqual([2, 1]);
    expect([resized(0, -3), resized(0, 2), resized(-3, -1)]).toEqual([-2, 2, -3]);
  });
});

describe("upkeep", () => {
  const term = { seconds: 18, period: 6, cost: 1, round: 2 };

  test("three rounds from the second are over in the fifth, and each payment buys one", () => {
    expect([secondsLeft(term, 0, 0, 4), secondsLeft(term, 0, 0, 5), secondsLeft(term, 1, 0, 5)]).toEqual([6, 0, 6]);
  });

  test("it is paid unless the caster lets go, or cannot pay", () => {
    const changes = (paid, chosen = []) => upkeepRules.resolve(record({ paid, ending: ["end"] }, { chosen })).changes;
    const paid = { text: "", changes: ["pay"] };
    expect([changes(paid), changes(paid, ["letGo"]), changes(null)]).toEqual([["pay"], ["end"], ["end"]]);
  });
});

describe("a cast", () => {
  const [armor] = formsOf("armor");
  const backlashes = (dice, chosen = []) => {
    const outcome = castRules.resolve(cast(armor, dice, { ...GIFT, chosen }));
    return [verdicts(outcome).includes("power.miscast"), held(outcome).includes("armored")];
  };

  test("backlash goes by the skill die alone, and leaves a success standing", () => {
    expect(
      [
        [1, 5],
        [1, 2],
        [5, 1],
      ].map((faces) => backlashes({ "trait:0": faces })),
    ).toEqual([
      [true, true],
      [true, false],
      [false, true],
    ]);
  });

  test("a reroll escapes backlash if it works, and never loses a cast that worked", () => {
    const again = (faces) => backlashes({ "trait:0": [1, 5], "trait:1": faces }, ["reroll:1:trait"]);
    expect([again([4, 2]), again([3, 2])]).toEqual([
      [false, true],
      [true, true],
    ]);
  });

  test("a Wizard saves a point for each raise, up to the cost", () => {
    const rebate = { name: "Wizard", each: { type: "amount", path: "spent", delta: -1 } };
    const saved = (modifier) =>
      amounts(
        castRules.resolve(
          cast(
            armor,
            { "trait:0": [5, 2] },
            {
              ...GIFT,
              rebate,
              spent: 2,
              roll: trait({ modifiers: [{ key: "x", value: modifier, scope: "roll", on: true }] }),
            },
          ),
        ),
      );
    expect([0, 4, 12].map(saved)).toEqual([[], [["spent", -1]], [["spent", -2]]]);
  });

  test("Fortune rolls at minus half the cost, rounded down", () => {
    expect([1, 2, 3, 10].map(fortunePenalty)).toEqual([0, -1, -1, -5]);
  });
});

describe("power points", () => {
  const pools = { own: { most: 10, spent: 8, held: 2 }, herbs: { most: 5, spent: 4, held: 0 } };

  test("come back by the hour, or faster with the edges", () => {
    const edges = [[], ["rapid-recharge"], ["rapid-recharge", "improved-rapid-recharge"]];
    expect(edges.map((had) => rechargeTime((key) => had.includes(key)) / 60)).toEqual([60, 30, 15]);
  });

  test("those that a charm holds stay spent, and Herbalism's serve potions alone", () => {
    expect([regained(pools, 3), regained(pools, 24)]).toEqual([
      { own: 3, herbs: 0 },
      { own: 6, herbs: 4 },
    ]);
    expect([shareOf(pools, 3, true), shareOf(pools, 3, false), herbPoints(15)]).toEqual([
      { own: 2, herbs: 1 },
      null,
      7,
    ]);
  });

  test.each([
    [[5, 2], [["system.power.spent", -3]], []],
    [[3, 2], [["system.wounds", 1]], ["shaken"]],
    [[1, 5], [["system.wounds", 1]], ["shaken", "senseless"]],
  ])("Soul Drain on %j", (faces, changed, conditions) => {
    const check = { roll: trait(), points: 3, name: "", img: "", now: 0, wounds: 0, woundLimit: 3, focus: [] };
    const outcome = soulDrainRules.resolve(record(check, { dice: { "trait:0": faces, faint: [4] } }));
    expect([amounts(outcome), held(outcome)]).toEqual([changed, conditions]);
  });

  test("a reroll that succeeds without the 1 stands over a higher total with it", () => {
    const check = { roll: trait(), points: 3, name: "", img: "", now: 0, wounds: 0, woundLimit: 3, focus: [] };
    const dice = { "trait:0": [1, 5], "trait:1": [4, 3], faint: [4] };
    const outcome = soulDrainRules.resolve(record(check, { dice, chosen: ["reroll:1:trait"] }));
    expect(outcome.changes.map(({ delta }) => delta)).toEqual([-3]);
  });
});

describe("learning", () => {
  const edges = (...keys) => keys.map((key) => ({ kind: "edge", keys: [key], chosen: "" }));
  const lucky = (rest) => ({
    ...blankDraft(),
    name: "Monya",
    movement: "black",
    origin: "townsman",
    hindrances: ["thrill-seeking", "mean", "ugly"],
    ...rest,
  });

  test("each Gift starts with the book's number of powers, and New Power adds one", () => {
    const gifts = ["fortune", "witchcraft", "occultism", "new-science"];
    expect(gifts.map((key) => startingPowers(key, { spirit: 6, smarts: 8 }))).toEqual([1, 6, 4, 1]);
    expect(allowanceFor(["occultism", "new-power", "new-power"], 4, "novice").chosen).toBe(6);
  });

  test("Power Points is taken once in each rank", () => {
    expect(["novice", "seasoned"].map((rank) => takenThisRank("power-points", ["power-points"], rank).length)).toEqual([
      1, 0,
    ]);
    expect(takenThisRank("power-points", ["power-points"], "veteran", ["power-points"])).toHaveLength(1);
  });

  test("a Fortune power costs a point a step, and Flame Mastery needs two at d8", () => {
    const draft = (speed) =>
      lucky({
        edges: edges("fortune", "new-power", "flame-mastery"),
        powers: ["bolt", "speed"],
        skills: { "power:Bolt": 8, "power:Speed": speed },
      });
    expect(heroOf(draft(8), catalogue).skills.left).toBe(11);
    expect([6, 8].map((speed) => problemsOf(draft(speed), catalogue).edges.length)).toEqual([1, 0]);
  });

  test("a power too many, or above Novice, is refused", () => {
    const problems = (known) => problemsOf(lucky({ edges: edges("fortune"), powers: known }), catalogue).powers.length;
    expect([["bolt"], ["bolt", "speed"], ["blast"]].map(problems)).toEqual([0, 1, 1]);
  });

  test("random heroes get each Gift, and all the powers that it gives", () => {
    let seed = 7;
    const chance = () => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647;
    for (const movement of ["red", "white", "green", "black"]) {
      const features = catalogue.features.filter(({ kind, id }) => kind !== "movement" || id === movement);
      const drafts = Array.from({ length: 2 }, () =>
        randomDraft("X", { ...catalogue, features }, () => chance() * 0.29, ["a", "b"]),
      );
      for (const draft of drafts) {
        const { character } = heroOf(draft, catalogue);
        expect([giftAmong(character.features)?.movement, draft.powers.length]).toEqual([
          movement,
          startingAllowance(character).chosen,
        ]);
      }
    }
  });
});
