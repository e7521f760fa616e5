/** Faults that other game systems have shipped, ruled out in each game where they could occur. */
import { expect } from "@playwright/test";
import { FAULT_GAMES, Skirmish } from "../support/fault-games.ts";
import { faces } from "../support/health-page.ts";
import { cards, lastCard, offer, tool } from "../support/system-page.ts";
import { type TablePage, freeDice, loadDice } from "../support/table-page.ts";
import type { Placed } from "../support/world.ts";

const ODD_NAME = `Д'Арк "2.5" <b>&`;

for (const played of FAULT_GAMES) {
  const { light, heavy, miss, power, trait, weapon } = played;
  const test = played.test.extend<{ fight: Skirmish }>({ fight: ({ world }, use) => use(new Skirmish(world, played)) });

  test.describe(played.key, () => {
    test("only the third of three copies is hurt, also with the GM on another scene", async ({ world, fight }) => {
      const { gm, player } = world;
      const hero = await fight.hero();
      const foes = [await fight.foe(0), await fight.foe(1), await fight.foe(2)];
      await fight.attack(player, hero, foes[2], light.faces);
      await fight.expectHarm(foes[2], light.harm);

      await gm.page.evaluate(() => Scene.create({ name: "Elsewhere" }).then(() => undefined));
      const scenes = await gm.openTab("scenes");
      await scenes.locator('[data-name="Elsewhere"] .entry-name').click();
      await expect(gm.token(hero.name)).toHaveCount(0);
      await fight.attack(player, hero, foes[2], heavy.faces);
      for (const [index, harm] of [0, 0, light.harm + heavy.harm].entries()) await fight.expectHarm(foes[index], harm);
      const base = await gm.page.evaluate((uuid) => fromUuidSync(uuid).baseActor.uuid, foes[2].token);
      await fight.expectHarm({ ...foes[2], actor: base }, 0);
      await scenes.locator(".entry-name").first().click();
      await expect(gm.token(hero.name)).toHaveCount(1);
      await gm.page.evaluate(() =>
        game.scenes
          .getName("Elsewhere")
          .delete()
          .then(() => undefined),
      );
    });

    test("a player hits a creature and answers the GM's card, and with no GM both wait", async ({ world, fight }) => {
      const { player } = world;
      const [hero, foe] = [await fight.hero(), await fight.foe()];
      const answer = (index: number) => world.click(player, offer(cards(player).nth(index), "roll"), trait.faces);
      const verdict = (index: number) => cards(player).nth(index).locator(".fk-verdict strong");
      for (const _ of [0, 1]) await fight.call(world.gm, "requestRoll", hero.token, trait.key);
      await answer(0);
      await expect(verdict(0)).toHaveText("Failure");
      await fight.attack(player, hero, foe, light.faces);
      await fight.expectHarm(foe, light.harm);

      await world.gmLeaves();
      await fight.attack(player, hero, foe, miss);
      await world.click(player, offer(lastCard(player), played.reroll), heavy.faces);
      await answer(1);
      await expect(player.notifications.first()).toContainText("No GM is online");
      for (const index of [1, 3]) await expect(cards(player).nth(index)).toContainText("No GM is online");
      await fight.expectHarm(foe, light.harm);
      expect(await fight.canReroll(hero)).toBe(false);

      await world.gmReturns();
      await fight.expectHarm(foe, light.harm + heavy.harm);
      await expect(verdict(1)).toHaveText("Failure");
      await expect(player.page.locator("#chat")).not.toContainText("No GM is online");
      await world.settled();
      expect(await fight.canReroll(hero)).toBe(false);
    });

    async function expectOnceOnly(fight: Skirmish, hero: Placed, writer: TablePage, arms = weapon.name) {
      const { world } = fight;
      const { gm, player } = world;
      const { given, steps, after } = played.turn;
      const foe = await fight.foe(1);
      await world.click(player, await fight.aim(player, hero, foe, arms), light.faces);
      await fight.expectHarm(foe, light.harm);
      for (const condition of given) await fight.call(gm, "setCondition", foe.token, condition);
      await fight.enlist(foe);
      const count = () => gm.page.evaluate(() => game.messages.size);
      const before = await count();
      await loadDice(writer.page, played.turn.faces);
      for (const step of steps) {
        await gm.page.evaluate(
          (key) => (game.combat.system[key] ?? game.combat.system.step).call(game.combat.system, key),
          step,
        );
        await world.settled();
      }
      await expect.poll(() => fight.state(foe)).toEqual({ harm: light.harm + after.harm, statuses: after.statuses });
      await expect.poll(count).toBeGreaterThan(before);
      await world.settled();
      expect([await count(), await freeDice(writer.page)]).toEqual([before + 1, 0]);
      await gm.page.evaluate(() => game.combat.delete().then(() => undefined));
      await world.settled();
    }

    test("with two GMs there is one wound, one prompt and one expiry", async ({ world, fight }) => {
      const hero = await fight.hero();
      await fight.withTab({ user: "gm2" }, () => expectOnceOnly(fight, hero, world.gm));
    });

    test("two hits at once both land, and undoing the first leaves the second", async ({ world, fight }) => {
      const { gm, player, player2 } = world;
      const foe = await fight.foe();
      const heroes = [await fight.hero({ name: "First" }), await fight.hero({ name: "Second", owner: "player2" })];
      const buttons = [await fight.aim(player, heroes[0], foe), await fight.aim(player2, heroes[1], foe)];
      await loadDice(player.page, light.faces);
      await loadDice(player2.page, heavy.faces);
      await Promise.all(buttons.map((button) => button.click()));
      await fight.expectHarm(foe, light.harm + heavy.harm);

      await world.settled();
      await expect(cards(gm)).toHaveCount(2);
      // The log goes by when each was sent, which need not be the order in which they arrived.
      const id = await gm.messages.first().getAttribute("data-message-id");
      const first = await gm.page.evaluate((wanted) => game.messages.get(wanted).speaker.alias, id);
      await world.click(gm, tool(cards(gm).first(), "undo"));
      await fight.expectHarm(foe, first === "First" ? heavy.harm : light.harm);
    });

    test("undoing a defeat takes back its conditions and its mark in the tracker", async ({ world, fight }) => {
      const { gm, player } = world;
      const foe = await fight.foe(0, played.fall.foe);
      await fight.enlist(foe);
      const state = async () => ({
        ...(await fight.state(foe)),
        defeated: await player.page.evaluate(() => game.combats.contents[0].combatants.contents[0].isDefeated),
      });
      await world.settled();
      const before = await state();
      await fight.attack(player, await fight.hero(), foe, played.fall.faces);
      await expect.poll(state).toMatchObject({ statuses: played.fall.statuses, defeated: true });
      await world.click(gm, tool(cards(gm).first(), "undo"));
      await expect.poll(state).toEqual({ ...before, defeated: false });
    });

    test("a blind, private or self-only roll shows others nothing, rerolled or not", async ({ world, fight }) => {
      const { gm, player } = world;
      const [hero, foe] = [await fight.hero({ system: power.system, items: power.items }), await fight.foe()];
      const rolls = [
        { call: ["useItem", hero.token, power.key, { targets: foe.token }], first: power.faces, second: power.faces },
        { call: ["rollTrait", hero.token, trait.key], first: trait.faces, second: trait.faces },
        { call: ["useItem", hero.token, weapon.key, { targets: foe.token }], first: miss, second: light.faces },
      ] as const;
      for (const [visibility, readers] of [
        ["self", [player]],
        ["blind", [gm]],
        ["gm", [gm, player]],
      ] as const) {
        await player.setVisibility(visibility);
        const reader = readers.at(-1);
        const expectHidden = async () => {
          for (const user of world.users) {
            const reads = readers.some((each) => each === user);
            await expect(user.messages.last().locator(".fk-card")).toHaveCount(Number(reads));
            if (reads) continue;
            await expect(user.messages.last().locator(".message-content")).not.toContainText(/\d/);
            await expect(
              user.messages.locator(".message-content :is(button, [class*=fk-], [data-tooltip-text])").last(),
            ).toHaveCount(0);
          }
        };
        for (const { call, first, second } of rolls) {
          await gm.page.evaluate(async () => {
            // The last roll's price comes back with its undo.
            for (const message of game.messages.contents) await (await game.system.api.undo(message)).delete();
          });
          await loadDice(player.page, first);
          await fight.call(player, ...call);
          await expectHidden();
          await world.click(reader, offer(lastCard(reader), played.reroll), second);
          await expectHidden();
          await fight.expectHarm(foe, 0);
        }
      }
      await world.click(player, tool(lastCard(player), "reveal"));
      await expect(cards(world.player2)).toHaveCount(1);
      await world.click(gm, tool(lastCard(gm), "apply"));
      await fight.expectHarm(foe, light.harm);
    });

    test("a reroll that never lands is free, and a double click buys one", async ({ world, fight }) => {
      const { player } = world;
      const [hero, foe] = [await fight.hero(), await fight.foe()];
      await fight.attack(player, hero, foe, miss);
      const reroll = offer(lastCard(player), played.reroll);
      await loadDice(player.page, []);
      await reroll.click();
      await expect.poll(() => world.table.errors).toEqual([expect.stringContaining("More dice were rolled")]);
      world.table.errors.splice(0);
      await world.settled();
      expect(await fight.canReroll(hero)).toBe(true);

      await player.dismissNotifications();
      await loadDice(player.page, light.faces);
      await reroll.dblclick();
      await fight.expectHarm(foe, light.harm);
      await world.settled();
      const choices = await player.page.evaluate(() => game.messages.contents[0].system.record.choices.length);
      expect([choices, await freeDice(player.page), await fight.canReroll(hero)]).toEqual([1, 0, false]);
      await expect(reroll).toHaveCount(0);
    });

    if (played.harm === "system.wounds") {
      test("a soak of two new wounds is at −1 for the old one, and undo brings its Shaken back", async ({
        world,
        fight,
      }) => {
        const { gm, player } = world;
        const hero = await fight.hero({ system: { wounds: 1 } });
        await fight.call(gm, "setCondition", hero.token, "shaken");
        await fight.call(gm, "dealDamage", hero.token, "13");
        await expect(lastCard(world.player2).locator("[data-answer]")).toHaveCount(0);
        await world.click(player, offer(lastCard(player), "soak"), faces("6/6 3/6 1/6"));
        await expect(lastCard(player).locator(".fk-parts").last()).toHaveText(/^\s*Wounds\s+−1\s*$/);
        expect(await fight.state(hero)).toEqual({ harm: 1, statuses: [] });
        await world.click(gm, tool(lastCard(gm), "undo"));
        await fight.expectHarm(hero, 1);
        expect(await fight.canReroll(hero)).toBe(true);
      });

      test("undoing a wound does not leave an old one fresh enough to heal", async ({ world, fight }) => {
        const { gm } = world;
        const foe = await fight.foe();
        await world.update(foe.actor, { "system.wounds": 1 });
        await world.update(foe.actor, { "system.health.woundedAt": -7200 });
        const before = await fight.stored(foe, "system.health");
        await fight.call(gm, "dealDamage", foe.token, "11");
        expect(await fight.stored(foe, "system.health")).toMatchObject({ woundings: before.woundings + 1 });
        await world.click(gm, tool(lastCard(gm), "undo"));
        expect([await fight.stored(foe, "system.health"), await fight.stored(foe, "system.wounds")]).toEqual([
          before,
          1,
        ]);
      });
    }

    test("an effect's bonus is never saved into its base", async ({ world, fight }) => {
      const { gm, player } = world;
      const hero = await fight.hero();
      const { path, stored } = played.raised;
      const shown = () =>
        player.page.evaluate(([uuid, at]) => foundry.utils.getProperty(fromUuidSync(uuid), at), [hero.actor, path]);
      await gm.page.evaluate(
        async ([uuid, key]) => {
          const changes = [{ key, mode: 2, value: "1" }];
          await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", changes }]);
        },
        [hero.actor, path],
      );
      await expect.poll(shown).toBe(stored + 1);
      const sheet = await world.sheet(player, hero);
      await sheet.locator("[data-action=toggleMode]").click();
      for (const name of ["One", "Two", "Three", "Four", "Five"]) {
        await sheet.locator("[data-path=name]").fill(name);
        await player.page.keyboard.press("Tab");
        await expect.poll(() => fight.stored(hero, "name"), { intervals: [20] }).toBe(name);
      }
      await gm.page.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .effects.getName("Blessing")
            .delete()
            .then(() => undefined),
        hero.actor,
      );
      await expect.poll(shown).toBe(stored);
      expect(await fight.stored(hero, path)).toBe(stored);
    });

    test("harm disturbs no typing, and fields tabbed through are all saved", async ({ world, fight }) => {
      const { gm, player } = world;
      const { keyboard } = player.page;
      const { scratch, fields } = played;
      const hero = await fight.hero();
      const sheet = await world.sheet(player, hero, "notes");
      const hurt = async (harm: number) => {
        const vitals = () => sheet.locator(":is(.fk-vitals, .os-vitals, .fk-case-vitals)").innerHTML();
        const before = await vitals();
        await world.update(hero.actor, { [played.harm]: harm });
        await expect.poll(vitals, { intervals: [20] }).not.toBe(before);
      };
      await sheet.locator("prose-mirror").hover();
      await sheet.locator("prose-mirror > button").click();
      await sheet.locator("prose-mirror [contenteditable=true]").click();
      await keyboard.press("Control+End");
      await keyboard.type(" Owes the ");
      await hurt(scratch.harm);
      await keyboard.type("boar.");
      await keyboard.press("Control+s");
      await expect.poll(() => fight.stored(hero, "system.description")).toMatch(/Owes the(\s|&nbsp;)boar\./);

      await sheet.locator("[data-action=toggleMode]").click();
      await sheet.locator("a[data-tab=main]").click();
      await player.page.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ height: 450 }), hero.actor);
      const tab = sheet.locator(".tab.active");
      await expect.poll(() => tab.evaluate((element) => ((element.scrollTop = 40), element.scrollTop))).toBe(40);
      await sheet.locator("[data-path=name]").fill("Ila ik");
      for (const _ of "ik") await keyboard.press("ArrowLeft");
      await hurt(scratch.harm + 1);
      await keyboard.type("Kil");
      expect(await tab.evaluate(({ scrollTop }) => scrollTop)).toBe(40);

      await sheet.locator(`a[data-tab=${fields.tab}]`).click();
      await sheet.locator(`[data-path="${fields.first}"]`).selectText();
      const paths = await sheet
        .locator(".tab.active input[data-path]")
        .evaluateAll((all) => all.map(({ dataset }) => dataset.path));
      const typed = ["name", ...paths.slice(paths.indexOf(fields.first)).slice(0, 3)];
      for (const key of fields.values.flatMap((value) => [value, "Tab"])) await keyboard.press(key);
      await expect
        .poll(() => Promise.all(typed.map((path) => fight.stored(hero, path))))
        .toEqual(["Ila Kilik", ...fields.values.map(Number)]);
      expect(await gm.readNotifications()).toEqual([]);
    });

    test("odd and Cyrillic names change no rule for a Russian GM, and their second tab doubles nothing", async ({
      world,
      fight,
    }) => {
      const { gm, player } = world;
      const [hero, foe] = [await fight.hero(), await fight.foe()];
      const keys = await gm.page.evaluate(
        async ([uuids, key, name]) => {
          const items = uuids.flatMap((uuid) => fromUuidSync(uuid).items.contents);
          const { type } = items.find(({ system }) => system.key === key);
          for (const uuid of uuids) {
            const actor = fromUuidSync(uuid);
            const renamed = actor.items.map(({ id, system }) => ({
              _id: id,
              name: system.key === key ? name : "Нечто",
            }));
            await actor.updateEmbeddedDocuments("Item", renamed);
          }
          const made = await Item.createDocuments(["Дрын", "Ухват"].map((each) => ({ name: each, type })));
          return made.map(({ system }) => system.key);
        },
        [[hero.actor, foe.actor], weapon.key, ODD_NAME] as const,
      );
      expect(new Set(keys.filter(Boolean)).size).toBe(2);

      await fight.withTab({ user: "gm", lang: "ru" }, async (russian) => {
        await world.click(player, await fight.aim(player, hero, foe, ODD_NAME), miss);
        await world.click(player, offer(lastCard(player), played.reroll), light.faces);
        await fight.expectHarm(foe, light.harm);
        const numbers = (user) => lastCard(user).locator(".fk-total strong, .fk-readings dd");
        await expect(numbers(player)).not.toHaveCount(0);
        await expect(numbers(russian)).toHaveText(await numbers(player).allTextContents());
        for (const user of [player, russian])
          await expect(lastCard(user).locator(".fk-card-title")).toHaveText(ODD_NAME);
        await test.step("one GM in two tabs", () => expectOnceOnly(fight, hero, russian, ODD_NAME));
      });
      const sheet = await world.sheet(player, hero, "gear");
      await sheet.locator(".tab.active [data-action=openItem]", { hasText: ODD_NAME }).first().click();
      await expect(player.page.locator(".application:has(.fk-item-sheet) .window-title")).toHaveText(ODD_NAME);
    });
  });
}
