/** `npm run worlds` plays each starter adventure for a moment, and keeps the world as the current format's fixture. */
import { existsSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { CURRENT_FORMAT } from "../../src/core/migrations/history.ts";
import { FIRST_BLOW, GAMES, HARM, beginAdventure, harmOfFirstBlow, startFight } from "../support/adventure-page.ts";
import { strikeFirstBlow } from "../support/adventure-page.ts";
import { TablePage, freeDice } from "../support/table-page.ts";
import { openTable } from "../support/table.ts";
import { modelFields, narrowed, promisedFields, writePromises } from "./promised.ts";
import { filesOfWorld, fixturePath, writeFixture } from "./stored.ts";

const BLESSED = { zhita: "adjust.parry", odessa: "adjust.parry", oldschool: "abilities.int", amake: "attributes.wits" };

/** Runs in the GM's page: what a GM does by hand between blows. */
async function tinker([foeKey, blessed]: string[]) {
  const hero = game.users.getName("player").character;
  await hero.createEmbeddedDocuments("ActiveEffect", [
    { name: "Blessing", changes: [{ key: `system.${blessed}`, mode: 2, value: "1" }] },
  ]);
  const gear = hero.items.find(({ system }) => system.carry);
  await Item.create({ type: gear.type, name: `Д'Арк "2.5" <b>&`, system: { description: "<p>Homebrew</p>" } });
  const foe = canvas.scene.tokens.find(({ actor }) => actor.system.key === foeKey).actor;
  await foe.createEmbeddedDocuments("Item", [gear.toObject()]);
  await foe.update({ "system.description": "<p>This token's own note</p>" });
}

const isSettled = () =>
  game.messages.contents.every(({ type, system }) => type !== "request" && system.stage === "settled");

for (const [index, key] of GAMES.entries()) {
  test(`records ${key} in format ${CURRENT_FORMAT}`, async ({ browser }) => {
    test.skip(existsSync(fixturePath(CURRENT_FORMAT, key)), "A released format's worlds are never recorded again");
    // The oldest generation, as a world opens in a later one and never in an earlier.
    const table = await openTable({ system: "dist", generation: 13 });
    const gm = new TablePage(await table.join(browser, { lang: index % 2 === 0 ? "en" : "ru" }));
    await beginAdventure(gm, key);
    const player = new TablePage(await table.join(browser, { user: "player" }));
    await strikeFirstBlow(gm, player, key);
    await expect.poll(() => harmOfFirstBlow(gm, key)).toMatchObject(HARM[key].after);
    await freeDice(gm.page);
    if (key !== "oldschool") await startFight(gm);
    await gm.page.evaluate(tinker, [FIRST_BLOW[key].foe, BLESSED[key]]);
    await gm.page.waitForFunction(isSettled);
    // A fight's upkeep follows later, and a world caught before it would be written to as it opens.
    let before = "";
    const isAtRest = () => before === (before = JSON.stringify(filesOfWorld(table.world)));
    await expect.poll(isAtRest, { intervals: [1000] }).toBe(true);
    expect(table.errors).toEqual([]);
    writeFixture(CURRENT_FORMAT, key, filesOfWorld(table.world));
    await table.close();
  });
}

test(`records the fields and pictures of format ${CURRENT_FORMAT}`, async ({ browser }) => {
  const table = await openTable({ system: "dist", generation: 13 });
  const fields = await (await table.join(browser)).evaluate(modelFields);
  await table.close();
  expect(narrowed(fields, promisedFields(CURRENT_FORMAT)), "These need a new format").toEqual([]);
  writePromises(CURRENT_FORMAT, fields);
});
