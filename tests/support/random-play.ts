/** Plays at random inside one user's page, through the API and the cards' own buttons, and notes what it asked for. */
import type { Page } from "@playwright/test";

export interface Deed {
  type: "attack" | "reroll" | "undo" | "redo";
  card: string;
  hero?: string;
  foe?: string;
}

export interface Stint {
  count: number;
  heroes: string[];
  weapon: { key: string; mode?: string };
  /** How the id of the offer starts. */
  reroll: string;
  foes: string[];
  /** For a GM: the cards that are theirs to undo and redo. A player rerolls instead. */
  older: string[] | null;
}

/**
 * The page's dice and choices then come from one seeded stream. Its chat log draws nothing meanwhile, as drawing every
 * step of every card four times over would be most of the run; a card is drawn when its button is wanted.
 */
export function prepare(page: Page, seed: number) {
  return page.evaluate((first) => {
    const { prototype } = ChatMessage.implementation;
    const [visible, { randomUniform }] = [Object.getOwnPropertyDescriptor(prototype, "visible"), CONFIG.Dice];
    globalThis.restore = () => {
      Object.defineProperty(prototype, "visible", visible);
      CONFIG.Dice.randomUniform = randomUniform;
    };
    Object.defineProperty(prototype, "visible", { get: () => false });
    let state = first;
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);
}

export function restore(page: Page) {
  return page.evaluate(() => globalThis.restore());
}

export function play(page: Page, stint: Stint): Promise<Deed[]> {
  return page.evaluate(async ({ count, heroes, weapon: { key, ...terms }, reroll, foes, older }) => {
    const chance = () => CONFIG.Dice.randomUniform();
    const oneOf = (list) => list[Math.floor(chance() * list.length)];
    const record = (id) => game.messages.get(id).system.record;
    const buttonOn = async (id, selector) => (await game.messages.get(id).renderHTML()).querySelector(selector);
    /** Gives why the writer refused, or nothing. */
    const press = (id, button) =>
      new Promise<string>((answered) => {
        const hook = Hooks.on("deleteChatMessage", ({ system }) => {
          if (system.about !== id) return;
          Hooks.off("deleteChatMessage", hook);
          answered(system.refusal);
        });
        button.click();
      });

    const deeds = [];
    let latest;
    while (deeds.length < count) {
      const draw = chance();
      const offer = !older && latest && draw < 0.45 && (await buttonOn(latest, `[data-value^="${reroll}:"]`));
      if (older?.length && draw < 0.75) {
        // Recent cards come up more often, so that many are undone and redone more than once.
        const card = oneOf(chance() < 0.5 ? older.slice(-8) : older);
        const undone = record(card).status === "undone";
        deeds.push({ type: undone ? "redo" : "undo", card });
        const refusal = undone && (await press(card, await buttonOn(card, "[data-answer=apply]")));
        if (refusal) throw new Error(`A redo was refused: ${refusal}`);
        if (!undone) await game.system.api.undo(game.messages.get(card));
      } else if (offer) {
        // A GM's redo may have taken the price since the button was drawn, and then nothing may come of it.
        const refusal = await press(latest, offer);
        if (!refusal) deeds.push({ type: "reroll", card: latest });
        else if (!refusal.includes("cannotPay")) throw new Error(`A reroll was refused: ${refusal}`);
      } else {
        const [hero, foe] = [oneOf(heroes), oneOf(foes)];
        latest = (await game.system.api.useItem(hero, key, { ...terms, targets: foe })).id;
        deeds.push({ type: "attack", card: latest, hero, foe });
      }
    }
    return deeds;
  }, stint);
}
