/** Four users act at once and at random. `ACTIONS` sets the length of every game's run, and `SEED` gives another. */
import { type Page, expect } from "@playwright/test";
import { type Dice, RANDOM_GAMES, type RandomGame, sum } from "../support/random-games.ts";
import { type Deed, play, prepare, restore } from "../support/random-play.ts";

const SEED = Number(process.env.SEED ?? 0);
const WAVE = 50;
/** The actions of a wave, for two players and two GMs, and for the three who are left. */
const [FOUR, THREE] = [
  [14, 14, 11, 11],
  [16, 16, 18],
];

function tallyOf(played: RandomGame, deeds: Deed[], dice: Record<string, Dice>, heroes: string[], foes: string[]) {
  const times = (id: string, wanted: string) => deeds.filter(({ type, card }) => type === wanted && card === id).length;
  const all = deeds
    .filter(({ type }) => type === "attack")
    .map((attack) => ({
      ...attack,
      ...played.blowOf(dice[attack.card]),
      rerolls: times(attack.card, "reroll"),
      stands: times(attack.card, "undo") === times(attack.card, "redo"),
    }));
  const standing = all.filter(({ stands }) => stands);
  return {
    cards: Object.fromEntries(all.map(({ card, rerolls, stands }) => [card, [stands ? "live" : "undone", rerolls]])),
    purses: heroes.map((uuid) => {
      const own = standing.filter(({ hero }) => hero === uuid);
      const paid = { attacks: own.length, rerolls: sum(own.map(({ rerolls }) => rerolls)) };
      return played.purses.map((purse) => purse.after(paid));
    }),
    foes: foes.map((uuid) => {
      const blows = standing.filter(({ foe, tells }) => foe === uuid && tells);
      const sources = played.condition ? blows.map(({ card }) => card).toSorted() : [];
      return { harm: sum(blows.map(({ harm }) => harm)), sources, shown: sources.length > 0 ? [played.condition] : [] };
    }),
  };
}

function seenOn(page: Page, { purses, harm }: RandomGame, heroes: string[], foes: string[]) {
  const places = purses.map(({ item, path }) => ({ item, path }));
  return page.evaluate(
    (wanted) => {
      const { getProperty } = foundry.utils;
      return {
        cards: Object.fromEntries(
          game.messages.map(({ id, system: { record } }) => [id, [record.status, record.choices.length]]),
        ),
        purses: wanted.heroes.map((uuid) => {
          const { actor } = fromUuidSync(uuid);
          const holder = (key) => (key ? actor.items.find(({ system }) => system.key === key) : actor);
          return wanted.places.map(({ item, path }) => getProperty(holder(item), path));
        }),
        foes: wanted.foes.map((uuid) => {
          const { actor } = fromUuidSync(uuid);
          const sources = actor.system.holdings.map(({ source }) => source).sort();
          return { harm: getProperty(actor, wanted.harm), sources, shown: [...actor.statuses] };
        }),
      };
    },
    { places, harm, heroes, foes },
  );
}

/** The GM's tab stops dead once it has applied a card and before it has said so, and is then closed. */
async function dropOutDuring(page: Page, work: () => Promise<void>) {
  await page.evaluate(() => {
    const { prototype } = ChatMessage.implementation;
    const { update } = prototype;
    prototype.update = function (changes, options) {
      const finishes = this.system.stage === "read" && changes.system?.stage === "settled";
      return finishes ? new Promise(() => (globalThis.stopped = true)) : update.call(this, changes, options);
    };
  });
  const stopped = page.waitForFunction(() => globalThis.stopped, null, { polling: 50, timeout: 0 });
  await Promise.all([work(), stopped.then(() => page.context().close())]);
}

for (const played of RANDOM_GAMES) {
  const { test, weapon, reroll } = played;
  const waves = Math.ceil(Number(process.env.ACTIONS ?? played.actions) / WAVE);
  const actions = waves * WAVE;

  test(`${played.key}: ${actions} random actions, rerolls and undos lose and double nothing, though the active GM drops out`, async ({
    world,
  }) => {
    test.slow();
    const gm2 = await world.join({ user: "gm2", lang: "ru" });
    const users = [world.player, world.player2, gm2, world.gm];
    const squads: string[][] = [];
    for (const [column, owner] of (["player", "player2", undefined, undefined] as const).entries()) {
      squads.push([]);
      for (let row = 0; row < (owner ? actions / played.lasts : 1); row++)
        squads[column].push((await world.place({ ...played.hero, owner, at: [2 * column, row] })).token);
    }
    const foes: string[] = [];
    for (let row = 0; row < Math.max(3, actions / 125); row++)
      foes.push((await world.place({ ...played.foe, at: [10, 2 * row] })).token);
    for (const [index, { page }] of users.entries()) await prepare(page, 1_000_003 * (index + 1) + 7919 * SEED);

    const deeds: Deed[] = [];
    const wave = async (counts: number[]) => {
      const cards = deeds.filter(({ type }) => type === "attack").map(({ card }) => card);
      const gms = counts.length - 2;
      const stints = counts.map((count, index) => {
        const older = index < 2 ? null : cards.filter((_, place) => place % gms === index - 2);
        return play(users[index].page, { count, heroes: squads[index], weapon, reroll, foes, older });
      });
      deeds.push(...(await Promise.all(stints)).flat());
    };
    const midway = Math.ceil(waves / 2);
    for (let number = 0; number < waves; number++) {
      const work = () => wave(number < midway ? FOUR : THREE);
      await (number === midway ? dropOutDuring(world.gm.page, work) : work());
    }
    await world.gmReturns();
    await world.settled();

    const records = await gm2.page.evaluate(() => game.messages.map(({ system }) => system.record));
    const dice = Object.fromEntries(records.map((record) => [record.id, record.dice]));
    const tally = tallyOf(played, deeds, dice, squads.flat(), foes);
    expect(deeds).toHaveLength(actions);
    for (const kind of ["attack", "reroll", "undo", "redo"])
      expect(deeds.filter(({ type }) => type === kind).length, kind).toBeGreaterThan(actions / 100);
    expect(sum(tally.foes.map(({ harm }) => harm))).toBeGreaterThan(actions / 100);
    expect(JSON.stringify(records), "the GM who took over plays in Russian").not.toMatch(/[а-я]/);

    // The GM who has come back has read the world afresh from the server.
    for (const { page } of [...world.users, gm2])
      await expect.poll(() => seenOn(page, played, squads.flat(), foes)).toEqual(tally);
    await gm2.page.context().close();
    await world.gm.page.evaluate(() =>
      ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => undefined),
    );
    await world.settled();
    for (const { page } of [world.player, world.player2]) await restore(page);
  });
}
