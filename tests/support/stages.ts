/** For each game, a world in which every sheet section shows and every door of `doors.ts` opens. */
import { expect } from "@playwright/test";
import { type AmakeWorld, d100, deed } from "./amake-world.ts";
import { GORES_TWICE } from "./faces.ts";
import { faces } from "./health-page.ts";
import type { OdessaWorld } from "./odessa-world.ts";
import { type OldSchoolWorld, d20 } from "./oldschool-world.ts";
import { caster, powerRow } from "./power-page.ts";
import { submit } from "./system-page.ts";
import type { Placed, World } from "./world.ts";
import type { ZhitaWorld } from "./zhita-world.ts";

/** `body` is down and carries gear, and `blank` is a hero not yet made. */
export type Cast = Record<"hero" | "body" | "blank" | "stash", Placed> & Record<string, Placed>;

const LINKED = { description: "<p>@Damage[2d6]</p>" };

/** Adds what every stage has. The hero puts three of `gear` into the shared gear, which leaves two. */
async function completed(world: World, cast: Record<string, Placed>, gear: string, down: string): Promise<Cast> {
  const { gm } = world;
  await gm.closeWindows();
  const { blank, item } = await gm.page.evaluate(
    async ([hero, body, key, status]) => {
      await fromUuidSync(body).toggleStatusEffect(status, { active: true });
      const { type, items } = fromUuidSync(hero);
      const shared = items.find(({ system }) => system.key === key);
      // The first in the list is the one that the doors give away, and it must have a number to ask for.
      await shared.update({ sort: -1, "system.quantity": 5 });
      return { blank: (await Actor.create({ name: "Nobody", type })).uuid, item: shared.uuid };
    },
    [cast.hero.actor, cast.body.actor, gear, down],
  );
  await gm.pressTool("fourKingdomsParty");
  await gm.page.locator("#fk-party [data-action=put]").click();
  await gm.page.locator("[data-path=item]").selectOption(item);
  await submit(gm).click();
  await gm.page.locator("[data-path=count]").fill("3");
  await world.click(gm, submit(gm));
  await gm.closeWindows();
  const stash = await gm.page.evaluate(() => game.actors.find(({ type }) => type === "stash").uuid);
  const offMap = (actor: string) => ({ actor, token: "", name: "" });
  return { ...cast, blank: offMap(blank), stash: offMap(stash) } as Cast;
}

const dimLight = ({ gm }: World) =>
  gm.page.evaluate(async () => Boolean(await game.scenes.active.setFlag("four-kingdoms", "light", "dim")));

const ADVANCES = [{ kind: "attribute", keys: ["agility"] }];

export async function zhitaStage(world: ZhitaWorld) {
  const { gm } = world;
  const hero = await caster(world, ["invisibility"], {
    system: { ...LINKED, wounds: 1, "health.fatigue": 1, "skills.husbandry": 6, advances: ADVANCES },
    items: {
      pistol: {},
      grenade: { carry: "oneHand" },
      rope: {},
      "copper-mail": { carry: "worn" },
      "edges/improved-beast-bond": {},
    },
  });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const whale = await world.place({ key: "whale-tail", at: [3, 3] });
  const body = await world.place({ key: "boar", name: "Carcass", at: [0, 1], items: { rope: {} } });
  await dimLight(world);
  await gm.closeWindows();
  await gm.toggleStatus(gm.token(whale.name), "prone");
  await world.attack(gm, boar, "Tusks", [hero], GORES_TWICE);
  await world.target(gm);
  const sheet = await world.sheet(gm, hero);
  await world.click(gm, powerRow(sheet, "Invisibility").locator(".fk-roll"), faces("8/8 5/8 2/6"));
  return completed(world, { hero, boar, whale, body }, "rope", "dead");
}

export async function odessaStage(world: OdessaWorld) {
  const { gm } = world;
  const hero = await world.hero("green", {
    system: { ...LINKED, wounds: 1, coloured: 1, experience: 10, advances: ADVANCES, "skills.witchcraft": 8 },
    items: {
      lewis: { carry: "twoHands", loaded: 20 },
      "potion-herbs": {},
      "powers/armor": { rating: 8 },
      "edges/witchcraft": {},
      "edges/herbalism": {},
      "edges/beast-master": {},
    },
  });
  const demon = await world.place({ key: "demon", at: [1, 0] });
  const vehicle = await world.place({ key: "tachanka", at: [6, 3] });
  const flamer = await world.place({ key: "flamer", at: [4, 1], system: { wounds: 4 } });
  const body = await world.place({ key: "raider", at: [3, 2] });
  await dimLight(world);
  await gm.closeWindows();
  await gm.toggleStatus(gm.token(flamer.name), "dead");
  await world.target(gm, hero);
  await world.press(gm, body, "main", "Nagant", faces("5/6 5/6 5/6"));
  await world.target(gm);
  return completed(world, { hero, demon, vehicle, flamer, body }, "potion-herbs", "dead");
}

export async function oldschoolStage(world: OldSchoolWorld) {
  const { gm } = world;
  const hero = await world.mage({
    system: { ...LINKED, damage: 1, karma: 2, awarded: 3, "hitDice.level2": 6, "hitRolls.level2": 3 },
    items: { dagger: {}, rations: {}, "spells/fireball": { prepared: false } },
  });
  const madman = await world.warrior({ at: [3, 3], system: { karma: -6 }, items: { "feats/loyal-companion": {} } });
  const ogre = await world.place({ key: "ogre", at: [3, 2] });
  const body = await world.place({ key: "bandit", at: [1, 2], system: { damage: 30 } });
  await world.attack(gm, ogre, "Maul", madman, [d20(12), [1, 6], [2, 6]]);
  await world.target(gm, ogre);
  await gm.closeWindows();
  const sheet = await world.sheet(gm, hero);
  await world.click(gm, sheet.locator(".os-spells .fk-roll", { hasText: "Frost Dart" }), [d20(16), [1, 6]]);
  await world.target(gm);
  return completed(world, { hero, madman, ogre, body }, "rations", "dead");
}

/** A round revealed, in which the madman's stunt waits for the GM. `whileDeclaring` sees the round before that. */
export async function oldschoolFight(world: OldSchoolWorld, { madman, ogre }: Cast, whileDeclaring = async () => {}) {
  const { gm, player } = world;
  await world.startFight();
  await world.round(gm).locator("[data-action=engage]").click();
  await world.settled();
  await whileDeclaring();
  await world.row(player, madman).locator("[data-action=declare]").click();
  await player.page.locator('[data-pick="choice.stunt.free"]').click();
  await player.page.locator("[data-pick=note]").fill("Kick the plank");
  await world.pick(player, null, ogre, "option.result.trip");
  await world.reveal();
  await expect(world.round(gm).locator("[data-action=approve]")).toBeVisible();
  await gm.closeWindows();
}

export async function amakeStage(world: AmakeWorld) {
  const { gm } = world;
  const hero = await world.hero({
    system: { ...LINKED, damage: 25, supernatural: true, power: 25, sanity: { failed: 3, hardened: 1 } },
    items: { "arts/second-sight": { rating: 25 }, "psychoses/voices": {}, shotgun: { loaded: 2 }, knife: {} },
  });
  const horror = await world.place({ key: "lodger", at: [1, 0] });
  const body = await world.place({ key: "gunman", at: [0, 1] });
  await world.target(gm, hero);
  const sheet = await world.sheet(gm, body);
  await world.click(gm, deed(sheet, "attack", "Heavy Revolver"), d100(35));
  await world.target(gm);
  await world.update(body.actor, { "system.damage": 200 });
  return completed(world, { hero, horror, body }, "knife", "amakeDead");
}

/** Everybody on the map joins, and the GM's tab rolls the faces. */
export async function startFight(world: World, rolled = "") {
  const { gm } = world;
  await world.writerRolls(rolled ? faces(rolled) : [], async () => {
    await gm.pressTool("fourKingdomsTurns");
    await gm.page.locator("[data-action=join]").click();
    await submit(gm).click();
    await expect(gm.page.locator("[data-action=endFight]")).toBeVisible();
    await world.settled();
  });
  await gm.closeWindows();
}
