/** What each of the four games gets from the core: macros, text links, the public surface and Item Piles. */
import { expect } from "@playwright/test";
import { test as amake } from "../support/amake-world.ts";
import { faces } from "../support/health-page.ts";
import { ODD_NAME, call, itemOf, select, showText, slot, toHotbar } from "../support/macros.ts";
import { mockAnimations, pileUp } from "../support/modules.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { test as oldschool } from "../support/oldschool-world.ts";
import { SURFACE } from "../support/public-surface.ts";
import { cards, lastCard, offer, shoot, tool, totals } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";
import type { Placed, World } from "../support/world.ts";
import { test as zhita } from "../support/zhita-world.ts";

const GAMES = [
  {
    test: zhita,
    game: "zhita",
    hero: "ila-tavi",
    weapon: { key: "dagger", system: { carry: "oneHand" }, miss: "2/8 1/6" },
    trait: { key: "agility", name: "Agility", faces: "5/8 1/6" },
    check: {
      link: "agility|modifier=-2|difficulty=6",
      reads: "Agility −2 (difficulty 6)",
      ru: "Ловкость −2 (сложность 6)",
    },
    rolls: { faces: "7/8 1/6", total: "5", shows: "Failure" },
    // 6 + 3 + 2 + 1 is a raise over Toughness 7, once the hide is pierced.
    foe: "boar",
    damage: { link: "2d6+1|ap=9", reads: "2d6+1 damage (AP 9)", faces: "6/6 3/6 2/6", path: "wounds", change: 1 },
    condition: "prone",
    pile: { money: {}, stays: "danger-sense" },
  },
  {
    test: odessa,
    game: "odessa",
    hero: "andrei-lanskoy",
    weapon: { key: "nagant", system: { carry: "oneHand" }, miss: "2/8 1/6" },
    trait: { key: "fighting", name: "Fighting", faces: "5/8 1/6" },
    check: { link: "fighting|modifier=+1", reads: "Fighting +1", ru: "Драка +1" },
    rolls: { faces: "3/8 1/6", total: "4", shows: "Success" },
    foe: "red-soldier",
    damage: { link: "12", reads: "12 damage", faces: "", path: "wounds", change: 1 },
    condition: "prone",
    pile: { money: { Roubles: 7 }, stays: "command" },
  },
  {
    test: oldschool,
    game: "oldschool",
    hero: "borislav",
    weapon: { key: "longsword", system: {}, miss: "2/20" },
    trait: { key: "save.will", name: "Will save", faces: "12/20" },
    check: { link: "door|difficulty=40", reads: /\(difficulty 40\)$/, ru: /\(сложность 40\)$/ },
    rolls: { faces: "19/20", total: null, shows: "40" },
    foe: "orc",
    damage: {
      link: "d6+1|type=fire|save=ref|difficulty=15",
      reads: "d6+1 damage (fire, Reflexes save against 15 negates)",
      faces: "2/20 2/6",
      path: "hp.value",
      change: -3,
    },
    condition: "osStunned",
    pile: { money: { Coins: 7 }, stays: "defender" },
  },
  {
    test: amake,
    game: "amake",
    hero: "vera-lanskaya",
    weapon: { key: "light-pistol", system: { drawn: 1 }, miss: "98/100" },
    trait: { key: "firearms", name: "Range Drills", faces: "35/100" },
    // Dexterity and Firearms come to 80, so only the minimum fails a 23.
    check: { link: "firearms|difficulty=25", reads: "Firearms (difficulty 25)", ru: /\(сложность 25\)$/ },
    rolls: { faces: "23/100", total: null, shows: "Failure" },
    foe: "street-thug",
    damage: { link: "2d10+5", reads: "2d10+5 damage", faces: "10/10 3/10", path: "health.value", change: -18 },
    condition: "amakeProne",
    pile: { money: {}, stays: "doublethink" },
  },
];

const dice = (text: string) => (text ? faces(text) : []);

function read({ gm }: World, { actor }: Placed, path: string) {
  return gm.page.evaluate(([uuid, at]) => foundry.utils.getProperty(fromUuidSync(uuid).system, at), [actor, path]);
}

function has({ gm }: World, { actor }: Placed, condition: string) {
  return gm.page.evaluate(([uuid, key]) => fromUuidSync(uuid).statuses.has(key), [actor, condition]);
}

for (const { game: key, hero: heroKey, weapon, trait, check, rolls, damage, condition, ...each } of GAMES) {
  const test = each.test as typeof zhita;
  const cast = async (world: World) => [
    await world.place({ key: heroKey, owner: "player", at: [2, 2], items: { [weapon.key]: weapon.system } }),
    await world.place({ key: each.foe, at: [3, 2] }),
  ];

  test(`${key}: an odd name reads the same everywhere, and its macro survives a rename`, async ({ world }) => {
    const { gm, player, player2 } = world;
    const [hero, foe] = await cast(world);
    const item = await itemOf(world, hero, weapon.key);
    await world.update(item.uuid, { name: ODD_NAME });
    const sheet = await world.sheet(player, hero);
    const button = sheet.locator(`.tab.active .fk-roll[data-subject="${item.id}"]`).first();
    await expect(button.locator(".fk-roll-label")).toHaveText(ODD_NAME);
    const macro = await toHotbar(player, button, 1);
    expect(macro.name).toBe(`${ODD_NAME} (${hero.name})`);
    await expect(slot(player, 1)).toHaveAttribute("aria-label", `1: ${macro.name}`);
    await toHotbar(player, sheet.locator(`.tab.active button[data-subject="${trait.key}"]`).first(), 2);
    await sheet.locator("a[data-tab=gear]").click();
    const row = sheet.locator(`.tab.active .fk-item[data-item-id="${item.id}"]`);
    await expect(row.locator("[data-action=openItem]")).toHaveText(ODD_NAME);
    expect((await toHotbar(player, row.locator("img"), 3)).id, "the row gives the same macro").toBe(macro.id);
    await player.closeWindows();

    const played = await mockAnimations(player);
    await world.target(player, foe);
    await world.click(player, slot(player, 1), dice(weapon.miss));
    for (const user of [gm, player, player2]) await expect(cards(user).first()).toContainText(ODD_NAME);
    await expect(cards(gm).first()).toContainText(foe.name);
    await world.dialog(slot(player, 1));
    await expect(player.page.locator(".window-title", { hasText: ODD_NAME })).toHaveCount(1);
    for (const { page } of [gm, player]) await expect(page.locator("b")).toHaveCount(0);
    await player.closeWindows();
    const names = [ODD_NAME, weapon.key.replace("-", " ")];
    expect(await played()).toEqual([{ names, from: hero.token, to: [foe.token] }]);

    await world.update(item.uuid, { name: "`${renamed}` \\" });
    await world.update(hero.actor, { name: '"); throw 1; //' });
    await world.click(player, slot(player, 1), dice(weapon.miss));
    await expect(lastCard(gm)).toContainText("`${renamed}` \\");
    await world.click(player, slot(player, 2), faces(trait.faces));
    await expect(lastCard(gm)).toContainText(trait.name);

    await gm.page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => undefined),
      item.uuid,
    );
    await world.settled();
    await slot(player, 1).click();
    await expect(player.notifications.last()).toContainText("It may have been deleted");
  });

  test(`${key}: a journal's links roll, harm and give conditions, and each can be undone`, async ({ world }) => {
    const { gm, player, player2 } = world;
    const [hero, foe] = await cast(world);
    const text = `<p>@Check[${check.link}]</p><p>@Damage[${damage.link}]</p><p>@Condition[${condition}]{&lt;b&gt;falls}</p>
      <p>@Condition[${condition}|remove] @Check[luck]</p>`;
    const [ofGm, ofPlayer, inRussian] = await showText(world, text, gm, player, player2);
    await expect(ofPlayer).toHaveText([check.reads, damage.reads, "<b>falls", /^Remove: /, "@Check[luck]"]);
    await expect(inRussian.first()).toHaveText(check.ru);
    await expect(ofGm.last()).toHaveAttribute("data-tooltip-text", /no roll with the key “luck”/);

    await select(player);
    await world.click(player, ofPlayer.first(), faces(rolls.faces));
    await expect(lastCard(gm)).toContainText(rolls.shows);
    if (rolls.total) await expect(totals(lastCard(gm))).toHaveText([rolls.total]);
    const results = () =>
      player.page.evaluate(async () => {
        const listed = await game.system.api.listResults(game.messages.contents.at(-1));
        return listed.map(({ actor, success }) => [actor.uuid, success]);
      });
    expect(await results()).toEqual([[hero.actor, rolls.shows === "Success"]]);
    await select(gm, hero);
    await world.click(gm, ofGm.first());
    expect(await results()).toEqual([]);
    await world.click(player, offer(lastCard(player), "roll"), faces(rolls.faces));
    expect(await results()).toEqual([[hero.actor, rolls.shows === "Success"]]);
    await expect(lastCard(gm)).toContainText(rolls.shows);

    const before = await read(world, foe, damage.path);
    await world.target(gm, foe);
    await world.click(gm, ofGm.nth(1), dice(damage.faces));
    expect(await read(world, foe, damage.path)).toBe(before + damage.change);
    await shoot(player2, `links-${key}-ru`);
    await world.click(gm, tool(lastCard(gm), "undo"));
    expect(await read(world, foe, damage.path)).toBe(before);

    await world.click(gm, ofGm.nth(2));
    expect([await has(world, foe, condition), await has(world, hero, condition)]).toEqual([true, false]);
    await world.click(gm, ofGm.nth(3));
    expect(await has(world, foe, condition)).toBe(false);
    await world.click(gm, tool(lastCard(gm), "undo"));
    expect(await has(world, foe, condition)).toBe(true);

    await world.target(player, foe);
    await world.click(player, ofPlayer.nth(1), dice(damage.faces));
    expect(await read(world, foe, damage.path), "a player's damage waits for the GM").toBe(before);
    // Until then it tells nothing of a foe, unless the party knows that kind, as it does Zhita's boar.
    await expect(lastCard(player).locator(".fk-verdict")).toHaveCount(key === "zhita" ? 1 : 0);
    await expect(lastCard(gm).locator(".fk-verdict").first()).toBeVisible();
    await shoot(gm, `links-${key}`);
    await world.click(gm, tool(lastCard(gm), "apply"));
    expect(await read(world, foe, damage.path)).toBe(before + damage.change);
  });

  test(`${key}: the public surface stands, the packs' links read, and gear goes into piles`, async ({ world }) => {
    const { gm } = world;
    const [hero] = await cast(world);
    const found = await gm.page.evaluate(async (played) => {
      const prefix = "four-kingdoms.";
      const settings = [...game.settings.settings].flatMap(([name, { scope, default: usual }]) =>
        name.startsWith(prefix) && scope === "world" ? [[name.slice(prefix.length), usual]] : [],
      );
      const packs = game.packs.filter(({ collection }) => collection.startsWith(`${prefix}${played}-`));
      const texts = await Promise.all(packs.map(async (pack) => JSON.stringify(await pack.getDocuments())));
      for (const language of ["en", "ru"])
        texts.push(await (await fetch(`systems/four-kingdoms/adventures/${played}-${language}.json`)).text());
      const links = new Set(texts.join().match(/@(Check|Damage|Condition)\[[^\]]*\]/g));
      const holder = document.createElement("div");
      holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML([...links].join(" "));
      return {
        functions: Object.keys(game.system.api).filter((name) => typeof game.system.api[name] === "function"),
        settings: Object.fromEntries(settings),
        drawn: holder.querySelectorAll(".fk-text-link").length === links.size,
        broken: [...holder.querySelectorAll(".fk-broken")].map((link) => link.textContent),
      };
    }, key);
    expect(found).toMatchObject({ functions: SURFACE.functions, drawn: true, broken: [] });
    expect(found.settings).toMatchObject({ ...SURFACE.settings.all, ...SURFACE.settings[key] });
    const keys = async (name: string) => (await call(gm, name, hero.actor)).map((entry) => entry.key);
    expect(await keys("listConditions")).toEqual(expect.arrayContaining(SURFACE.conditions[key].split(" ")));
    const checks = SURFACE.checks[key].split(" ").map((name) => `@Check[${name}]`);
    const [links] = await showText(world, checks.join(" "), gm);
    await expect(links).toHaveCount(checks.length);
    await expect(links.and(gm.page.locator(".fk-broken"))).toHaveCount(0);
    expect(await keys("listTraits")).toContain(trait.key);

    const pile = await pileUp(gm, hero.actor);
    expect(pile.money).toEqual(each.pile.money);
    expect(pile.items.map((item) => item.key)).not.toContain(each.pile.stays);
    const piled = pile.items.find((item) => item.key === weapon.key);
    expect([piled.quantity, piled.carry, piled.drawn ?? 0, piled.cost]).toEqual([1, "carried", 0, piled.price]);
  });
}

oldschool("in an Old School fight a weapon's macro declares it, and a spell is cast by its key", async ({ world }) => {
  const { gm, player, player2 } = world;
  const [hero, mage] = [await world.warrior(), await world.mage({ at: [1, 2] })];
  const orc = await world.place({ key: "orc", at: [3, 2] });
  await loadDice(player2.page, faces("2/20"));
  expect(await call(player2, "useItem", mage.actor, "frost-dart", { targets: [orc.token] })).toBe("card");
  await expect(lastCard(gm)).toContainText("Frost Dart");

  await world.startFight();
  expect(await call(player, "useItem", hero.actor, "longsword")).toBeNull();
  await expect(player.page.locator(".os-action")).toBeVisible();
  await expect(cards(gm)).toHaveCount(1);
});

amake("an AMAKE gift and a chosen Attribute keep to their macros", async ({ world }) => {
  const { gm } = world;
  const medium = await world.place({ key: "medium" });
  const art = await itemOf(world, medium, "second-sight");
  const sheet = await world.sheet(gm, medium, "powers");
  const gift = sheet.locator(`[data-kind="amake.gift"][data-mode="1"]`);
  const name = await gift.locator(".fk-roll-label").innerText();
  expect((await toHotbar(gm, gift, 1)).command).toContain(`"${art.id}", { mode: "gift2"`);
  await gm.closeWindows();
  await world.click(gm, slot(gm, 1), faces("12/100"));
  await expect(lastCard(gm)).toContainText(name);
  await loadDice(gm.page, faces("12/100"));
  expect(await call(gm, "rollTrait", medium.token, "occult", { attribute: "charisma" })).toBe("card");
  await expect(lastCard(gm)).toContainText("Charisma");
});

odessa("each of an Odessa gun's ways of firing is a mode", async ({ world }) => {
  const gunner = await world.place({ key: "anarchist-gunner" });
  const [gun] = (await call(world.gm, "listItems", gunner.token)).filter(({ modes }) => modes.includes("auto"));
  expect(gun.modes).toEqual(["shot", "auto", "suppress"]);
  await loadDice(world.gm.page, faces("2/8 2/8 3/8 1/8 2/8"));
  expect(await call(world.gm, "useItem", gunner.token, gun.id, { mode: "auto", targets: [] })).toBe("card");
  await expect(lastCard(world.gm)).toContainText("Lewis gun: Full burst");
});
