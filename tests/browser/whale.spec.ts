/** The whale: a hunt played by clicking, and each of its modifiers. */
import { expect } from "@playwright/test";
import { NO_HEADS, cellOf, onMap, press, startFight, statuses, walk } from "../support/bestiary-page.ts";
import { cards, lastCard, offer, shoot, stat, submit, tool, totals, verdicts } from "../support/system-page.ts";
import type { Cell } from "../support/table-page.ts";
import { type ZhitaWorld, test } from "../support/zhita-world.ts";

const PACK = "zhita-bestiary-en";

async function dragWhale(world: ZhitaWorld, at: Cell, faces: number[], number = 1) {
  const { gm } = world;
  const before = await cards(gm).count();
  await world.writerRolls(
    faces.map((face) => [face, 20] as const),
    async () => {
      await gm.dragFromPack(PACK, "Whale Head", at);
      await expect(cards(gm)).toHaveCount(before + 1);
    },
  );
  await world.settled();
  await gm.closeWindows();
  await gm.openTab("chat");
  const names = ["Whale Head", "Whale Body, front", "Whale Body, rear", "Whale Tail"];
  const [head, front, rear, tail] = await Promise.all(names.map((name) => onMap(world, `${name} (${number})`)));
  return { head, front, rear, tail };
}

test("a whale hunt: from the ship onto the whale, to its eye and its heart", async ({ world }) => {
  const { gm, player, player2 } = world;
  const { head, front, rear, tail } = await dragWhale(world, [8, 3], [8, 14, 3, 1, 20]);
  await world.click(gm, offer(lastCard(gm), "place:head:0"));
  await world.click(gm, offer(lastCard(gm), "place:front:1"), [[6, 20]]);
  await world.click(gm, offer(lastCard(gm), "place:rear:2"));
  await shoot(gm, "whale-modifiers");
  await world.click(gm, tool(lastCard(gm), "apply"));
  await expect(cards(player)).toHaveCount(0);
  await expect(stat(await world.sheet(gm, front), "toughness")).toHaveText("14+4");
  await expect(stat(await world.sheet(gm, tail), "swim")).toHaveText("10");

  await gm.closeWindows();
  await gm.dragFromPack(PACK, "Ship", [3, 8]);
  const ship = await onMap(world, "Ship (1)");
  const [x, y] = await cellOf(world, ship);
  const hunter = await world.hero({ at: [x, y], system: { skills: { climbing: 8, husbandry: 4 } }, items: NO_HEADS });
  const swimmer = await world.place({ key: "human", at: [15, 8] });
  await gm.closeWindows();
  await gm.toggleStatus(gm.token(swimmer.name), "inWater");
  await walk(world, ship, "Up", y - 6);
  await expect.poll(() => cellOf(world, hunter)).toEqual([x, 6]);

  await player.pressTool("fourKingdomsBestiary");
  await player.page.locator(".fk-lore [data-key=whale]").click();
  await player.page.locator(".fk-lore [data-action=unlock]").click();
  await world.click(player, submit(player));
  await expect(player.page.locator(".fk-lore")).toContainText("Blowhole");
  await player.closeWindows();
  await startFight(world);
  await gm.openTab("chat");

  await world.target(player, head);
  await press(
    world,
    player,
    hunter,
    "Study the whale",
    [
      [3, 4],
      [5, 6],
    ],
    "actions",
  );
  await expect(lastCard(player2)).toContainText(`Сердце здесь: ${front.name}`);
  await press(
    world,
    player,
    hunter,
    "Grab or climb on",
    [
      [7, 8],
      [1, 6],
    ],
    "actions",
  );
  await world.click(gm, offer(lastCard(gm), "resist"), [
    [2, 12],
    [3, 6],
  ]);
  await press(
    world,
    player,
    hunter,
    "Eyes",
    [
      [5, 8],
      [1, 6],
    ],
    "actions",
  );
  const strikeEye = (faces) => world.attack(player, hunter, "Spear", [head], faces);
  // 10, and 2 for hanging on it, reach the eye's Parry 12; 12 against its Toughness 8 wounds, and Vigor fails.
  const hit = [
    [8, 8],
    [2, 8],
    [1, 6],
  ];
  await world.writerRolls(
    [
      [5, 12],
      [2, 6],
    ],
    () => strikeEye([...hit, [7, 8], [5, 6]]),
  );
  expect(await world.state(head)).toEqual({
    wounds: 1,
    statuses: ["bearing", "dazzled", "eyeWound", "inWater", "shaken"],
  });
  expect(await world.state(front)).toEqual({ wounds: 0, statuses: ["heartFound", "inWater"] });
  await shoot(player, "whale-hunt");

  // The tail finds nobody next to it, but its wave reaches the swimmer 3 cells off, who fails Vigor.
  await world.attack(
    gm,
    tail,
    "Strike",
    [],
    [
      [5, 12],
      [1, 6],
      [1, 12],
      [1, 12],
      [2, 6],
    ],
  );
  expect(await statuses(world, swimmer)).toEqual(["inWater", "shaken"]);
  await press(world, gm, tail, "Surge");
  await expect(stat(await world.sheet(gm, rear), "swim")).toHaveText("14");
  await press(world, gm, rear, "Dive");
  await expect(stat(await world.sheet(gm, rear), "parry")).toHaveText("9");
  await shoot(gm, "whale-body");
  await world.target(gm, swimmer);
  await press(world, gm, rear, "Tentacle Grab", [
    [9, 12],
    [1, 6],
  ]);
  await world.click(gm, offer(lastCard(gm), "resist"), [[2, 6]]);
  expect(await statuses(world, swimmer)).toContain("grabbed");

  // 20 against Toughness 8 is three wounds more.
  await world.writerRolls(
    [
      [5, 12],
      [2, 6],
    ],
    () => strikeEye([...hit, [8, 8], [7, 8], [5, 6]]),
  );
  await expect(gm.page.locator("#chat")).toContainText("the whole whale with it");
  for (const part of [head, front, rear, tail])
    await expect.poll(() => statuses(world, part)).toContain("incapacitated");
  await world.click(gm, tool(cards(gm).filter({ hasText: "Spear" }).last(), "undo"));
  await expect.poll(() => statuses(world, tail)).not.toContain("incapacitated");
  await gm.combat("end");
  await gm.page.getByRole("button", { name: "Yes" }).click();
  for (const part of [head, front, rear, tail]) await expect.poll(() => statuses(world, part)).not.toContain("surging");
  await world.settled();
});

test("two whales stay apart, parts close up and charge, and deleting a part breaks nothing", async ({ world }) => {
  const { gm } = world;
  const one = await dragWhale(world, [15, 2], [1, 1, 1, 1, 1]);
  const two = await dragWhale(world, [8, 11], [1, 1, 1, 1, 1], 2);
  const [x, y] = await cellOf(world, two.head);
  await walk(world, two.head, "Up", 8);
  const boar = await world.place({ key: "boar", at: [x + 4, y - 7] });
  // It takes in the boar by itself, for 1 + 6, and 4 more after 8 cells.
  await world.attack(
    gm,
    two.head,
    "Ram",
    [],
    [
      [6, 12],
      [1, 6],
      [1, 12],
    ],
  );
  await expect(totals(lastCard(gm))).toHaveText(["6", "11"]);
  expect(await statuses(world, boar)).toContain("incapacitated");
  const sheet = await world.sheet(gm, two.head);
  await sheet.getByRole("button", { name: "Close up the whale" }).click();
  await expect(sheet.getByRole("button", { name: "Close up the whale" })).toHaveCount(0);

  await world.update(one.front.actor, { "system.wounds": 3 });
  expect(await statuses(world, one.head)).toEqual(["inWater"]);
  await world.update(one.head.actor, { "system.wounds": 4 });
  await expect.poll(() => statuses(world, one.tail)).toContain("incapacitated");
  expect(await statuses(world, two.tail)).toEqual(["inWater"]);

  await gm.closeWindows();
  for (const part of [one.head, two.rear]) {
    await gm.select(gm.token(part.name));
    await gm.page.keyboard.press("Delete");
    await expect(gm.token(part.name)).toHaveCount(0);
  }
  const keptDown = (uuid) => fromUuidSync(uuid).system.holdingsOf("incapacitated").length;
  await expect.poll(() => gm.page.evaluate(keptDown, one.tail.actor)).toBe(1);
  await press(world, gm, two.tail, "Surge");
  await expect(verdicts(lastCard(gm))).toHaveCount(3);

  // As pasting does: the copies must not join the whale that they were copied from.
  const whalesOfCopies = await gm.page.evaluate(
    async (uuids) => {
      const originals = uuids.map((uuid) => fromUuidSync(uuid));
      const copies = await canvas.scene.createEmbeddedDocuments(
        "Token",
        originals.map((token) => token.toObject()),
      );
      return copies.map(({ actor }) =>
        [...copies, ...originals].map((other) => actor.system.isJoinedTo(other.actor.system)),
      );
    },
    [two.head.token, two.tail.token],
  );
  expect(whalesOfCopies).toEqual([
    [true, true, false, false],
    [true, true, false, false],
  ]);
  await world.settled();
});

/** What each modifier changes, by the book, when it is on the front body; or on the head, for those listed again. */
const CHANGES = [
  [
    "glow",
    "front",
    { "head.items": "damage-field foresight invisibility suggestion", "front.armor": 2, "front.ranged": 2 },
  ],
  ["choir", "front", { "front.spots": "7/12" }],
  ["tentacles", "front", { "front.ranged": 2, "front.spots": "10/8", "front.items": "tentacle-crush tentacle-grab" }],
  ["bone", "front", { "front.armor": 2, "front.ranged": 2, "head.intimidation": 8 }],
  ["bone", "head", { "head.armor": 2, "head.ranged": 2, "head.intimidation": 10 }],
  ["shell", "front", { "front.armor": 4, "front.ranged": 4 }],
  ["fins", "front", { "head.swim": 10, "front.swim": 10, "rear.swim": 10, "tail.swim": 10 }],
  ["grace", "front", { "front.fighting": 12, "front.parry": 7 }],
  ["grace", "head", { "head.fighting": 14, "head.parry": 10 }],
  ["mane", "front", { "head.items": "blast bolt breeze", "front.items": "mane-flare" }],
  ["turtles", "front", { "front.armor": 4, "front.ranged": 4, "front.items": "raise-turtles" }],
  ["arms", "front", { "front.spots": "7/12", "front.items": "arm-claws arm-grab" }],
  ["legs", "front", { "head.pace": 8, "front.pace": 8, "rear.pace": 8, "tail.pace": 8, "rear.spots": "7/12" }],
  ["heart", "front", { "head.items": "blind dispel fear telekinesis" }],
  [
    "wings",
    "head",
    { "head.fly": 8, "front.fly": 8, "rear.fly": 8, "tail.fly": 8, "front.spots": "7/12", "rear.spots": "7/12" },
  ],
  ["metal", "front", { "front.armor": 4, "front.ranged": 6 }],
  ["needles", "front", { "front.armor": 2, "front.ranged": 2 }],
  ["eyes", "head", { "head.smarts": 12, "head.spirit": 12, "head.magic": 12 }],
  [
    "eyes",
    "front",
    {
      "front.smarts": 8,
      "front.spirit": 10,
      "front.magic": 10,
      "front.mindless": false,
      "front.items": "boost-trait healing slow smite",
      "front.spots": "10/8",
    },
  ],
  ["muscles", "front", { "front.agility": 8, "front.strength": 17, "front.vigor": 15, "front.toughness": 15 }],
] as const;

test("each modifier changes the right parts, and no other", async ({ world }) => {
  const { gm } = world;
  const parts = await dragWhale(world, [8, 3], [11, 11, 11, 11, 11]);
  const numbers = () =>
    gm.page.evaluate((whale) => {
      const of = ({ system, items }) => ({
        ...Object.fromEntries(system.traits().map(({ key, rating }) => [key, rating])),
        ...Object.fromEntries(["pace", "swim", "fly"].map((key) => [key, system.derived.speeds[key]?.total])),
        parry: system.guard().parry,
        toughness: system.guard().toughness,
        armor: system.guard().armor,
        ranged: system.guard(undefined, true).armor,
        mindless: system.natures.includes("mindless"),
        spots: system
          .spots()
          .slice(system.weakSpots.length)
          .map(({ key }) => `${system.guard(key).parry}/${system.guard(key).toughness}`)
          .join(" "),
        items: items
          .filter((item) => item.system.madeBy)
          .map((item) => item.system.key)
          .sort((a, b) => a.localeCompare(b))
          .join(" "),
      });
      const all = Object.entries(whale).map(([place, { actor }]) => [place, of(fromUuidSync(actor))]);
      return foundry.utils.flattenObject(Object.fromEntries(all));
    }, parts);
  const plain = await numbers();
  const changed = async () =>
    Object.fromEntries(Object.entries(await numbers()).filter(([key, value]) => plain[key] !== value));
  for (const [modifier, place, changes] of CHANGES) {
    const uuid = await gm.page.evaluate(
      async ([key, actor]) => {
        const entries = await game.packs.get("four-kingdoms.zhita-abilities-en").getDocuments();
        const data = entries.find(({ system }) => system.key === `whale-${key}`).toObject();
        return (await fromUuidSync(actor).createEmbeddedDocuments("Item", [data]))[0].uuid;
      },
      [modifier, parts[place].actor],
    );
    await expect.poll(changed, { message: modifier, intervals: [30] }).toEqual(changes);
    await gm.page.evaluate(
      (item) =>
        fromUuidSync(item)
          .delete()
          .then(() => null),
      uuid,
    );
  }
  await expect.poll(changed).toEqual({});

  for (const pick of ["head:0", "front:1", "rear:2"]) await world.click(gm, offer(lastCard(gm), `place:${pick}`));
  await world.click(gm, tool(lastCard(gm), "apply"));
  await press(world, gm, parts.front, "Raise Turtles", [
    [1, 4],
    [2, 4],
    [4, 4],
  ]);
  await world.click(gm, tool(lastCard(gm), "apply"));
  for (const name of ["Turtle Hatchling", "Male Turtle", "Female Turtle"]) await onMap(world, `${name} (1)`);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(gm.page.locator(".map-token")).toHaveCount(4);
});
