import { describe, expect, test } from "vitest";
import { contest, contestOdds } from "../../src/games/savage/rules/contest.ts";
import { harm } from "../../src/games/savage/rules/harm.ts";
import { cannotFail, isLifeless, natureBonuses } from "../../src/games/savage/rules/natures.ts";
import { judge, traitRoll } from "../../src/games/savage/rules/trait-roll.ts";
import { withRating } from "../../src/games/savage/rules/traits.ts";
import { flat, party, record, trait, victim } from "./support.ts";

const blow = (damage, rest = {}) => ({ damage, ap: 0, heavy: false, nonlethal: false, ...rest });
const hurt = (sufferer, dealt) => harm(record({}), party("foe"), victim(sufferer), dealt);
const bonuses = (natures) => Object.fromEntries(natureBonuses(natures).map(({ stat, value }) => [stat, value]));

test("the undead are tougher, and they and constructs recover better and ignore wounds", () => {
  expect(bonuses(["undead", "construct"])).toMatchObject({ toughness: 2, "for.recovery": 2 });
  expect(bonuses(["construct"]).toughness).toBeUndefined();
  expect(bonuses(["construct"]).woundsIgnored).toBeGreaterThanOrEqual(3);
  expect(bonuses(["hardy"])).toEqual({});
  expect([isLifeless(["undead"]), isLifeless(["construct"]), isLifeless(["hardy"])]).toEqual([true, true, false]);
});

test("a second Shaken does not wound the hardy, and a raise still does", () => {
  expect(hurt({ shaken: true }, blow(9)).taken.wounds).toBe(1);
  expect(hurt({ shaken: true, hardy: true }, blow(9)).taken.wounds).toBe(0);
  expect(hurt({ shaken: true, hardy: true }, blow(10)).taken.wounds).toBe(1);
});

test("only magic harms the ethereal", () => {
  expect(hurt({ ethereal: true }, blow(30, { heavy: true })).changes).toEqual([]);
  expect(hurt({ ethereal: true }, blow(10, { magic: true })).taken.wounds).toBe(1);
});

test("a victim reacts to each harm, and to its fall only once", () => {
  const reactions = { harmed: [{ kind: "harmed" }], felled: [{ kind: "felled" }] };
  const kinds = (sufferer, dealt) => hurt({ reactions, ...sufferer }, dealt).followUps?.map(({ kind }) => kind) ?? [];
  expect(kinds({}, blow(5))).toEqual([]);
  expect(kinds({}, blow(6))).toEqual(["harmed"]);
  expect(kinds({}, blow(10))).toEqual(["harmed", "felled"]);
  expect(kinds({}, blow(10, { nonlethal: true }))).toEqual(["harmed"]);
  expect(kinds({ wounds: 1 }, blow(10))).toEqual(["harmed"]);
});

describe("the mindless", () => {
  const check = trait({ certain: true, modifiers: [flat(-6)] });

  test("pass Smarts and Spirit, and nothing else", () => {
    expect(["smarts", "spirit", "vigor", "notice"].map((key) => cannotFail(["mindless"], key))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("roll no dice for it", () => {
    const roll = traitRoll(record({}), { name: "trait", check, by: "hero" });
    expect(roll.needs).toEqual([]);
    expect(judge(roll, check.modifiers, 15)).toMatchObject({ success: true, raises: 0 });
  });

  test("never lose an opposed roll of it", () => {
    const card = record({}, { dice: { "trait:0": [[8, 8, 7], 1] }, chosen: ["resist:foe"] });
    const defenders = [{ party: party("foe"), checks: [check] }];
    expect(contest(card, trait(), defenders).bouts[0]).toMatchObject({ decided: true, won: false });
    expect(contestOdds(card, trait(), defenders)[0].chances[0].chance).toBe(0);
  });
});

test("a limb's own skill replaces the die and its bonus, and keeps other modifiers", () => {
  const own = trait({ sides: 12, modifiers: [flat(2, { key: "die" }), flat(-1, { key: "wounds" })] });
  expect(withRating(own, 8)).toMatchObject({ sides: 8, modifiers: [{ key: "wounds" }] });
});
