/** The way from a card, a sheet and the map to the rules. */
import { expect } from "@playwright/test";
import { test as amakeTest } from "../support/amake-world.ts";
import { looksChecker } from "../support/looks.ts";
import { test as odessaTest } from "../support/odessa-world.ts";
import { test as oldschoolTest } from "../support/oldschool-world.ts";
import { lastCard } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

const journal = ({ page }) => page.locator(".journal-sheet");
const heading = (user) => journal(user).locator("article > h1");

test("a card's book opens its rule, in each reader's own language", async ({ world }) => {
  const { player, player2 } = world;
  const sheet = await world.sheet(player, await world.hero());
  await world.click(player, sheet.locator(".fk-attributes .fk-roll").first(), [
    [3, 8],
    [2, 6],
  ]);
  await player.closeWindows();
  await lastCard(player).getByRole("button", { name: "Read the rule" }).click();
  await expect(heading(player)).toHaveText("Dice and rolls");
  await lastCard(player2).getByRole("button", { name: "Открыть правило" }).press("Enter");
  await expect(heading(player2)).toHaveText("Кости и проверки");

  await journal(player2).locator("a.content-link", { hasText: "Раны" }).first().click();
  await expect(heading(player2)).toHaveText("Урон и раны");
  await expect(journal(player2)).toHaveCount(1);
});

test("headings and item sheets lead to their rules, even on a sheet that is only read", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ owner: "player2" });
  await world.update(hero.actor, { "ownership.default": 2 });
  const sheet = await world.sheet(player, hero);
  await sheet.locator(".fk-title", { hasText: "Attacks" }).locator(".fk-rule").press("Space");
  await expect(heading(player)).toHaveText("Attacks");

  await journal(player).getByRole("button", { name: "Heroes" }).click();
  await journal(player).locator("a.content-link", { hasText: "Serpent" }).click();
  await player.page.locator(".fk-item-sheet .fk-rule").click();
  await expect(heading(player)).toHaveText("Edges and hindrances");
});

test("a world's journal is cleaned, can be reworded, and shows a player only the pages that they may read", async ({
  world,
}) => {
  const { gm, player } = world;
  const uuid = await gm.page.evaluate(async () => {
    const pages = [
      { name: "Harbour", text: { content: "<p onclick='steal()'>Calm.</p>" } },
      { name: "Ambush", sort: 1, ownership: { default: 0 } },
    ];
    return (await JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } })).uuid;
  });
  for (const user of [gm, player]) await (await user.openTab("journal")).getByText("Notes").click();
  await expect(journal(player).locator("nav button")).toHaveText(["Harbour"]);
  await expect(journal(player).locator("article p:not([onclick])")).toHaveText("Calm.");

  await journal(gm).locator("prose-mirror").hover();
  await journal(gm).getByRole("button", { name: "Edit text" }).click();
  await journal(gm).getByRole("textbox").fill("Stormy.");
  await journal(gm).getByRole("button", { name: "Save text" }).click();
  await expect(journal(player).locator("article")).toContainText("Stormy.");
  await gm.page.evaluate(
    (id) =>
      fromUuidSync(id)
        .delete()
        .then(() => undefined),
    uuid,
  );
});

for (const [key, gameTest, first, hero] of [
  ["zhita", test, "Добро пожаловать в Житу", "zhitaHero"],
  ["odessa", odessaTest, "Добро пожаловать в Одессу", "odessaHero"],
  ["oldschool", oldschoolTest, "Об игре", "oldschoolHero"],
  ["amake", amakeTest, "Об игре", "amakeHero"],
] as const) {
  gameTest(
    `${key}: the map tool opens a readable journal, with a page for every book on a sheet`,
    async ({ world }) => {
      const { gm, player2 } = world;
      for (const theme of ["light", "dark"] as const) {
        const check = await looksChecker(player2, theme);
        await player2.pressTool("rulesJournal");
        const pages = journal(player2).locator("nav button");
        await expect(pages.first()).toHaveText(first);
        await pages.nth(4).click();
        await expect(pages.nth(4)).toHaveAttribute("aria-current", "page");
        await check(`${key}-rules`);
        await player2.closeWindows();
      }

      const { shown, listed, broken } = await gm.page.evaluate(async (played) => {
        const packOf = (subject) => game.packs.get(`four-kingdoms.${played}-${subject}-en`).getDocuments();
        const topics = new Set();
        for (const entry of [(await packOf("heroes"))[0], (await packOf("bestiary"))[0]]) {
          const actor = await Actor.create(game.actors.fromCompendium(entry));
          const sheet = await actor.sheet.render({ force: true });
          for (const link of sheet.element.querySelectorAll(".fk-rule")) topics.add(link.dataset.rule);
          await sheet.close({ animate: false });
        }
        const [{ pages }] = await packOf("rules");
        const html = pages.map((page) => page.text.content).join("");
        const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html);
        return {
          shown: [...topics],
          listed: pages.contents.flatMap((page) => page.flags["four-kingdoms"].topics),
          broken: enriched.match(/content-link broken.{0,99}|@\w+\[.{0,40}/g),
        };
      }, key);
      expect(shown).toContain(hero);
      expect(shown.filter((topic) => !listed.includes(topic))).toEqual([]);
      expect(broken).toBeNull();
    },
  );
}
