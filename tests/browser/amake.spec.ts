import { expect } from "@playwright/test";
import { d100, deed, test, trait } from "../support/amake-world.ts";
import { cards, lastCard, offer, stat, submit, tool, verdicts } from "../support/system-page.ts";

test("a player makes a character by clicking, and spends experience on it", async ({ world }) => {
  const { gm, player } = world;
  await player.pressTool("createHero");
  const guide = player.page.locator(".fk-creation");
  const step = (key: string) => guide.locator(`[data-key=${key}]`).click();
  const pick = (id: string) => guide.locator(`button[data-pick="${id}"]`).click();
  const raise = (id: string, times = 1) =>
    guide.locator(`[data-pick=${id}][data-way=more]`).click({ clickCount: times });
  const name = 'Д\'Арк "2.5" <b>&';
  await guide.locator("input[data-pick=name]").fill(name);
  await pick("rage.1");
  await step("attributes");
  await pick("physical.0");
  await raise("resolve", 2);
  await expect(guide.locator("[data-budget=attributes] strong")).toHaveText(["10", "30", "10"]);
  await step("abilities");
  await raise("brawl", 7);
  await expect(guide.locator("[data-counter=brawl] .fk-counter-value")).toHaveText("30");
  await step("merits");
  await expect(guide.locator("[data-pick=nutcracker]")).toContainText("needs Thunder Kick");
  for (const id of ["thunder-kick", "huge", "deficient-attribute", "chosen.charisma"]) await pick(id);
  await step("freebies");
  await raise("conviction", 2);
  await raise("willpower");
  await expect(guide.locator("[data-budget=freebies] strong")).toHaveText("22");
  await step("gear");
  await pick("knife");
  await step("summary");
  await guide.locator("[data-action=finish]").click();

  const sheet = player.page.locator(".fk-case");
  await expect(sheet.locator(".fk-name")).toHaveText(name);
  await expect(stat(sheet, "maxHealth")).toHaveText("70");
  // Resolve 30 and Conviction 20 count; the 10 of Conviction from freebies do not, and 1 is bought.
  await expect(stat(sheet, "maxWillpower")).toHaveText("6");
  await expect(trait(sheet, "charisma")).toContainText("10");
  await expect(sheet.locator(".fk-arm > .fk-roll")).toHaveText(["Knife", "Unarmed", "Thunder Kick"]);

  await gm.pressTool("amakeEpisode");
  await gm.page.locator("[data-path=amount]").fill("много");
  await submit(gm).click();
  await expect(gm.page.locator(".fk-problem")).toHaveText("Experience: “много” is not a number.");
  await gm.page.locator("[data-path=amount]").fill("50");
  await world.click(gm, submit(gm));
  await sheet.locator("a[data-tab=merits]").click();
  await sheet.locator("[data-action=learn]").click();
  const lessons = player.page.locator(".fk-lessons");
  for (const id of ["resolve:35", "resolve:40", "nutcracker"])
    await world.click(player, lessons.locator(`[data-pick="${id}"]`));
  await expect(lessons.locator("[data-pick='wits:25']")).toHaveAttribute("aria-disabled", "true");
  await expect(sheet.locator(".fk-case-ledger strong")).toHaveText(["−10", "−20", "−20", "+50"]);
  await expect(sheet.locator("[data-sum=maxWillpower]")).toContainText("6 / 7");
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(sheet.locator(".fk-case-balance strong")).toHaveText("10");
  await expect(sheet.locator(".fk-case-entry .fk-link")).toHaveText(["Huge", "Thunder Kick", "Deficient Attribute"]);

  await player.page.locator(".fk:has(.fk-lessons) [data-action=close]").click();
  await player.dragFromPack("amake-merits-en", "Iaijutsu", sheet);
  await expect(player.notifications).toContainText("Iaijutsu: needs Weaponry 30");
  await expect(sheet.locator(".fk-case-entry .fk-warning")).toHaveText("needs Weaponry 30");
});

test("stress drives one character to a psychosis and hardens another into a sociopath", async ({ world }) => {
  const { gm, player, player2 } = world;
  const vera = await world.hero({ system: { "sanity.failed": 2 } });
  const ilya = await world.place({
    key: "ilya-gromov",
    owner: "player2",
    at: [2, 0],
    system: { "sanity.hardened": 9 },
  });

  await world.stress(3);
  const first = (user) => cards(user).first();
  await expect(first(player2)).toContainText("успех без броска");
  await expect(first(player).locator("summary")).toContainText(/Minimum 30\s+Target 60\s+32%/);
  await world.click(player, offer(first(player), "roll"), d100(29));
  await world.click(player, offer(first(player), "amakeFrenzy"));
  expect(await world.state(vera)).toMatchObject({
    failed: 3,
    statuses: ["amakeFrenzy"],
    items: expect.arrayContaining(["A minor Psychosis"]),
  });
  await world.click(player, offer(lastCard(player), "pick:compulsion"));
  const sheet = await world.sheet(player, vera, "mind");
  await expect(sheet.locator(".tab.active .fk-case-entry a")).toHaveText(["Compulsion"]);
  await expect(sheet.locator("[data-track=failed]")).toContainText("3–4. Bad dreams");
  await expect(deed(sheet, "calm", "")).toHaveCount(0);

  await world.stress(10);
  await expect(lastCard(player)).toContainText("Already beside themselves");
  await world.click(player2, offer(lastCard(player2), "determine"));
  await world.click(player2, offer(lastCard(player2), "roll"), d100(82));
  await world.click(player2, offer(lastCard(player2), "flip"));
  expect(await world.state(ilya)).toMatchObject({ hardened: 10, willpower: 5, statuses: ["amakeSociopath"] });
  const numb = await world.sheet(player2, ilya);
  await deed(numb, "will", "Превозмочь").click();
  await expect(player2.notifications).toContainText("социопат не может");
  await numb.locator("a[data-tab=mind]").click();
  await world.click(player2, deed(numb, "therapy", "Терапия"));
  expect(await world.state(ilya)).toMatchObject({ hardened: 10 });
  await world.click(gm, tool(lastCard(gm), "apply"));
  expect(await world.state(ilya)).toMatchObject({ hardened: 9, statuses: [] });

  await world.click(gm, deed(await world.sheet(gm, vera), "calm", "The cause is gone"));
  expect(await world.state(vera)).toMatchObject({ statuses: [] });
  await world.click(gm, tool(first(gm), "undo"));
  expect(await world.state(vera)).toMatchObject({ failed: 2, psychoses: 0 });
  await expect(sheet.locator(".tab.active .fk-case-entry")).toHaveCount(0);
});

test("dots, pairs, Passions, Willpower and opposed rolls", async ({ world }) => {
  const { gm, player } = world;
  const vera = await world.hero({ system: { damage: 15, willpower: 1 } });
  const thug = await world.place({ key: "street-thug", at: [1, 0] });
  const sheet = await world.sheet(player, vera);
  const target = () => lastCard(player).locator("summary strong").nth(1);

  await sheet.locator("[data-action=toggleMode]").click();
  const dots = sheet.locator("[data-line=crafts] .fk-dots");
  for (const [x, rating] of [
    [44, "30"],
    [-3, "0"],
    [20, "15"],
  ] as const) {
    const box = await dots.boundingBox();
    await player.page.mouse.click(box.x + x, box.y + 7);
    await expect(trait(sheet, "crafts").locator("strong")).toHaveText(rating);
  }
  await sheet.locator("[data-action=toggleMode]").click();
  // Dexterity 40 + Crafts 15, untrained −10, wounds −10.
  await world.click(player, trait(sheet, "crafts"), d100(50));
  await expect(target()).toHaveText("35");
  await expect(offer(lastCard(player), "rage")).toHaveCount(0);

  await sheet.locator("[data-action=link][data-value=strength]").click();
  await expect(sheet.locator(".fk-trait-hint")).toContainText("Strength");
  await world.click(player, trait(sheet, "intimidation"), d100(81));
  await expect(target()).toHaveText("30");
  await world.click(player, offer(lastCard(player), "rage"));
  await world.click(player, offer(lastCard(player), "reroll"), d100(95));
  await world.click(player, deed(sheet, "will", "Ignore penalties"));
  expect(await world.state(vera)).toMatchObject({ willpower: 0, statuses: ["amakeSteeled"] });
  await world.click(player, trait(sheet, "intimidation"), d100(81));
  await expect(target()).toHaveText("40");
  await expect(offer(lastCard(player), "rage")).toHaveCount(0);
  expect(await world.state(vera)).toMatchObject({ statuses: ["amakeExhausted"] });
  await gm.pressTool("amakeEpisode");
  await world.click(gm, submit(gm));
  await expect(offer(cards(player).nth(-2), "rage")).toBeVisible();

  await world.target(player, thug);
  const dialog = await world.dialog(trait(sheet, "alertness"));
  await dialog.locator("[data-path=against]").selectOption("larceny");
  await world.click(player, submit(player), d100(31, 30));
  await expect(verdicts(lastCard(player)).last()).toHaveText("Winner: Vera Lanskaya");

  await gm.pressTool("fourKingdomsRequest");
  await gm.page.locator("[data-path=roll]").selectOption("alertness");
  await gm.page.locator("[data-path=difficulty]").fill("20");
  await world.click(gm, submit(gm));
  await world.click(player, offer(lastCard(player), "roll"), d100(19));
  await expect(verdicts(lastCard(player))).toHaveText(["Failure"]);

  await world.click(player, deed(sheet, "rest", "Rest a week"));
  expect(await world.state(vera)).toMatchObject({ health: 59, willpower: 1 });
  await sheet.locator("a[data-tab=mind]").click();
  await world.click(player, deed(sheet, "inspiration", "A major deed"));
  await world.click(gm, tool(lastCard(gm), "apply"));
  await world.click(player, deed(sheet, "fear", "Face it"), d100(100));
  await world.click(player, offer(lastCard(player), "amakePanic"));
  expect(await world.state(vera)).toMatchObject({ willpower: 6, failed: 0, statuses: ["amakePanic"] });
});

test("feats, armour, reloading, first aid and gifts in a fight", async ({ world }) => {
  const { gm, player } = world;
  const vera = await world.hero({
    items: { "light-pistol": { loaded: 0, drawn: 1 }, "merits/feint": {}, "merits/nutcracker": {} },
  });
  const officer = await world.place({ key: "patrol-officer", at: [1, 0] });
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("[data-action=join]").click();
  await submit(gm).click();
  const clock = gm.page.locator(".fk-timeline");
  const tick = ({ name }) => clock.locator(".fk-lane", { hasText: name }).locator(".fk-lane-tick");
  await clock.locator(".fk-lane", { hasText: officer.name }).locator("[data-step=surprise]").click();
  await expect(tick(officer)).toHaveText("Tick 5");

  await world.target(player, officer);
  const sheet = await world.sheet(player, vera);
  await deed(sheet, "attack", "Light Pistol").click();
  await expect(player.notifications).toContainText("is empty");
  // Strength 20 + Brawl 20 − 20, against a Defence of 0 while he is surprised; the vest takes 3 off the sum.
  await world.click(player, deed(sheet, "attack", "Nutcracker"), d100(19));
  expect(await world.state(officer)).toMatchObject({ health: 53 });
  await expect(tick(officer)).toHaveText("Tick 8");
  await world.click(player, deed(sheet, "weapon", "Reload"));
  await expect(tick(vera)).toHaveText("Tick 9");
  await world.click(gm, deed(clock, "manoeuvre", "Guard"));
  await world.click(player, deed(sheet, "manoeuvre", "Aim"));
  await expect(tick(vera)).toHaveText("Tick 12");
  await world.click(player, deed(sheet, "attack", "Light Pistol"), d100(88));
  await expect(lastCard(gm).locator("summary strong")).toHaveText(["35", "90"]);
  await expect(lastCard(gm)).toContainText("Out of turn");
  expect(await world.state(officer)).toMatchObject({ health: 28 });
  await world.click(player, deed(sheet, "feint", "Feint"), d100(12, 90));
  expect((await world.state(officer)).statuses).toContain("amakeFeinted");

  await world.click(player, deed(sheet, "firstAid", "First aid"), d100(15));
  await world.click(player, deed(sheet, "firstAid", "First aid"), d100(15));
  expect(await world.state(officer)).toMatchObject({ health: 34 });

  const medium = await world.place({ key: "medium", at: [3, 0] });
  await clock.locator("[data-action=join]").click();
  await submit(gm).click();
  await expect(tick(medium)).toHaveText("Tick 11");
  const powers = await world.sheet(gm, medium, "powers");
  await expect(powers.locator("[data-kind='amake.gift']")).toHaveCount(3);
  await world.click(gm, deed(powers, "gift", "True Face"), d100(56));
  await expect(lastCard(gm).locator("summary strong")).toHaveText(["0", "55"]);
  await expect(powers.locator(".fk-energy h3")).toContainText("4 / 5");
  await gm.page.evaluate(() => game.combat.delete().then(() => undefined));
  await expect.poll(async () => (await world.state(officer)).statuses).toEqual([]);
});

test("luck, a new Ability, an injury, and Willpower that runs out after 9 ticks", async ({ world }) => {
  const { gm, player } = world;
  const ilya = await world.place({ key: "ilya-gromov", owner: "player" });
  const sheet = await world.sheet(player, ilya);
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator("[data-type=amakeAbility]").click();
  await expect(player.page.locator(".fk-item-sheet [data-path='system.penumbra']")).toBeVisible();
  await expect(player.page.locator("[data-path='system.approved']")).toHaveCount(0);
  await player.page.locator(".fk:has(.fk-item-sheet) [data-action=close]").click();
  const invented = sheet.locator(".fk-trait", { hasText: "New Ability" });
  await invented.locator("input").fill("20");
  await expect(invented.locator("strong")).toHaveText("20");
  await sheet.locator("[data-action=toggleMode]").click();
  await world.click(player, invented.locator("button"), d100(51));
  await expect(lastCard(player)).toContainText("needs the GM's consent");
  await world.click(player, offer(lastCard(player), "luck"), d100(50));
  await expect(verdicts(lastCard(player))).toHaveText(["Success"]);

  await sheet.locator("[data-action=mishap]").click();
  await player.page.locator("[data-path=amount]").fill("25");
  await world.click(player, submit(player));
  await world.setHouse("quickTicks", 8);
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("[data-action=join]").click();
  await submit(gm).click();
  await expect(gm.page.locator(".fk-lane[aria-current]")).toBeVisible();
  await player.page.locator("#fk-turns [data-action=close]").click();
  await world.click(player, deed(sheet, "will", "Ignore penalties"));
  await world.click(player, deed(sheet, "manoeuvre", "Wait"));
  await expect(stat(sheet, "shift")).toHaveText("0");
  await gm.page.locator("[data-step=later]").click();
  await expect(stat(sheet, "shift")).toHaveText("−20");
  await world.setHouse("quickTicks", 1);
});
