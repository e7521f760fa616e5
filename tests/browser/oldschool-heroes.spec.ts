/** Making a hero, and all that happens to one outside the round. */
import { expect } from "@playwright/test";
import { addBlank } from "../support/browser-page.ts";
import { d20, test } from "../support/oldschool-world.ts";
import { cards, lastCard, offer, shoot, stat, submit, tool, verdicts } from "../support/system-page.ts";
import { TablePage, freeDice, loadDice } from "../support/table-page.ts";
import { openTable, untilReady } from "../support/table.ts";

test("a hero is created by clicking, and taken to level 12", async ({ world }) => {
  const { gm, player } = world;
  const { page } = player;
  const pick = async (...ids: string[]) => {
    for (const id of ids) await page.locator(`[data-pick="${id}"]`).click();
  };
  const next = async () => {
    const step = page.locator(".fk-creation [aria-current]");
    const before = await step.textContent();
    await page.locator(".fk-creation-footer .fk-primary").click();
    await expect(step).not.toHaveText(before);
  };
  await player.pressTool("createHero");
  await page.locator("[data-pick=name]").fill("Ilya <i>");
  await next();
  // 14, 12, 14, 10, 9 and 8; then Strength and Intellect trade places.
  await loadDice(
    page,
    [6, 4, 4, 4, 4, 4, 5, 5, 4, 4, 3, 3, 3, 3, 3, 3, 3, 2].map((face) => [face, 6]),
  );
  await pick("roll");
  await expect(page.locator("[data-number=str] strong")).toHaveText("14 (+2)");
  expect(await freeDice(page)).toBe(0);
  await pick("score.int.0");
  await expect(page.locator("[data-number=str] strong")).toHaveText("10 (+0)");
  for (const ids of [
    ["background.librarian"],
    ["skill.stealth", "skill.persuasion"],
    ["feat.loyal-companion", "companion.dog"],
    ["kit.preacher"],
    ["arms0.mace", "arms1.wooden-shield", "armor.bone"],
    ["spell.heal", "spell.ward", "spell.fright", "spell.light"],
    [],
  ]) {
    await next();
    await pick(...ids);
  }
  await shoot(player, "oldschool-summary");
  await page.locator("[data-action=finish]").click();
  const sheet = page.locator(".os-sheet");
  await expect(sheet.locator(".fk-name")).toHaveText("Ilya <i>");
  await expect(stat(sheet, "hp")).toHaveText("6");
  await expect(stat(sheet, "ac")).toHaveText("14");
  await expect(sheet.locator(".os-spells .fk-roll")).toHaveCount(3);
  await expect(sheet.locator("[data-action=grow]")).toHaveCount(0);

  const hero = await page.evaluate(() => ({ actor: game.user.character.uuid }));
  const gmSheet = await world.sheet(gm, hero, "feats");
  const feats = {
    3: ["improved-hit-die"],
    5: ["weapon-specialisation", "mace"],
    7: ["improved-hit-die"],
    9: ["familiar"],
    11: ["good-memory"],
  };
  for (let level = 2; level <= 12; level += 1) {
    await gmSheet.locator("[data-action=award]").click();
    const rise = sheet.locator("[data-action=grow]", { hasText: `Take level ${level}` });
    const [feat, chosen] = feats[level] ?? [];
    await loadDice(page, [[3, level < 3 ? 4 : level < 7 ? 6 : 8]]);
    await rise.click();
    if (feat) {
      if (level === 9) await expect(page.locator('[data-pick="feat.improved-hit-die"]')).toContainText("taken already");
      if (level === 3) await shoot(player, "oldschool-feat");
      await pick(`feat.${feat}`, ...(chosen ? [`chosen.${chosen}`] : []));
      await page.locator(".os-picker [data-action=confirm]").click();
    }
    await expect(sheet.locator(".fk-subtitle")).toContainText(`Level ${level}`);
    expect(await freeDice(page)).toBe(0);
  }
  await world.settled();
  await expect(gmSheet.locator("[data-action=award]")).toHaveCount(0);
  // 4 and eleven 3s, with +2 for each level.
  await expect(stat(sheet, "hp")).toHaveText("61");
  await expect(sheet.locator(".os-attack", { hasText: "Hammer or Mace" })).toContainText("+2 · d8");
  await sheet.locator("a[data-tab=feats]").click();
  await expect(sheet.locator(".os-dice .fk-label")).toHaveText(
    [4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 8, 8].map((sides, index) => `${index + 1} · d${sides}`),
  );
  await expect(sheet.locator(".os-features > li")).toHaveCount(6);
  await expect(sheet.locator("[data-action=openAnimal]")).toHaveText("Dog (Ilya <i>)");
  await sheet.locator("[data-action=chooseAnimal]").click();
  await page.locator("[data-path=key]").selectOption("raven");
  await submit(player).click();
  await expect(sheet.locator("[data-action=openAnimal]")).toHaveText("Raven (Ilya <i>)");
  await shoot(player, "oldschool-level-12");
  await sheet.locator("a[data-tab=magic]").click();
  await expect(sheet.locator("[data-sum=slots]")).toHaveText("Spell slots: 3 / 5");
  await expect(sheet.locator(".os-spellbook > li", { hasText: "Familiar's Senses" })).toContainText("Its own slot");

  await world.update(hero.actor, { "system.abilities.con": 8 });
  await expect(stat(sheet, "hp")).toHaveText("25");
  await gm.closeWindows();
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(sheet.locator("[data-action=grow]")).toHaveText("Take level 12");

  await gm.dragFromPack("oldschool-bestiary-en", "Troll", [3, 3]);
  await expect.poll(() => gm.page.evaluate(() => canvas.scene.tokens.contents[0]?.actor.system.scaledTo)).toBe(11);
  expect(await gm.page.evaluate(() => canvas.scene.tokens.contents[0].actor.system.hp.max)).toBe(138);
});

test("karma has both its ends, and a hero falls, is tended and rests", async ({ world }) => {
  const { gm, player, player2 } = world;
  const warrior = await world.warrior();
  const mage = await world.mage({ at: [3, 2], items: { "first-aid-kit": {} } });
  const befall = async (values: Record<string, string>, faces = []) => {
    await world.target(gm, warrior);
    await gm.pressTool("oldschoolHazard");
    for (const [path, value] of Object.entries(values)) {
      const control = gm.page.locator(`.fk-dialog [data-path=${path}]`);
      await (path === "damage" ? control.fill(value) : control.selectOption(value));
    }
    await world.click(gm, submit(gm), faces);
  };
  await befall({ damage: "2к6", save: "ref" }, [d20(9), [4, 6], [4, 6]]);
  expect(await world.state(warrior)).toEqual({ hp: -2, statuses: ["osUnconscious"] });
  await world.target(player2, warrior);
  const healer = await world.sheet(player2, mage);
  const heal = healer.locator(".os-spells .fk-roll", { hasText: "Heal" });
  await world.click(player2, heal, [[2, 4]]);
  await world.click(player2, heal, [[4, 4]]);
  await expect(verdicts(lastCard(player))).toHaveText("This has helped once already");
  await world.click(player2, healer.locator('.tab.active [data-kind="oldschool.firstAid"]'), [d20(8), [1, 4]]);
  expect(await world.state(warrior)).toEqual({ hp: 1, statuses: [] });
  await gm.pressTool("fourKingdomsParty");
  await gm.page.locator(".fk-party-window [data-key=rest]").click();
  await gm.page.getByLabel("Move the world clock").uncheck();
  await world.click(gm, submit(gm));
  await expect.poll(() => world.state(warrior)).toEqual({ hp: 4, statuses: [] });
  await expect(cards(gm).filter({ hasText: "A night's rest" })).toHaveCount(2);
  await gm.closeWindows();
  await befall({ damage: "9", harms: "int" });
  expect((await world.state(warrior)).statuses).toEqual(["dead"]);
  await world.click(gm, tool(lastCard(gm), "undo"));

  const sheet = await world.sheet(player, warrior);
  await sheet.locator("[data-hit-points]").fill("seven");
  await player.page.keyboard.press("Enter");
  await expect(player.notifications.last()).toContainText("“seven” is not a number");
  await sheet.locator("[data-hit-points]").fill("−3");
  await player.page.keyboard.press("Enter");
  await expect.poll(() => world.state(warrior)).toEqual({ hp: -3, statuses: ["dead"] });
  await world.update(warrior.actor, { "system.damage": 0 });

  await expect(sheet.locator("button.os-mark")).toHaveCount(0);
  const gmSheet = await world.sheet(gm, warrior);
  await world.click(gm, gmSheet.locator('[data-mark="6"]'));
  await expect(sheet).toContainText("merchants lower their prices");
  await world.click(gm, gmSheet.locator('[data-mark="-6"]'));
  expect((await world.state(warrior)).statuses).toEqual(["osMad"]);
  await gmSheet.locator("[data-action=takeOver]").click();
  await submit(gm).click();
  await expect.poll(() => player.page.evaluate((uuid) => fromUuidSync(uuid).isOwner, warrior.actor)).toBe(false);
});

test("spells are prepared and written, and wild magic is the GM's secret", async ({ world }) => {
  const { gm, player, player2 } = world;
  const mage = await world.mage({ owner: "player" });
  const orc = await world.place({ key: "orc", at: [5, 2] });
  const sheet = await world.sheet(player, mage, "magic");
  const prepare = (name: string) =>
    sheet.locator(".os-spellbook > li", { hasText: name }).locator("[data-action=prepare]");
  await prepare("Light").click();
  await expect(player.notifications.last()).toContainText("not enough spell slots: 3");
  await prepare("Heal").click();
  await sheet.locator("[data-action=toggleMode]").click();
  await addBlank(sheet.locator("[data-type=oldschoolSpell]"));
  const spell = player.page.locator(".fk-item-sheet");
  for (const [path, value] of Object.entries({ name: "Wither", "system.damage": "d4 + 1", "system.words": "Fade" })) {
    await spell.locator(`[data-path="${path}"]`).fill(value);
    await player.page.keyboard.press("Tab");
  }
  await spell.locator('[data-path="system.defence"]').selectOption("will");
  await expect(sheet.locator(".os-spellbook > li", { hasText: "Wither" })).toContainText(/against Will.*d4\+1/);
  await player.page.locator(".sheet:has(.fk-item-sheet) [data-action=close]").click();
  await sheet.locator("[data-action=toggleMode]").click();
  await prepare("Wither").click();
  await sheet.locator("a[data-tab=main]").click();

  await gm.page.evaluate(() => game.settings.set("four-kingdoms", "oldschool-surgeOdds", 1).then(() => undefined));
  await world.target(player, orc);
  // 8 + 3 meets a Will of 11, so the surge is a boon: row 12 gives +2 AC.
  await loadDice(gm.page, [d20(12)]);
  await world.click(player, sheet.locator(".os-spells .fk-roll", { hasText: "Wither" }), [d20(8), [2, 4]]);
  await expect(lastCard(gm)).toContainText("Glass skin");
  expect(await freeDice(gm.page)).toBe(0);
  expect(await world.state(orc)).toEqual({ hp: 3, statuses: [] });
  await expect(player2.messages).toHaveCount(1);
  await expect(stat(sheet, "ac")).toHaveText("11");
  await world.click(gm, tool(lastCard(gm), "apply"));
  await expect(stat(sheet, "ac")).toHaveText("13");
  await sheet.locator("[data-action=dispel]", { hasText: "Glass skin" }).click();
  await expect(stat(sheet, "ac")).toHaveText("11");

  await world.target(gm, mage);
  await gm.pressTool("oldschoolSurge");
  await world.click(gm, submit(gm), [d20(6), d20(19)]);
  await world.click(gm, tool(lastCard(gm), "apply"));
  await expect(stat(sheet, "will")).toHaveText("10");
  await expect(cards(player)).toHaveCount(1);
  expect(await player.page.evaluate(() => game.packs.get("four-kingdoms.oldschool-tables-en").visible)).toBe(false);
});

test("gear, feats and requests work outside a fight", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.warrior({
    items: { "feats/brutal": {}, poison: {}, "hand-axe": {}, "heavy-crossbow": {} },
    system: { extraSkills: ["persuasion"] },
  });
  const [victim, witness] = [
    await world.place({ key: "goblin", at: [3, 2] }),
    await world.place({ key: "goblin", at: [4, 2] }),
  ];
  const sheet = await world.sheet(player, hero);
  const row = (name: string) => sheet.locator(".os-attack", { hasText: name });
  await world.click(player, sheet.locator('.tab.active [data-kind="oldschool.poison"]'));
  await world.attack(player, hero, "Longsword", victim, [d20(9), [1, 8], d20(9), [2, 6]]);
  await world.writerRolls([d20(9)], () => world.click(player, offer(lastCard(player), "brutal")));
  expect([await world.state(victim), await world.state(witness), await world.state(hero)]).toEqual([
    { hp: -1, statuses: ["dead"] },
    { hp: 4, statuses: ["osFleeing"] },
    { hp: 6, statuses: [] },
  ]);

  await row("Heavy Crossbow").locator("[data-action=draw]").click();
  await expect(row("Heavy Crossbow")).not.toHaveClass(/os-stowed/);
  await expect(stat(sheet, "ac")).toHaveText("13");
  await world.attack(player, hero, "Heavy Crossbow", witness, [d20(2)]);
  await expect(row("Heavy Crossbow")).toContainText("not loaded");
  for (const text of ["Still loading", "Loaded"]) {
    await world.click(player, sheet.locator("[data-subject=reload]"));
    await expect(verdicts(lastCard(player))).toContainText(text);
  }
  await row("Hand Axe").locator("[data-action=draw]").click();
  await expect(row("Heavy Crossbow")).toHaveClass(/os-stowed/);
  await world.click(player, row("Hand Axe").locator("[data-mode=thrown]"), [d20(1)]);
  await expect(verdicts(lastCard(player))).toHaveText("Fumble");
  await world.click(player, sheet.locator("[data-subject=pickUp]"));
  await row("Longsword").locator("[data-action=draw]").click();
  await world.click(player, row("Both weapons").locator(".fk-roll"), [d20(12), d20(14)]);
  await expect(lastCard(player).locator(".fk-total strong")).toHaveText(["9", "9"]);

  await player.dragFromPack("oldschool-kits-en", "Healer's Kit", sheet);
  await submit(player).click();
  await expect.poll(() => world.count(hero, "first-aid-kit")).toBe(1);

  await world.target(gm, hero);
  await gm.pressTool("fourKingdomsRequest");
  await gm.page.locator("[data-path=roll]").selectOption("skill.leadership");
  await gm.page.locator("[data-path=difficulty]").fill("13");
  await world.click(gm, submit(gm));
  await player.closeWindows();
  await player.openTab("chat");
  await world.click(player, offer(lastCard(player), "roll"), [d20(13)]);
  await expect(verdicts(lastCard(gm))).toHaveText("Success");
});

test("feats reach the sheet's numbers, a companion's bite and a hit of cold", async ({ world }) => {
  const { gm, player } = world;
  const feats = ["equilibrist", "cool-headed", "lightning-reflexes", "beast-speaker", "loyal-companion", "hardy"];
  const items = Object.fromEntries(feats.map((key) => [`feats/${key}`, {}]));
  const hero = await world.warrior({
    system: { "abilities.ref": 16, extraSkills: ["animalLore"] },
    items: { ...items, "feats/specialist": { chosen: "leadership" } },
  });
  const sheet = await world.sheet(player, hero);
  const bonus = (subject: string) => sheet.locator(`[data-subject="${subject}"] .fk-roll-detail`);
  await expect(stat(sheet, "ac")).toHaveText("14");
  await expect(stat(sheet, "ref")).toHaveText("14");
  await expect(bonus("save.will")).toHaveText("+1");
  await expect(bonus("skill.leadership")).toHaveText("+1");
  await expect(bonus("skill.animalLore")).toHaveText("+0");
  await sheet.locator("a[data-tab=gear]").click();
  await sheet.locator(".fk-item", { hasText: "Bone" }).locator("[data-carry=carried]").click();
  await expect(stat(sheet, "ac")).toHaveText("15");

  const cultist = await world.place({
    key: "cultist",
    at: [3, 2],
    items: { "spells/frost-dart": {}, flail: { carry: "oneHand" } },
  });
  await world.attack(gm, cultist, "Flail", hero, [d20(16), [1, 4]]);
  await expect(lastCard(gm)).toContainText("14 against AC 14");
  await world.click(gm, gm.page.locator(".os-spells .fk-roll", { hasText: "Frost Dart" }), [d20(16), [5, 6]]);
  expect(await world.state(hero)).toEqual({ hp: 2, statuses: [] });

  await sheet.locator("a[data-tab=feats]").click();
  await sheet.locator("[data-action=chooseAnimal]").click();
  await player.page.locator("[data-path=key]").selectOption("dog");
  await submit(player).click();
  await sheet.locator("[data-action=openAnimal]").click();
  await expect(player.page.locator(".os-attack", { hasText: "Bite" })).toContainText("+1 · d4");
});

test("the welcome window deals ready heroes in Russian, who fight with no map", async ({ browser }) => {
  const table = await openTable({ system: "dist", generation: 14 });
  const gm = new TablePage(await table.join(browser, { lang: "ru" }));
  const { page } = gm;
  await Promise.all([page.waitForEvent("load"), page.locator("[data-game=oldschool]").click()]);
  await untilReady(page);
  const player = new TablePage(await table.join(browser, { user: "player", lang: "ru" }));
  await page.evaluate(async () => {
    const entries = await game.packs.get("four-kingdoms.oldschool-bestiary-ru").getDocuments();
    await Actor.create(game.actors.fromCompendium(entries.find(({ system }) => system.key === "zombie")));
  });
  await gm.pressTool("fourKingdomsTurns");
  await page.locator("[data-action=join]").click();
  const fighters = page.locator("[data-path=fighters]");
  await fighters.first().waitFor();
  for (const box of await fighters.all()) await box.check();
  await submit(gm).click();
  await page.locator("[data-action=engage]").click();
  await player.page.locator(".os-round [data-action=declare]").click();
  await player.page.locator('[data-pick^="choice.attack"]').first().click();
  await shoot(player, "oldschool-russian-declare");
  await player.page.locator(".os-action [data-action=confirm]").click();
  await expect(page.locator("[data-side=party] [data-state=ready]")).toHaveCount(1);
  await loadDice(page, [d20(2), d20(2)]);
  for (const step of ["commit", "reveal", "all"]) await page.locator(`[data-step=${step}]`).click();
  await expect(verdicts(cards(player))).toHaveText(["Промах", "Промах"]);
  await expect(player.page.locator(".os-order")).toContainText("→ Зомби");
  await player.page.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => undefined));
  await shoot(player, "oldschool-russian");
  expect(table.errors).toEqual([]);
  await table.close();
});
