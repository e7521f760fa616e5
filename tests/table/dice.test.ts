import { afterEach, describe, expect, it } from "vitest";
import { dice, diceConfig, Roll } from "../../table/client/dice/index.ts";

const { randomUniform } = diceConfig;

/** Rolls `formula` with exactly these faces, each given with its number of sides. */
async function rolled(formula: string, ...faces: [face: number, sides: number][]) {
  diceConfig.randomUniform = () => {
    const [face, sides] = faces.shift() ?? expect.unreachable("too many dice were drawn");
    return 1 - (face - 0.5) / sides;
  };
  const roll = await new Roll(formula).evaluate();
  expect(faces).toEqual([]);
  return roll;
}

const stored = (roll: Roll) => JSON.parse(JSON.stringify(roll));

afterEach(() => {
  diceConfig.randomUniform = randomUniform;
  diceConfig.rolls = [Roll];
});

describe("formulas", () => {
  it.each([
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["10 - 4 - 3", 3],
    ["7 / 2", 3.5],
    ["5 + -2", 3],
    ["5 - -2", 7],
    ["-(1 + 2) * 2", -6],
    ["max(1, floor(7 / 2))", 3],
    ["", 0],
  ])("works out %j", (formula, total) => {
    expect(new Roll(formula).evaluateSync().total).toBe(total);
  });

  it("tidies the formula and keeps flavor", () => {
    const roll = new Roll("d6x[wild die]+ -2");
    expect(roll.formula).toBe("1d6x[wild die] - 2");
    expect(roll.dice[0]?.flavor).toBe("wild die");
  });

  it("fills in data, and 0 for what is missing", () => {
    expect(new Roll("@a.b + @gone", { a: { b: 4 } }).formula).toBe("4 + 0");
  });

  it.each(["1d6 +", "sword", "1d6 2", "{1d6", "1d6r1", "(1, 2)", "1 / 0"])("refuses %j", (formula) => {
    expect(Roll.validate(formula)).toBe(false);
  });
});

describe("chance", () => {
  it("rolls high on a small draw", async () => {
    diceConfig.randomUniform = () => 0;
    expect((await new Roll("1d20").evaluate()).total).toBe(20);
  });

  it("draws a term's dice, then its explosions, then the next term", async () => {
    const roll = await rolled("2d6x + 1d4", [6, 6], [2, 6], [6, 6], [1, 6], [3, 4]);
    expect(roll.dice.map((die) => die.values)).toEqual([[6, 2, 6, 1], [3]]);
    expect(roll.total).toBe(18);
  });

  it("explodes only once with xo", async () => {
    expect((await rolled("1d6xo", [6, 6], [6, 6])).total).toBe(12);
  });

  it("keeps one die with kh, and one whole chain in a pool", async () => {
    expect((await rolled("2d6xkh", [6, 6], [5, 6], [3, 6])).total).toBe(6);
    expect((await rolled("{1d6x,1d8x}kh", [6, 6], [3, 6], [7, 8])).total).toBe(9);
    expect((await rolled("2d20kl", [15, 20], [4, 20])).total).toBe(4);
  });

  it("stops an endless explosion", async () => {
    await expect(new Roll("1d1x").evaluate()).rejects.toThrow(/without end/);
  });
});

describe("evaluation", () => {
  it("has no total before, and is final after", async () => {
    const roll = new Roll("1d6");
    expect(roll.total).toBeUndefined();
    await roll.evaluate();
    await expect(roll.evaluate()).rejects.toThrow(/already evaluated/);
    expect(await roll.reroll()).not.toBe(roll);
  });

  it("rolls no real dice synchronously", () => {
    expect(() => new Roll("(1d6)").evaluateSync()).toThrow(/synchronously/);
    expect(new Roll("2d6x").evaluateSync({ maximize: true }).total).toBe(12);
    expect(new Roll("2d6").evaluateSync({ minimize: true }).total).toBe(2);
    expect(new Roll("2d6 + 1").evaluateSync({ strict: false }).total).toBe(1);
  });

  it("pools evaluated rolls without rolling again, and refuses a mix", async () => {
    const roll = await rolled("1d20", [7, 20]);
    expect(Roll.fromTerms([dice.terms.PoolTerm.fromRolls([roll])]).total).toBe(7);
    expect(() => dice.terms.PoolTerm.fromRolls([roll, new Roll("1d6")])).toThrow(/all evaluated/);
  });
});

describe("storage", () => {
  it("restores every face", async () => {
    const roll = await rolled("{1d6x[a],1d8}kh + (1d4 * 2)", [6, 6], [1, 6], [2, 8], [3, 4]);
    const copy = Roll.fromData(stored(roll));
    expect(copy.total).toBe(13);
    expect(stored(copy)).toEqual(stored(roll));
  });

  it("keeps options, loses data, and needs the class registered by name", async () => {
    class TraitRoll extends Roll {}
    const data = stored(await new TraitRoll("@a", { a: 1 }, { trait: "Fighting" }).evaluate());
    expect(() => Roll.fromData(data)).toThrow(/TraitRoll/);
    diceConfig.rolls.push(TraitRoll);
    const copy = Roll.fromData(data);
    expect(copy).toBeInstanceOf(TraitRoll);
    expect([copy.options, copy.data]).toEqual([{ trait: "Fighting" }, {}]);
  });

  it("escapes flavor and hides a private roll", async () => {
    const roll = await rolled("1d20[<b>]", [17, 20]);
    expect(await roll.render()).not.toContain("<b>");
    expect(await roll.render({ isPrivate: true })).not.toMatch(/17|1d20/);
  });
});
