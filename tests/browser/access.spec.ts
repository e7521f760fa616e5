/** Contrast, names for screen readers, clipping and unfilled texts, in every game's sheets, windows and cards. */
import { expect } from "@playwright/test";
import { test as amake, d100 } from "../support/amake-world.ts";
import { GORES_TWICE } from "../support/faces.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { d20, test as oldschool } from "../support/oldschool-world.ts";
import { lastCard, offer, submit, tool } from "../support/system-page.ts";
import { Tour } from "../support/tour.ts";
import type { Placed } from "../support/world.ts";
import { test as zhita } from "../support/zhita-world.ts";

const SEED = 1;

/** What all games have. `buttons` are those on the first actor's sheet that open windows. */
async function goRound(tours: Tour[], actors: Record<string, Placed>, buttons: Record<string, string>) {
  for (const tour of tours) {
    for (const [name, { actor }] of Object.entries(actors)) await tour.sheet(name, actor);
    await tour.windowsOf(Object.values(actors)[0], buttons);
    await tour.tools();
  }
  await tours[0].itemSheets();
  await tours[0].creation(SEED);
}

/** The cards of every roll on a sheet, one of them undone, and the dialogs that a card opens. */
async function playCards([russian, english]: Tour[], hero: Placed, foe: Placed) {
  const { world, user, page } = russian;
  await russian.rolls(hero, foe);
  await user.openTab("chat");
  for (const answer of ["adjust", "retarget"]) {
    await russian.window(answer, page.locator(`#chat [data-answer=${answer}]`));
    await russian.close();
  }
  await world.click(user, tool(page.locator("#chat"), "undo").last());
  await english.cards();
  const kinds = await russian.cards();
  expect(kinds.length).toBeGreaterThan(3);
}

async function startFight(tour: Tour) {
  const { world, user, page } = tour;
  await tour.close();
  await user.pressTool("fourKingdomsTurns");
  await tour.window("join", page.locator("[data-action=join]"));
  await submit(user).click();
  await expect(page.locator("[data-action=endFight]")).toBeVisible();
  await world.settled();
}

zhita("Zhita is readable", async ({ world }) => {
  const items = { pistol: {}, "copper-mail": { carry: "worn" }, "edges/dodge": {} };
  const hero = await world.hero({ system: { wounds: 1, transcendence: 4, "health.fatigue": 1 }, items });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const whale = await world.place({ key: "whale-tail", at: [3, 3] });
  await world.attack(world.gm, boar, "Tusks", [hero], GORES_TWICE);
  await Tour.take(world, async (...tours) => {
    await goRound(
      tours,
      { hero, whale },
      {
        advance: "[data-do=growthSpend]",
        shop: "[data-do=provisionsShop]",
        help: "[data-do=requestHelp]",
        give: "[data-action=give]",
        edges: "[data-do=featureAdd][data-kind=edge]",
      },
    );
    await playCards(tours, hero, boar);
    await startFight(tours[0]);
    for (const tour of tours) await tour.check("turns");
  });
});

odessa("Odessa is readable in each Movement's colour, and shows nothing of Zhita", async ({ world }) => {
  const system = { wounds: 1, coloured: 1, experience: 5 };
  const red = await world.hero("red", { system, items: { lewis: { carry: "twoHands", loaded: 20 } } });
  const others = [];
  for (const [index, movement] of (["white", "green", "black"] as const).entries())
    others.push({ movement, ...(await world.hero(movement, { at: [index, 5] })) });
  const demon = await world.place({ key: "demon", at: [1, 0] });
  const vehicle = await world.place({ key: "tachanka", at: [6, 3] });
  await Tour.take(
    world,
    async (...tours) => {
      await goRound(tours, { red, demon, vehicle }, { advance: "[data-do=growthSpend]", shop: "[data-do=odessaShop]" });
      for (const { movement, actor } of others) await tours[0].sheet(movement, actor, false);
      await playCards(tours, red, demon);
    },
    /яйц|голову|Знахарство|Трансцендент|\bhens?\b|\beggs?\b/,
  );
});

oldschool("Old School is readable", async ({ world }) => {
  const hero = await world.mage({
    system: { damage: 1, karma: 2, awarded: 3, "hitDice.level2": 6, "hitRolls.level2": 3 },
    items: { dagger: {} },
  });
  const warrior = await world.warrior({ at: [3, 3] });
  const ogre = await world.place({ key: "ogre", at: [3, 2] });
  await world.place({ key: "goblin", at: [6, 2] });
  await world.attack(world.gm, ogre, "Maul", warrior, [d20(12), [1, 6], [2, 6]]);
  await Tour.take(world, async (...tours) => {
    const [russian] = tours;
    const { user, page } = russian;
    await goRound(tours, { hero, ogre }, { feat: "[data-action=grow]" });
    for (const { actor } of [hero, ogre]) {
      const sheet = await russian.open(actor);
      await sheet.locator("a[data-tab=main]").click();
      expect(await sheet.locator(".tab.active").evaluate((tab) => tab.scrollHeight - tab.clientHeight)).toBe(0);
    }
    await playCards(tours, hero, ogre);

    await world.startFight();
    await world.round(user).locator("[data-action=engage]").click();
    await world.row(user, hero).locator("[data-action=declare]").click();
    await page.locator('[data-pick="choice.cast.frost-dart"]').click();
    await expect(page.locator("[data-pick^=target]").first()).toBeVisible();
    await russian.check("declare");
    await world.pick(user, null);
    await world.reveal();
    await expect(page.locator(".os-order")).toBeVisible();
    for (const tour of tours) await tour.check("order");
  });
});

amake("AMAKE is readable", async ({ world }) => {
  await world.setHouse("supernatural", true);
  const items = { "arts/second-sight": { rating: 25 }, "psychoses/voices": {}, shotgun: { loaded: 2 } };
  const system = { damage: 25, supernatural: true, power: 25, sanity: { failed: 3, hardened: 1 } };
  const hero = await world.hero({ system, items });
  const horror = await world.place({ key: "lodger", at: [1, 0] });
  await Tour.take(world, async (...tours) => {
    const [russian] = tours;
    const { user } = russian;
    await goRound(tours, { hero, horror }, { lessons: "[data-action=learn]", mishap: "[data-action=mishap]" });
    await user.openTab("chat");
    await world.stress(4, user);
    await world.click(user, offer(lastCard(user), "roll"), d100(100));
    await world.click(user, offer(lastCard(user), "amakePanic"));
    const sheet = await world.sheet(user, hero);
    const overflow = await sheet.locator(".tab.active").evaluate((tab) => tab.scrollHeight - tab.clientHeight);
    expect(overflow, "the first tab needs no scrolling").toBe(0);
    await playCards(tours, hero, horror);
    await startFight(russian);
    await expect(user.page.locator(".fk-lane[aria-current]")).toBeVisible();
    for (const tour of tours) await tour.check("timeline");
  });
  await world.setHouse("supernatural", false);
});
