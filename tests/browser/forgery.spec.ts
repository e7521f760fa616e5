/** What a player's own client can send, beyond what its buttons do, changes nothing that the rules would not. */
import { expect } from "@playwright/test";
import { derivedId } from "../../src/core/rules/ids.ts";
import { FAULT_GAMES, Skirmish } from "../support/fault-games.ts";
import { faces } from "../support/health-page.ts";
import { cards, lastCard, offer, tool, totals } from "../support/system-page.ts";
import { type TablePage, loadDice } from "../support/table-page.ts";
import type { Faces, Placed } from "../support/world.ts";

const firstCard = (user: TablePage) =>
  user.page.evaluate(() => {
    const { id, system } = game.messages.contents[0];
    return { id, ...system.toObject(), record: system.record };
  });

const editFirstCard = (user: TablePage, record: object, more = {}) =>
  user.page.evaluate((system) => game.messages.contents[0].update({ system }).then(() => undefined), {
    json: JSON.stringify(record),
    ...more,
  });

const postCard = (user: TablePage, id: string | undefined, record: object, more = {}) =>
  user.page.evaluate(
    ([_id, system]) =>
      ChatMessage.create({ _id, type: "action", system }, { keepId: Boolean(_id) }).then(() => undefined),
    [id, { json: JSON.stringify(record), ...more }] as const,
  );

const request = (user: TablePage, operation: string, payload: object) =>
  user.page.evaluate((system) => ChatMessage.create({ type: "request", system }).then(() => undefined), {
    operation,
    payload: JSON.stringify(payload),
  });

for (const played of FAULT_GAMES) {
  const { light, heavy } = played;
  const test = played.test.extend<{ fight: Skirmish }>({ fight: ({ world }, use) => use(new Skirmish(world, played)) });

  test.describe(played.key, () => {
    test("forged requests, cards and edits leave everything as it was", async ({ world, fight }) => {
      const { gm, player, player2 } = world;
      const [hero, foe, other] = [await fight.hero(), await fight.foe(), await fight.foe(1)];
      await fight.attack(player, hero, foe, light.faces);
      await fight.call(gm, "dealDamage", other.token, "30");
      await gm.toggleStatus(gm.token(foe.name), played.prone);
      await expect
        .poll(() => fight.stored(foe, "system.holdings"))
        .toContainEqual(expect.objectContaining({ condition: played.prone }));
      await fight.enlist(foe);
      const { id, record, json } = await firstCard(player);
      const gmCard = await gm.page.evaluate(() => game.messages.contents[1].system.record);
      const handSet = (await fight.stored(foe, "system.holdings")).find(
        ({ condition }) => condition === played.prone,
      ).source;
      const fought = await gm.page.evaluate(async (card) => {
        await game.messages.get(card).delete();
        const { id: combat, system, combatants } = game.combats.contents[0];
        return { combat, moment: system.moment, combatant: combatants.contents[0].id, surprised: true, round: 0 };
      }, gmCard.id);
      await world.settled();
      const everything = () =>
        gm.page.evaluate(() =>
          [game.actors, game.scenes.active.tokens, game.combats].map((all) => all.map((each) => each.toObject())),
        );
      const before = await everything();

      await gm.page.evaluate(() => {
        globalThis.refused = 0;
        const count = Hooks.on("deleteChatMessage", ({ type, system }) => {
          if (type === "action") Hooks.off("deleteChatMessage", count);
          else if (system.refusal) globalThis.refused += 1;
        });
      });
      const answer = (user: TablePage, given: object) => request(user, "answer", { card: id, answer: given, dice: [] });
      await answer(player, { type: "undo" });
      await answer(player, { type: "retarget", targets: [other.token] });
      await answer(player, { type: "correct", target: foe.actor, values: [{ key: "damage", value: 99 }] });
      await answer(player, { type: "choose", offer: "no such offer" });
      await answer(player2, { type: "adjust", adjustments: { switches: {}, extras: [] } });
      await request(player, "write", { uuid: foe.actor, changes: { name: "Mine" } });
      for (const operation of ["savage.turn", "oldschool.step", "amake.clock"])
        await request(player, operation, { ...fought, step: "start" });
      await world.settled();
      expect(await gm.page.evaluate(() => globalThis.refused)).toBe(9);

      const corrections = [{ target: foe.actor, key: "damage", value: 99 }];
      const unaimed = { ...record, targets: [], intent: { ...record.intent, targets: [] } };
      for (const edited of [{ ...record, status: "undone" }, { ...record, corrections }, unaimed]) {
        await editFirstCard(player, edited, { stage: "read" });
        await expect.poll(async () => (await firstCard(player2)).json).toBe(json);
        await world.settled();
      }
      await player.page.evaluate(() => game.messages.contents[0].update({ "system.json": "{" }).then(() => undefined));
      await expect.poll(async () => (await firstCard(player).catch(() => ({}))).json).toBe(json);

      // Cards that only the GM may post, that speak for a creature, or that bear the id of something else.
      await postCard(player, undefined, gmCard);
      await postCard(player, undefined, { ...record, intent: { ...record.intent, actor: other.token } });
      await postCard(player2, undefined, record, { stage: "read", touched: [foe.actor] });
      await postCard(player, gmCard.id, unaimed, { touched: [other.actor] });
      await postCard(player, handSet, unaimed, { touched: [foe.actor] });
      await world.settled();
      await expect(cards(gm).filter({ hasText: "Not applied" })).toHaveCount(5);
      expect(await everything()).toEqual(before);

      // The card is the GM's to undo as before.
      await world.click(gm, tool(cards(gm).first(), "undo"));
      expect(await fight.state(foe)).toEqual({ harm: 0, statuses: [played.prone] });
    });

    // No game's own code takes part in these two.
    if (played.key !== "oldschool") return;

    test("an edit that lands between two of the writer's steps is put back", async ({ world, fight }) => {
      const { gm, player } = world;
      const [hero, foe] = [await fight.hero(), await fight.foe()];
      await gm.page.evaluate((uuid) => {
        const actor = fromUuidSync(uuid);
        actor.update = async (changes) => {
          await new Promise((go) => (globalThis.goOn = go));
          delete actor.update;
          return actor.update(changes);
        };
      }, foe.actor);
      await loadDice(player.page, light.faces);
      await (await fight.aim(player, hero, foe)).click();
      await gm.page.waitForFunction(() => globalThis.goOn);
      const { record, json } = await firstCard(gm);
      await editFirstCard(player, { ...record, corrections: [{ target: foe.actor, key: "damage.0", value: 9 }] });
      await expect.poll(async () => (await firstCard(gm)).json).not.toBe(json);
      await gm.page.evaluate(() => globalThis.goOn());
      await world.settled();

      expect((await firstCard(player)).json).toBe(json);
      for (const answer of ["undo", "apply"]) await world.click(gm, tool(lastCard(gm), answer));
      await fight.expectHarm(foe, light.harm);
    });

    test("a card edited while no GM is online is closed, and what it did stands", async ({ world, fight }) => {
      const { player } = world;
      const [hero, foe] = [await fight.hero(), await fight.foe()];
      await fight.attack(player, hero, foe, heavy.faces);
      await world.gmLeaves();
      const { record } = await firstCard(player);
      await editFirstCard(player, { ...record, intent: { ...record.intent, targets: [] } });
      await world.gmReturns();
      // A GM's own change to the message must not vouch for the edit.
      await world.gm.page.evaluate(() => game.messages.contents[0].update({ flavor: "Seen" }).then(() => undefined));
      await expect(lastCard(player)).toContainText("altered after the GM had taken it");
      await fight.expectHarm(foe, heavy.harm);
    });
  });
}

/** Posts under an id that the GM's client is going to need. */
const squat = (user: TablePage, _id: string) =>
  user.page.evaluate((data) => ChatMessage.create(data, { keepId: true }).then(() => undefined), {
    _id,
    content: "Taken",
  });

/** A fight for one, with the ids that anybody can read. */
async function enlisted(fight: Skirmish, hero: Placed) {
  await fight.enlist(hero);
  return fight.world.gm.page.evaluate(() => [game.combat.id, game.combat.combatants.contents[0].id]);
}

async function steps({ world }: Skirmish, keys: string[], rolled: Faces) {
  await world.writerRolls(rolled, async () => {
    for (const key of keys) {
      await world.gm.page.evaluate((each) => game.combat.system.step(each), key);
      await world.settled();
    }
  });
}

/** Each game works out the ids of its own automatic cards. */
const AUTOMATIC: Record<string, (fight: Skirmish, hero: Placed) => Promise<void>> = {
  async zhita(fight, hero) {
    const { gm, player } = fight.world;
    await fight.call(gm, "setCondition", hero.token, "shaken");
    const [combat, combatant] = await enlisted(fight, hero);
    await squat(player, derivedId("recovery", "turnStart", combat, "1", combatant));
    await steps(fight, ["start"], []);
    await player.page.evaluate((id) => game.combat.system.step("take", id), combatant);
    await expect(offer(lastCard(player), "roll")).toBeVisible();
  },

  async odessa(fight, hero) {
    const { gm, player } = fight.world;
    const [combat] = await enlisted(fight, hero);
    // The opening is read from its card, so this one claims a 20 against a 1.
    const thrown = (slot: string, face: number) => ({ slot, dice: [{ sides: 20, faces: [face] }] });
    const dice = [thrown("enemies", 1), thrown(`hero:${hero.actor}`, 20)];
    await postCard(player, derivedId("opening", combat), { dice, targets: [{ party: { uuid: hero.actor } }] });
    await steps(fight, ["start"], faces("15/20 3/20"));
    await expect(totals(cards(player))).toHaveText(["15", "3"]);
    expect(await gm.page.evaluate(() => game.combat.system.opening)).toBe(false);
  },

  async oldschool(fight, hero) {
    const { gm, player } = fight.world;
    await fight.call(gm, "setCondition", hero.token, "osBleeding");
    const [combat] = await enlisted(fight, hero);
    await squat(player, derivedId("bleeding", combat, "1", hero.actor));
    await steps(fight, fight.game.turn.steps, fight.game.turn.faces);
    await expect.poll(() => fight.state(hero)).toEqual({ harm: 1, statuses: ["osBleeding"] });
  },

  async amake(fight, hero) {
    const { world } = fight;
    const { player } = world;
    await world.update(hero.actor, { "system.sanity.failed": 2 });
    await world.stress(1);
    await squat(player, derivedId((await firstCard(player)).id, "amake.psychosis", hero.actor, "marks"));
    await world.click(player, offer(cards(player).first(), "roll"), faces("95/100"));
    await world.click(player, offer(cards(player).first(), "amakeFrenzy"));
    expect(await fight.stored(hero, "system.sanity")).toMatchObject({ failed: 3, psychoses: 1 });
  },
};

for (const played of FAULT_GAMES) {
  played.test(
    `${played.key}: a player's message under an automatic card's id does not keep it away`,
    async ({ world }) => {
      const fight = new Skirmish(world, played);
      await AUTOMATIC[played.key](fight, await fight.hero());
      await expect(world.player.page.locator("#chat")).not.toContainText("Taken");
    },
  );
}
