/** The kinds of card that no other test plays. Each is started as a sheet's button would start it, and read in Russian too. */
import { expect } from "@playwright/test";
import { test as amake } from "../support/amake-world.ts";
import { faces } from "../support/health-page.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { test as oldschool } from "../support/oldschool-world.ts";
import { cast, caster, running } from "../support/power-page.ts";
import { lastCard } from "../support/system-page.ts";
import type { Placed, World } from "../support/world.ts";
import { test as zhita } from "../support/zhita-world.ts";

interface Play {
  subject?: string;
  rolled?: string;
  user?: "gm" | "player";
}

async function play(world: World, who: Placed, kind: string, { subject = "", rolled, user = "gm" }: Play = {}) {
  const sheet = await world.sheet(world[user], who);
  const click = () =>
    sheet.evaluate(
      (root, dataset) => {
        const button = root.appendChild(document.createElement("a"));
        Object.assign(button.dataset, dataset);
        button.click();
        button.remove();
      },
      { action: "roll", kind, subject },
    );
  await world.click(world[user], { click } as typeof sheet, rolled ? faces(rolled) : []);
  await world[user].closeWindows();
  const kinds = await world.gm.page.evaluate(() => game.messages.map(({ system }) => system.record.intent.kind));
  expect(kinds).toContain(kind);
  await expect(lastCard(world.player2).locator(".fk-card-title")).toBeVisible();
}

zhita("Zhita: rigging, a landing, a torn harness, no air, and powers ended by hand", async ({ world }) => {
  const { gm } = world;
  const mage = await caster(world, ["armor", "entangle"], { items: { egg: { quantity: 20 } } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await play(world, mage, "savage.rigging", { rolled: "3/4 5/6" });
  await play(world, boar, "zhita.mustLand");

  await cast(world, gm, mage, "Armo", faces("7/8 2/6"), { form: "forget" });
  const armour = running(await world.sheet(gm, mage), "Armo");
  const subject = await armour.locator("[data-subject]").first().getAttribute("data-subject");
  await play(world, mage, "savage.shedPower", { subject });
  await expect(running(await world.sheet(gm, mage), "Armo")).toHaveCount(0);

  await world.target(gm, boar);
  await cast(world, gm, mage, "Entangle", faces("7/8 2/6 1/6"));
  await play(world, mage, "savage.freeFromPower", { rolled: "1/8 2/6" });
  const bonds = running(await world.sheet(gm, boar), "Entangle").locator("[data-kind='savage.dismissPower']");
  await world.click(gm, bonds);
  expect((await world.state(boar)).statuses).toEqual([]);

  const mammoth = await world.place({ key: "mammoth", at: [0, 1], owner: "player" });
  await world.target(gm, mammoth);
  await play(world, mage, "zhita.mount");
  await world.target(gm);
  await play(world, mammoth, "zhita.tornHarness");
  await gm.page.evaluate(
    async (uuid) => Boolean(await fromUuidSync(uuid).toggleStatusEffect("suffocating")),
    boar.actor,
  );
  await play(world, boar, "zhita.suffocation");
  await world.target(world.player, boar);
  await play(world, mage, "condition.proposed", { subject: "prone", user: "player" });
  expect((await world.state(boar)).statuses, "it waits for the GM").not.toContain("prone");
});

odessa(
  "Odessa: a chip given, Mother Earth, a jump, a grip let go, a disarming, stress and poverty",
  async ({ world }) => {
    const green = await world.hero("green", { system: { coloured: 1, chips: 2, money: 41, "health.fatigue": 1 } });
    const raider = await world.place({ key: "raider", at: [1, 0] });
    const bear = await world.place({ key: "great-bear", at: [1, 1] });
    await play(world, green, "odessa.motherEarth");
    await play(world, green, "odessa.reminder", { subject: "poverty" });
    await play(world, green, "odessa.squander");
    await play(world, raider, "savage.jump", { rolled: "4/6" });
    await play(world, raider, "odessa.stress", { rolled: "4/6" });
    await play(world, raider, "savage.disarm", { subject: "hit:4", rolled: "5/6" });
    await world.target(world.gm, raider);
    await play(world, green, "odessa.giveChip");
    const left = await Promise.all(["health.fatigue", "money", "chips"].map((path) => world.read(green, path)));
    expect(left).toEqual([0, 21, 1]);
    await world.press(world.gm, bear, "actions", "Grapple", faces("7/8"));
    await play(world, bear, "savage.letGo");
    expect(await world.statuses(raider)).toEqual([]);
  },
);

oldschool("Old School: a bear trap", async ({ world }) => {
  const hero = await world.warrior({ items: { "bear-trap": {} } });
  const ogre = await world.place({ key: "ogre", at: [3, 2] });
  await world.target(world.gm, ogre);
  const sheet = await world.sheet(world.gm, hero, "gear");
  await world.click(world.gm, sheet.locator(".tab.active [data-kind='oldschool.trap']"), faces("1/20 3/6"));
  expect((await world.state(ogre)).hp).toBe(15);
});

amake("AMAKE: Energy comes back", async ({ world }) => {
  const hero = await world.hero({ system: { supernatural: true, power: 25, energySpent: 2 } });
  await play(world, hero, "amake.energy");
  expect(await world.gm.page.evaluate((uuid) => fromUuidSync(uuid).system.energySpent, hero.actor)).toBe(0);
});
