import { expect } from "@playwright/test";
import { test as amake } from "../support/amake-world.ts";
import { drawWithData, prepareSweep, typeIntoEveryField } from "../support/bad-input.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { test as oldschool } from "../support/oldschool-world.ts";
import { test as zhita } from "../support/zhita-world.ts";

for (const [game, test] of Object.entries({ zhita, odessa, oldschool, amake })) {
  test(`${game}: every field of every sheet refuses what it cannot hold, and no stored value breaks a sheet`, async ({ world }) => {
    const { page } = world.gm;
    await world.playersLeave();
    await prepareSweep(page);
    const { problems, fields } = await typeIntoEveryField(page);
    expect.soft(problems).toEqual([]);
    expect(fields).toBeGreaterThan(40);
    for (const data of ["min", "max", "broken"] as const) expect.soft(await drawWithData(page, data), data).toEqual([]);
  });
}
