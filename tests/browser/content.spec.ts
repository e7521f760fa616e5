/** Proves the packs against the real data models and sheets. */
import { expect } from "@playwright/test";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { cards } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

const { packs } = contentOf(readSources(), {});

/** A second GM, who reads the Russian packs. An English item differs only in its texts, and is not drawn again. */
let russian;
test.afterAll(() => russian?.page.context().close());

for (const { manifest, documents } of packs) {
  test(`every entry of ${manifest.name} loads unchanged`, async ({ world }) => {
    const user = manifest.name.endsWith("-ru") ? (russian ??= await world.join({ user: "gm2", lang: "ru" })) : world.gm;
    const json = await user.page.evaluate(async (name) => {
      const entries = await game.packs.get(`four-kingdoms.${name}`).getDocuments();
      const pictures = new Set(entries.flatMap((entry) => [entry, ...(entry.items ?? [])]).map(({ img }) => img));
      await Promise.all([...pictures].filter(Boolean).map((img) => fetch(img)));
      const broken = [];
      for (const entry of entries.filter((each) => name.endsWith("-ru") || each.documentName !== "Item")) {
        const sheet = await entry.sheet.render({ force: true });
        if (/FK\.|undefined|\{\w+\}|@UUID/.test(sheet.element.textContent) || sheet.element.querySelector(".broken"))
          broken.push(entry.name);
        await sheet.close({ animate: false });
      }
      // Playwright takes far longer to pass so much as objects.
      return JSON.stringify({
        broken,
        sources: Object.fromEntries(entries.map((entry) => [entry.id, entry.toObject()])),
      });
    }, manifest.name);
    const loaded = JSON.parse(json);

    expect(loaded.broken).toEqual([]);
    const entries = documents.filter((document) => !document._key.startsWith("!folders"));
    expect(Object.keys(loaded.sources)).toHaveLength(entries.length);
    for (const { _id, name, system, items = [], results, pages } of entries) {
      expect(loaded.sources[_id], name).toMatchObject(system ? { name, system } : { name });
      for (const { _id: id, text } of pages ?? [])
        expect(loaded.sources[_id].pages.find((each) => each._id === id)).toMatchObject({ text });
      for (const { _id: id, range, flags } of results ?? [])
        expect(loaded.sources[_id].results.find((each) => each._id === id)).toMatchObject({ range, flags });
      for (const item of items)
        expect(loaded.sources[_id].items.find((each) => each._id === item._id)).toMatchObject({ system: item.system });
    }
  });
}

test("every attack and ability of every creature rolls", async ({ world }) => {
  const { gm } = world;
  const { unarmed, rolled } = await gm.page.evaluate(async () => {
    const entries = await game.packs.get("four-kingdoms.zhita-bestiary-en").getDocuments();
    const result = { unarmed: [], rolled: 0 };
    for (const actor of await Actor.createDocuments(entries.map((entry) => game.actors.fromCompendium(entry)))) {
      const sheet = await actor.sheet.render({ force: true });
      const buttons = sheet.element.querySelectorAll(
        ".tab.active .fk-roll:is([data-kind='savage.attack'], [data-kind='zhita.ability'])",
      );
      if (buttons.length === 0) result.unarmed.push(actor.system.key);
      for (const button of buttons) button.click();
      result.rolled += buttons.length;
      await sheet.close({ animate: false });
    }
    return result;
  });
  expect(unarmed).toEqual(["ship"]);
  await expect(cards(gm)).toHaveCount(rolled);
  await world.settled();
  await expect(gm.page.locator("#chat")).not.toContainText(/Not applied|cannot be read/);
});
