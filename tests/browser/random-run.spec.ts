/** Four users at once, for a thousand actions. The tally below is worked out from the book, and calls none of the rules. */
import { expect } from "@playwright/test";
import { type Deed, play, prepare, restore } from "../support/random-play.ts";
import { test } from "../support/zhita-world.ts";

const WAVES = 20;
const DROPS_OUT_IN = 10;
const HEADS = 500;
const PARRY = 5;
/** High enough that no boar nears the 20 wounds that a sheet can hold. */
const TOUGHNESS = 14;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** A spear's blow at a Hardy boar: the best die of all tries against Parry, then d8 + d6, and a d6 for a raise. */
function blowOf(thrown: { slot: string; dice: { faces: number[] }[] }[]) {
  const totals = (slot: RegExp) =>
    thrown.filter((each) => slot.test(each.slot)).flatMap(({ dice }) => dice.map(({ faces }) => sum(faces)));
  const best = Math.max(...totals(/^trait:\d+$/));
  const damage = best < PARRY ? 0 : sum(totals(best < PARRY + 4 ? /^damage$/ : /^(damage|raise)$/));
  return { shakes: damage >= TOUGHNESS, wounds: Math.max(0, Math.floor((damage - TOUGHNESS) / 4)) };
}

function tallyOf(deeds: Deed[], dice: Record<string, Parameters<typeof blowOf>[0]>, heroes: string[], foes: string[]) {
  const all = deeds
    .filter(({ type }) => type === "attack")
    .map((attack) => {
      const times = (wanted: string) =>
        deeds.filter(({ type, card }) => type === wanted && card === attack.card).length;
      return {
        ...attack,
        ...blowOf(dice[attack.card]),
        rerolls: times("reroll"),
        stands: times("undo") === times("redo"),
      };
    });
  const standing = all.filter(({ stands }) => stands);
  return {
    cards: Object.fromEntries(all.map(({ card, rerolls, stands }) => [card, [stands ? "live" : "undone", rerolls]])),
    heads: heroes.map(
      (uuid) => HEADS - sum(standing.filter(({ hero }) => hero === uuid).map(({ rerolls }) => rerolls)),
    ),
    foes: foes.map((uuid) => {
      const blows = standing.filter(({ foe, shakes }) => foe === uuid && shakes);
      return { wounds: sum(blows.map(({ wounds }) => wounds)), shakenBy: blows.length, shaken: blows.length > 0 };
    }),
  };
}

test("1,000 random actions, rerolls and undos lose and double nothing, though the active GM drops out", async ({
  world,
}) => {
  test.slow();
  const gm2 = await world.join({ user: "gm2" });
  const users = [world.player, world.player2, gm2, world.gm];
  const heroes: string[] = [];
  for (const [column, owner] of (["player", "player2", undefined, undefined] as const).entries())
    heroes.push((await world.hero({ owner, at: [column, 0], items: { "dried-head": { quantity: HEADS } } })).token);
  const foes: string[] = [];
  const boar = {
    key: "boar",
    system: { woundLimit: 19, "adjust.toughness": TOUGHNESS - 6 },
    items: { "abilities/hardy": {} },
  };
  for (let column = 0; column < 8; column++) foes.push((await world.place({ ...boar, at: [column, 5] })).token);
  for (const [index, { page }] of users.entries()) await prepare(page, 1_000_003 * (index + 1));

  const deeds: Deed[] = [];
  const wave = async (counts: number[]) => {
    const cards = deeds.filter(({ type }) => type === "attack").map(({ card }) => card);
    const gms = counts.length - 2;
    const stints = counts.map((count, index) => {
      const older = index < 2 ? null : cards.filter((_, place) => place % gms === index - 2);
      return play(users[index].page, { count, hero: heroes[index], foes, older });
    });
    deeds.push(...(await Promise.all(stints)).flat());
  };
  /** The GM's tab stops dead once it has applied a card and before it has said so, and is then closed. */
  const dropOutDuring = async (work: () => Promise<void>) => {
    const { page } = world.gm;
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
  };
  for (let number = 0; number < WAVES; number++) {
    const work = () => wave(number < DROPS_OUT_IN ? [14, 14, 11, 11] : [16, 16, 18]);
    await (number === DROPS_OUT_IN ? dropOutDuring(work) : work());
  }
  await world.gmReturns();
  await world.settled();

  const dice = await gm2.page.evaluate(() =>
    Object.fromEntries(game.messages.map(({ id, system }) => [id, system.record.dice])),
  );
  const tally = tallyOf(deeds, dice, heroes, foes);
  expect(deeds).toHaveLength(1000);
  for (const kind of ["attack", "reroll", "undo", "redo"])
    expect(deeds.filter(({ type }) => type === kind).length).toBeGreaterThan(50);
  expect(sum(tally.foes.map(({ wounds }) => wounds))).toBeGreaterThan(20);

  // The GM who has come back has read the world afresh from the server.
  for (const { page } of [...world.users, gm2]) {
    const seen = () =>
      page.evaluate(
        ([ours, theirs]) => ({
          cards: Object.fromEntries(
            game.messages.map(({ id, system: { record } }) => [id, [record.status, record.choices.length]]),
          ),
          heads: ours.map(
            (uuid) => fromUuidSync(uuid).actor.items.find(({ system }) => system.key === "dried-head").system.quantity,
          ),
          foes: theirs.map((uuid) => {
            const { system, statuses } = fromUuidSync(uuid).actor;
            return { wounds: system.wounds, shakenBy: system.shakenBy.length, shaken: statuses.has("shaken") };
          }),
        }),
        [heroes, foes],
      );
    await expect.poll(seen).toEqual(tally);
  }
  await gm2.page.context().close();
  await world.gm.page.evaluate(() =>
    ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => undefined),
  );
  await world.settled();
  for (const { page } of [world.player, world.player2]) await restore(page);
});
