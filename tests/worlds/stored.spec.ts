/** Every world that a released format has stored still opens whole, and can be played on. */
import { expect, test } from "@playwright/test";
import { CURRENT_FORMAT, MIGRATIONS } from "../../src/core/migrations/history.ts";
import { GAMES, HARM, harmOfFirstBlow } from "../support/adventure-page.ts";
import { cards, tool } from "../support/system-page.ts";
import { TablePage } from "../support/table-page.ts";
import { builtPictures, modelFields, narrowed, promisedFields, promisedPictures } from "./promised.ts";
import { documentsIn, openStored, readFixture, storedFormats, systemsIn } from "./stored.ts";

/** Runs in the page. Gives the names of those whose sheet has a hole in it: each actor, and an item of each subtype. */
async function brokenSheets() {
  const unlinked = canvas.scene.tokens.filter((token) => !token.actorLink && token.actor.effects.size > 0);
  const actors = [...game.actors, ...unlinked.map((token) => token.actor)];
  const items = new Map(
    [...actors.flatMap((actor) => actor.items.contents), ...game.items].map((item) => [item.type, item]),
  );
  const broken = [];
  for (const document of [...actors, ...items.values()]) {
    const sheet = await document.sheet.render({ force: true });
    if (/FK\.|undefined|NaN|\{\w+\}/.test(sheet.element.textContent)) broken.push(document.name);
    await sheet.close({ animate: false });
  }
  return broken;
}

test("every picture that a stored world may name is still there", () => {
  const [promised, built] = [storedFormats().flatMap(promisedPictures), new Set(builtPictures())];
  expect(promised).toContain("icons/rolling-dices.svg");
  expect(promised.filter((path) => !built.has(path))).toEqual([]);
});

for (const format of new Set([...storedFormats(), CURRENT_FORMAT])) {
  for (const [index, key] of GAMES.entries()) {
    const generation = index % 2 === 0 ? 13 : 14;

    test(`a world of ${key} in format ${format} opens whole on v${generation}`, async ({ browser }) => {
      const files = readFixture(format, key);
      const table = await openStored(files, { system: "dist", generation });
      const gm = new TablePage(await table.join(browser));
      await gm.page.waitForFunction((now) => game.settings.get("four-kingdoms", "dataFormat") === now, CURRENT_FORMAT);

      if (format === CURRENT_FORMAT && index === 0) {
        const promised = promisedFields(format);
        expect(Object.keys(promised)).toContain("Actor.zhitaHero");
        expect(narrowed(await gm.page.evaluate(modelFields), promised), "These need a new format").toEqual([]);
      }

      const stored = systemsIn(files);
      for (const migration of MIGRATIONS)
        for (const { name, type, system } of stored) migration[name]?.[type]?.(system);
      // A document that Foundry sets aside as invalid is missing here.
      const loaded = await gm.page.evaluate(
        (uuids) => uuids.map((uuid) => fromUuidSync(uuid)?.toObject().system),
        stored.map(({ uuid }) => uuid),
      );
      for (const [at, { uuid, system }] of stored.entries()) expect(loaded[at], uuid).toMatchObject(system);
      expect(
        await gm.page.evaluate(() => {
          const { overrides, _source } = game.users.getName("player").character;
          const changed = Object.entries(foundry.utils.flattenObject(overrides));
          return {
            blessing: changed.map(([path, value]) => value - foundry.utils.getProperty(_source, path)),
            fighters: game.combat.started && game.combat.combatants.filter(({ actor }) => actor).length,
          };
        }),
      ).toEqual({ blessing: [1], fighters: documentsIn(files, "combats")[0].combatants.length });

      await expect(gm.page.locator("img.map-ground")).toHaveAttribute("src", new RegExp(`${key}\\.svg$`));
      expect(await gm.page.evaluate(brokenSheets)).toEqual([]);
      const messages = documentsIn(files, "messages");
      await expect(cards(gm)).toHaveCount(messages.length);
      await expect(cards(gm).filter({ hasText: /FK\.|undefined|cannot be read/ })).toHaveCount(0);

      await gm.closeWindows();
      expect(await harmOfFirstBlow(gm, key)).toMatchObject(HARM[key].after);
      const blow = messages.find(({ system }) => JSON.stringify(system).includes(".attack"));
      await tool(gm.page.locator(`#chat [data-message-id="${blow._id}"]`), "undo").click();
      await expect.poll(() => harmOfFirstBlow(gm, key)).toMatchObject(HARM[key].before);
      expect(table.errors).toEqual([]);
      await table.close();
    });
  }
}
