/** Grabbing, climbing, riding, Embrace and the moves that need a roll. */
import { expect } from "@playwright/test";
import { cards, lastCard, offer, shoot, stat, tool, totals, verdicts } from "../support/system-page.ts";
import type { TablePage } from "../support/table-page.ts";
import { type Placed, type ZhitaWorld, test } from "../support/zhita-world.ts";

/** A d8 showing 7, and a wild die of 1. */
const SEVEN = [
  [7, 8],
  [1, 6],
] as const;

async function press(world: ZhitaWorld, user: TablePage, who: Placed, label: string, faces = []) {
  const sheet = await world.sheet(user, who, "actions");
  await world.click(user, sheet.locator("[data-tab=actions] .fk-roll", { hasText: label }).first(), faces);
}

async function takeHold(world: ZhitaWorld, hero: Placed, foe: Placed) {
  await world.target(world.player, foe);
  await press(world, world.player, hero, "Grab or climb on", SEVEN);
  await world.click(world.gm, offer(lastCard(world.gm), "resist"), [[2, 8]]);
}

async function ride(world: ZhitaWorld, hero: Placed, steed: Placed) {
  await world.target(world.player, steed);
  await press(world, world.player, hero, "Mount");
}

const statuses = async (world: ZhitaWorld, who: Placed) => (await world.state(who)).statuses;

const load = ({ gm }: ZhitaWorld, { actor }: Placed) =>
  gm.page.evaluate((uuid) => fromUuidSync(uuid).system.derived.burden.carried.total, actor);

const cellOf = ({ player }: ZhitaWorld, { token }: Placed) =>
  player.page.evaluate((uuid) => {
    const { x, y } = fromUuidSync(uuid);
    const { sceneX, sceneY, size } = canvas.dimensions;
    return [(x - sceneX) / size, (y - sceneY) / size];
  }, token);

test("a hero climbs a mammoth, moves with it, reaches an eye and is shaken off", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero({ at: [0, 1], system: { "skills.climbing": 8 } });
  const mammoth = await world.place({ key: "mammoth", at: [1, 1], system: { known: true } });
  await takeHold(world, hero, mammoth);
  expect([await statuses(world, hero), await statuses(world, mammoth)]).toEqual([["clinging"], ["bearing"]]);
  await expect(stat(await world.sheet(gm, mammoth), "load")).toHaveText(String(20 + (await load(world, hero))));
  await expect.poll(() => cellOf(world, hero)).toEqual([4, 1]);

  await gm.closeWindows();
  await gm.select(gm.token(mammoth.name));
  await gm.page.keyboard.press("ArrowDown");
  await expect.poll(() => cellOf(world, hero)).toEqual([4, 2]);
  await gm.page.evaluate((uuid) => {
    const token = fromUuidSync(uuid);
    return Promise.all([1, 2, 3].map((step) => token.update({ x: token.x + step * canvas.dimensions.size }))).then();
  }, mammoth.token);
  await expect.poll(() => cellOf(world, hero)).toEqual([7, 2]);

  const spear = async () => (await world.sheet(player, hero)).locator(".fk-attack > .fk-roll").first();
  const aimAtEyes = async () => {
    const dialog = await world.dialog(await spear());
    await dialog.locator("[data-path=spot]").selectOption("1");
    return dialog;
  };
  let dialog = await aimAtEyes();
  await expect(dialog.locator("[data-modifier=hold]")).toBeChecked();
  await expect(dialog).toContainText("only at the spot reached, which is: Hide");
  await dialog.locator("[data-action=cancel]").click();

  await press(world, player, hero, "Climb to: Eyes", SEVEN);
  await expect(await world.sheet(player, hero, "actions")).toContainText("at: Eyes");
  await shoot(player, "climbing");
  dialog = await aimAtEyes();
  await expect(dialog.locator("[data-path=spot]")).toHaveValue("1");
  await expect(dialog).not.toContainText("spot reached");
  await dialog.locator("[data-action=cancel]").click();
  await world.click(player, await spear(), [
    [2, 8],
    [1, 6],
  ]);
  await expect(totals(lastCard(player))).toHaveText(["4"]);

  await press(world, gm, mammoth, "Shake off", [[5, 6]]);
  await world.click(player, offer(lastCard(player), "resist"), [
    [3, 8],
    [1, 6],
  ]);
  await expect(lastCard(player2)).toContainText("срывается");
  expect([await statuses(world, hero), await load(world, mammoth)]).toEqual([[], 0]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(await world.sheet(player, hero, "actions")).toContainText("at: Eyes");
});

test("two grab each other, one breaks free and the other lets go", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const gear = await load(world, hero);
  await takeHold(world, hero, boar);
  await world.target(gm, hero);
  await press(world, gm, boar, "Grab or climb on", [[7, 8]]);
  await world.click(player, offer(lastCard(player), "resist"), [
    [2, 8],
    [1, 6],
  ]);
  expect([await load(world, hero), await load(world, boar)]).toEqual([gear + 30, gear + 20]);

  // The boar's weight is a heavy overload, which takes 2 from Strength.
  await press(world, player, hero, "Break free: Strength", SEVEN);
  const choices = lastCard(gm).locator("[data-answer=choose][data-value^=resist]");
  await expect(choices).toContainText(["Strength", "Agility"]);
  await world.click(gm, choices.last(), [[4, 6]]);
  await expect(verdicts(lastCard(player)).first()).toHaveText("Free, but the action is spent");
  expect([await statuses(world, hero), await load(world, hero)]).toEqual([["holding"], gear]);

  await press(world, player, hero, "Let go");
  expect([await statuses(world, hero), await statuses(world, boar)]).toEqual([[], []]);
});

test("a Serpent grabs against Parry at +2, and is warned when both hands are full", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: { "origins/serpent": {}, spear: { carry: "twoHands" } } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.target(player, boar);
  await press(world, player, hero, "Grab or climb on", [
    [4, 8],
    [1, 6],
  ]);
  await expect(totals(lastCard(player))).toHaveText(["6"]);
  await expect(lastCard(player)).toContainText("has no free hand");
  expect(await statuses(world, boar)).toEqual(["grabbed"]);
});

test("a hold ends by the token menu, when the holder goes down, and when a party is deleted", async ({ world }) => {
  const { gm } = world;
  const hero = await world.hero({ at: [0, 2] });
  const boar = await world.place({ key: "boar", at: [1, 2] });
  const remove = ({ token }: Placed) => gm.page.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), token);
  await takeHold(world, hero, boar);
  await gm.toggleStatus(gm.token(boar.name), "grabbed");
  await expect.poll(() => statuses(world, hero)).toEqual([]);

  await takeHold(world, hero, boar);
  await gm.toggleStatus(gm.token(hero.name), "knockedOut");
  await expect.poll(() => statuses(world, boar)).toEqual([]);
  await gm.toggleStatus(gm.token(hero.name), "knockedOut");
  await world.click(gm, tool(lastCard(gm), "undo"));
  expect(await statuses(world, boar)).toEqual(["grabbed"]);

  await remove(boar);
  await expect.poll(() => statuses(world, hero)).toEqual([]);
  const second = await world.place({ key: "boar", at: [1, 2] });
  await takeHold(world, hero, second);
  await remove(hero);
  await expect.poll(() => statuses(world, second)).toEqual([]);
});

test("a wild kestral's owner is asked, and its rider shoots badly until it is harnessed", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { "skills.shooting": 8 } });
  const kestral = await world.place({ key: "kestral", at: [1, 0] });
  await ride(world, hero, kestral);
  await expect(offer(lastCard(player), "allow")).toHaveCount(0);
  await world.click(gm, offer(lastCard(gm), "allow"));
  expect(await load(world, kestral)).toBe(20 + (await load(world, hero)));
  await expect.poll(() => cellOf(world, hero)).toEqual([3, 0]);

  const shoots = async (total: string) => {
    await world.click(player, (await world.sheet(player, hero)).locator("[data-subject=shooting]"), SEVEN);
    await expect(totals(lastCard(player))).toHaveText([total]);
  };
  await shoots("5");
  await gm.page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).toggleCombatant();
    await game.combat.startCombat();
  }, hero.token);
  await world.settled();
  await player.closeWindows();
  await shoots("3");
  await gm.page.evaluate(async (uuid) => {
    const gear = await game.packs.get("four-kingdoms.zhita-gear-en").getDocuments();
    const harness = gear.find(({ system }) => system.key === "harness");
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [
      // Without its key it is what the forge makes: giant clothing.
      foundry.utils.mergeObject(harness.toObject(), { system: { key: "" } }),
    ]);
  }, kestral.actor);
  await world.settled();
  await shoots("5");
  await press(world, player, hero, "Dismount");
  await shoots("7");
});

test("one's own boar is mounted at once, spoils no steady hand's aim, and cannot mount its rider", async ({
  world,
}) => {
  const { gm, player } = world;
  const hero = await world.hero({ at: [0, 2], items: { "edges/steady-hands": {} } });
  const boar = await world.place({ key: "boar", at: [1, 2], system: { keeper: hero.actor } });
  await ride(world, hero, boar);
  await expect.poll(() => cellOf(world, hero)).toEqual([1.3, 1.7]);
  await shoot(player, "riding");
  const shot = await world.dialog((await world.sheet(player, hero)).locator("[data-subject=shooting]"));
  await expect(shot.locator("[data-modifier=running]")).toBeVisible();
  await expect(shot.locator("[data-modifier=unstablePlatform]")).toHaveCount(0);
  await world.target(gm, hero);
  await (await world.sheet(gm, boar, "actions")).locator("[data-kind='zhita.mount']").click();
  await expect(gm.page.getByText("must get off first")).toBeVisible();
});

test("a whale is offered its Embrace as its turn starts, and it never wounds", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero({ at: [0, 2] });
  const whale = await world.place({ key: "boar", name: "Whale", at: [1, 2], system: { kingdom: "vermin" } });
  await takeHold(world, hero, whale);
  await expect((await world.sheet(player, hero, "actions")).locator("[data-kind='zhita.embrace']")).toHaveCount(0);
  await gm.toggleCombat(gm.token(whale.name));
  await gm.combat("begin");
  await gm.openTab("chat");
  await gm.page.locator("#fk-turns [data-step=take]").click();
  await expect(cards(gm)).toHaveCount(2);
  await world.settled();
  await world.click(gm, offer(lastCard(gm), "embrace"));
  await expect(lastCard(player2)).toContainText("Объятия");
  await press(world, gm, whale, "Embrace");
  expect(await world.state(hero)).toEqual({ wounds: 0, statuses: ["holding", "shaken"] });
});

test("a jump and a climb say how far one gets", async ({ world }) => {
  const { player2 } = world;
  const hero = await world.hero({ owner: "player2", system: { "skills.climbing": 8 } });
  await press(world, player2, hero, "Прыжок с разбега", SEVEN);
  await press(world, player2, hero, "Лезть по подвижной опоре", SEVEN);
  await expect(verdicts(cards(player2))).toHaveText(["Прыгает на 3 клетки", "Пролезает 4 клетки"]);
  await shoot(player2, "moves-ru");
});
