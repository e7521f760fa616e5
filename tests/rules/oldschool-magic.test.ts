import { describe, expect, test } from "vitest";
import { readFormula } from "../../src/core/rules/typed.ts";
import { NO_DEED } from "../../src/games/oldschool/rules/attempt.ts";
import { effectOf, lastingIn } from "../../src/games/oldschool/rules/effect.ts";
import { bleedingRules } from "../../src/games/oldschool/rules/peril.ts";
import { castingRules, surgesBy } from "../../src/games/oldschool/rules/spell.ts";
import { surgeRules } from "../../src/games/oldschool/rules/surge.ts";
import { HERO, card, conditionsIn, harmIn, victim } from "./oldschool-support.ts";
import { flat, verdicts } from "./support.ts";

const mark = (uuid, difficulty, rest = {}) => ({ victim: victim({ uuid, ...rest }), difficulty, won: NO_DEED });

/** With a spell roll of +2. */
function cast(effect, marks, dice, check = {}) {
  const attempt = {
    by: HERO,
    roll: { label: "", modifiers: [flat(2)] },
    difficulty: null,
    always: NO_DEED,
    won: NO_DEED,
  };
  const casting = {
    ...attempt,
    effect: effectOf(effect),
    concentration: null,
    progress: null,
    surges: false,
    area: null,
    ...check,
  };
  return castingRules.resolve(card(casting, marks, { dice }));
}
const fire = { damage: readFormula("2d6"), damageType: "fire" };
const heal = { healing: readFormula("d4"), once: "osHealed" };

describe("a spell", () => {
  test("rolls once, and takes hold of each whose defence it meets", () => {
    const outcome = cast(fire, [mark("slow", 12), mark("quick", 13)], { roll: [10], damage: [3, 4] });
    expect([harmIn(outcome, "slow"), harmIn(outcome, "quick")]).toEqual([7, 0]);
  });

  test("lasts its rounds after the one it is cast in", () => {
    const { changes } = cast({ condition: "osRestrained", rounds: 1, now: 4 }, [mark("foe", 10)], { roll: [10] });
    expect(lastingIn(changes[0]).ends).toBe(5);
  });

  test("heals once, no more than was lost, and stops bleeding", () => {
    const staunched = { type: "lift", uuid: "foe" };
    const healing = (rest) => cast(heal, [mark("foe", 0, { lost: 2, ...rest })], { healing: [4] }, { roll: null });
    expect([harmIn(healing({})), conditionsIn(healing({}))]).toEqual([-2, ["osHealed"]]);
    expect(healing({ staunched }).changes).toContain(staunched);
    expect([healing({ helped: ["osHealed"] }).changes, healing({ dead: true }).changes]).toEqual([[], []]);
  });

  test("kills by draining a score to nothing", () => {
    const outcome = cast({ ...fire, drains: "will" }, [mark("foe", 10)], { roll: [10], damage: [6, 6] });
    expect([outcome.changes[0].delta, verdicts(outcome).at(-1)]).toEqual([10, "oldschool.harm.dead"]);
  });

  test.each([
    [10, 7, 0],
    [10, 8, 7],
    [15, 12, 0],
    [15, 13, 7],
  ])("against a concentration of %i, on a %i, deals %i", (target, face, damage) => {
    const concentration = { label: "", modifiers: [flat(2)], target };
    expect(
      harmIn(cast(fire, [mark("foe", 10)], { concentration: [face], roll: [10], damage: [3, 4] }, { concentration })),
    ).toBe(damage);
  });

  test("does nothing but progress before its last round", () => {
    const progress = { done: 1, of: 2, change: { type: "hold", condition: "osCasting" } };
    const outcome = cast(fire, [mark("foe", 10)], {}, { progress, surges: true });
    expect([outcome.needs, outcome.changes, outcome.sections[0].followUps]).toEqual([[], [progress.change], []]);
  });
});

describe("wild magic", () => {
  test("comes about once in six casts, and can be turned off", () => {
    const cards = Array.from({ length: 3000 }, (_, index) => `card${index}`);
    expect(cards.filter((id) => surgesBy(id, 6)).length / cards.length).toBeCloseTo(1 / 6, 1);
    expect(cards.some((id) => surgesBy(id, 0))).toBe(false);
  });

  test("follows the spell roll to its table", () => {
    const table = (face, check = {}) =>
      cast({}, [mark("foe", 12)], { roll: [face] }, { surges: true, ...check }).sections[0].followUps[0].subject;
    expect([table(10), table(9), table(9, { roll: null })]).toEqual(["boons", "mishaps", ""]);
  });

  test("never kills, and a row with broken data is only words", () => {
    const surge = (data) => {
      const mishaps = { name: "t", dice: [20], bonus: 0, rows: [{ from: 1, to: 20, name: "row", text: "", data }] };
      const check = {
        tables: { mishaps },
        table: "mishaps",
        spellRoll: [],
        caster: victim({ points: 3 }),
        now: 0,
        mark: {},
      };
      return surgeRules.resolve(card(check, [], { dice: { table: [11], damage: [4] } }));
    };
    expect(harmIn(surge({ damage: "d4" }))).toBe(2);
    expect(surge({ damage: "lots" }).changes).toEqual([]);
  });
});

test.each([
  [9, false],
  [10, true],
])("bleeding costs a point before the save; on a %i it stops: %s", (face, stops) => {
  const staunched = { type: "lift", uuid: "foe" };
  const outcome = bleedingRules.resolve(
    card({ victim: victim({ staunched }), target: 10 }, [], { dice: { "save:foe": [face] } }),
  );
  expect([harmIn(outcome), outcome.changes.includes(staunched)]).toEqual([1, stops]);
});
