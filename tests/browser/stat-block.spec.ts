import { expect } from "@playwright/test";
import { looksChecker } from "../support/looks.ts";
import { BOOK_BLOCKS, REEF_CRAB } from "../support/stat-blocks.ts";
import { lastCard, stat } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

/** As one event, like a real paste: `fill` would put it in line by line. */
const put = (window, text) =>
  window.locator("textarea").evaluate((field, pasted) => {
    field.value = pasted;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);

async function paste(user, text) {
  await user.pressTool("fourKingdomsStatBlock");
  const window = user.page.locator("#fk-stat-block");
  await put(window, text);
  return window;
}

async function create(window) {
  await window.locator("[data-action=create]").click();
  await expect(window).toHaveCount(0, { timeout: 30_000 });
}

/** Keeps what the page puts on the clipboard. */
const watchClipboard = (user) =>
  user.page.evaluate(() => {
    globalThis.copied = [];
    game.clipboard.copyPlainText = async (text) => {
      globalThis.copied.push(text);
    };
  });

test("a GM pastes a creature, sees what was not understood, and fights with it", async ({ world }) => {
  const { gm, player } = world;
  await expect(player.page.locator("[data-tool=fourKingdomsStatBlock]")).toHaveCount(0);
  const window = await paste(gm, "Who is bringing the dice?");
  await expect(window.locator(".fk-warning")).toContainText("No stat block was found");
  await expect(window.locator("[data-action=create]")).toBeDisabled();
  await put(window, "A long story. ".repeat(15_000));
  await expect(window.locator(".fk-warning")).toContainText("at most 200,000 characters");

  const name = `Д'Арк "2.5" <b>&`;
  await put(window, `${REEF_CRAB.replace("Reef Crab", name)}\nSmells of <i>iodine</i>.\nGear: Laser`);
  await expect(window.locator(".fk-lore-block h3")).toHaveText(name);
  await expect(window.locator(".fk-import-doubts li")).toHaveText([
    /Not understood.*<i>iodine<\/i>/,
    /Not in the packs.*Laser/,
  ]);
  expect(await gm.page.evaluate(() => game.actors.size)).toBe(0);
  await create(window);

  const sheet = gm.page.locator(".fk-creature-sheet");
  await expect(stat(sheet, "parry")).toHaveText("5");
  await expect(sheet.locator(".fk-spots tbody tr")).toHaveText([/Eyes\s+−3\s+9\s+4/, /Joint.*−1\s+7\s+7\+1/s]);
  await sheet.locator("a[data-tab=notes]").click();
  await expect(sheet).toContainText("Smells of <i>iodine</i>.");
  await watchClipboard(gm);
  await sheet.locator("[data-do=copyStatBlock]").click();
  await expect.poll(() => gm.page.evaluate(() => globalThis.copied[0])).toContain(`${name}\nFish / size +1`);

  const hero = await world.hero();
  await world.target(gm, hero);
  await sheet.locator("a[data-tab=main]").click();
  // Fighting 6 + 2 against Parry 7; Strength 3 and the pincer's 3 against Toughness 5.
  const faces = [
    [6, 6],
    [2, 6],
    [3, 10],
    [3, 6],
  ] as const;
  await world.click(gm, sheet.locator(".fk-attack > .fk-roll", { hasText: "Pincer" }), faces);
  await expect(lastCard(player)).toContainText("Shaken");
});

test("the book's blocks get the rules of the entries that they name, and one can be left out", async ({ world }) => {
  const window = await paste(world.gm, [BOOK_BLOCKS.Мамонт, BOOK_BLOCKS.Сова, BOOK_BLOCKS["Голова кита"]].join(" "));
  await expect(window.locator(".fk-lore-block")).toHaveCount(3);
  await window.locator("[name=taken]").nth(1).uncheck();
  await expect(window.locator("[data-action=create]")).toHaveText("Create 2 creatures");
  await create(window);
  const [mammoth, head] = await world.gm.page.evaluate(() =>
    game.actors.contents.map(({ system, items, prototypeToken }) => ({
      cells: prototypeToken.width,
      spots: system.weakSpots.map(({ part, sideEffect }) => `${part}/${sideEffect}`),
      keys: items.map((item) => item.system.key),
      attack: items.contents[0].system.toObject(),
    })),
  );
  expect(mammoth).toMatchObject({
    cells: 4,
    spots: ["head/", "eyes/", "/choke", "legs/hobble"],
    attack: { momentum: "straight", momentumCells: 6, effect: { condition: "grabbed" }, modifiers: [{ value: 4 }] },
  });
  expect(mammoth.keys).toEqual(expect.arrayContaining(["thick-hide", "sun-shy", "trample", "birds-embrace"]));
  expect(head.keys).toEqual(expect.arrayContaining(["slow", "healing", "smite", "boost-trait", "confusion", "dive"]));
});

for (const language of ["en", "ru"]) {
  test(`every ${language} bestiary creature copies out as text that imports to the same numbers`, async ({ world }) => {
    const { gm } = world;
    await watchClipboard(gm);
    const count = await gm.page.evaluate(async (pack) => {
      globalThis.originals = await game.packs.get(pack).getDocuments();
      // The sheet's own action, without drawing the sheet of each.
      for (const { sheet } of globalThis.originals) {
        await sheet._prepareContext({});
        sheet._onClickAction({ button: 0 }, { dataset: { action: "section", do: "copyStatBlock" } });
      }
      return globalThis.originals.length;
    }, `four-kingdoms.zhita-bestiary-${language}`);
    expect(count).toBeGreaterThan(30);
    await expect.poll(() => gm.page.evaluate(() => globalThis.copied.length)).toBe(count);
    await gm.dismissNotifications();
    const window = await paste(gm, await gm.page.evaluate(() => globalThis.copied.join("\n\n")));
    await expect(window.locator(".fk-lore-block")).toHaveCount(count);
    await expect(window.locator(".fk-import-doubts li")).toHaveText([]);
    await create(window);

    const [before, after] = await gm.page.evaluate(() => {
      const numbers = (actor) => {
        const { system, items, name } = actor;
        const { description: _lore, origin: _origin, woundLimit: _limit, weakSpots, ...stored } = system.toObject();
        const rules = items.map((item) => {
          const { description: _text, origin: _from, modifiers, ...own } = item.system.toObject();
          return { name: item.name, ...own, modifiers: modifiers.map((each) => ({ ...each, when: each.when !== "" })) };
        });
        const { parry, toughness, speeds } = system.derived;
        const totals = [parry, toughness, ...Object.values(speeds)].map((sum) => sum?.total);
        return {
          name,
          stored,
          weakSpots,
          totals,
          wounds: system.woundsBorne,
          rules: rules.sort((a, b) => a.key.localeCompare(b.key)),
        };
      };
      return [
        globalThis.originals.map(numbers),
        globalThis.originals.map(({ name }) => numbers(game.actors.getName(name))),
      ];
    });
    expect(after).toEqual(before);
  });
}

test("the window is readable in both themes", async ({ world }) => {
  const user = await world.join({ user: "gm2", lang: "ru" });
  const story = "Нашли у рифа.";
  const window = await paste(user, "");
  await (
    await looksChecker(user, "light")
  )("stat-block-empty");
  await put(window, `${story}\n${BOOK_BLOCKS.Кабан.replace("Масса 30", "Рытьё 3")}\n\n${REEF_CRAB}`);
  await expect(window.locator(".fk-lore-block")).toHaveCount(2);
  for (const theme of ["light", "dark"] as const) await (await looksChecker(user, theme))("stat-block");
  await user.page.context().close();
});
