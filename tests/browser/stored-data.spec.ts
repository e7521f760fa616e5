/** What is stored must not depend on a name, a place in a list, or the language of whoever wrote it. */
import { expect } from "@playwright/test";
import { faces, injuries } from "../support/health-page.ts";
import { test } from "../support/zhita-world.ts";

test("each homebrew item gets a key of its own, which a hero's copy keeps through a rename", async ({ world }) => {
  const hero = await world.hero();
  const keys = await world.gm.page.evaluate(async (uuid) => {
    const make = (name) => Item.create({ name, type: "zhitaFeature" });
    const [first, second] = [await make("Чутьё"), await make("Хватка")];
    const twin = await Item.create(first.toObject());
    const [copy] = await fromUuidSync(uuid).createEmbeddedDocuments("Item", [first.toObject()]);
    await first.update({ name: "Нюх" });
    return [first, second, twin, copy].map(({ system }) => system.key);
  }, hero.actor);
  expect(new Set(keys.slice(0, 3)).size).toBe(3);
  for (const key of keys) expect(key).toMatch(/^homebrew-\w{16}$/);
  expect(keys[3]).toBe(keys[0]);
});

test("a skill of one's own keeps its key when the one above it is deleted", async ({ world }) => {
  const hero = await world.hero();
  const sheet = await world.sheet(world.player, hero);
  const keys = () =>
    world.player.page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .system.skillTraits()
          .flatMap(({ key }) => (key.startsWith("custom.") ? key : [])),
      hero.actor,
    );
  await sheet.locator("[data-action=toggleMode]").click();
  const rows = sheet.locator('[data-list="system.customSkills"][data-remove]');
  for (const count of [1, 2]) {
    await sheet.locator('[data-list="system.customSkills"]:not([data-remove])').click();
    await expect(rows).toHaveCount(count);
  }
  const [, second] = await keys();
  await rows.first().click();
  await expect.poll(keys).toEqual([second]);
});

test("an advance follows the field of Knowledge or the power that it raised through a rename", async ({ world }) => {
  const advances = ["field:Herbs", "field:Stars", "power:Bolt"].map((key) => ({ kind: "newSkill", keys: [key] }));
  const customSkills = ["Herbs", "Stars"].map((name) => ({ id: name, name }));
  const hero = await world.hero({ system: { advances, customSkills } });
  await world.player.page.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    const [power] = await actor.createEmbeddedDocuments("Item", [{ type: "zhitaPower", name: "Bolt" }]);
    await actor.update({ "system.customSkills": actor.system.customSkills.with(0, { id: "Herbs", name: " Травы " }) });
    await power.update({ name: "Молния" });
  }, hero.actor);
  const keys = () =>
    world.gm.page.evaluate((uuid) => fromUuidSync(uuid).system.advances.flatMap((each) => each.keys), hero.actor);
  await expect.poll(keys).toEqual(["field:Травы", "field:Stars", "power:Молния"]);
});

test("an injury is named in the language of the packs, though the GM plays in another", async ({ world }) => {
  const hero = await world.hero({ system: { wounds: 4 } });
  await world.gmLeaves();
  world.gm = await world.join({ user: "gm", lang: "ru" });
  const sheet = await world.sheet(world.gm, hero);
  // Vigor 5 − 3 fails; 7 is the torso, and 1 its Agility.
  await world.click(world.gm, sheet.locator('[data-kind="savage.incapacitation"]'), faces("5/6 2/6 3/6 4/6 1/6"));
  expect(await injuries(world, hero)).toEqual(["Broken bones (for good)"]);
  await world.gmLeaves();
});
