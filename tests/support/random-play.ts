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
  hero: string;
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
  return page.evaluate(async ({ count, hero, foes, older }) => {
    const chance = () => CONFIG.Dice.randomUniform();
    const oneOf = (list) => list[Math.floor(chance() * list.length)];
    const record = (id) => game.messages.get(id).system.record;
    const press = async (id, selector, done) => {
      const button = (await game.messages.get(id).renderHTML()).querySelector(selector);
      await new Promise<void>((served, refused) => {
        const hook = Hooks.on("deleteChatMessage", ({ system }) => {
          if (system.about !== id) return;
          Hooks.off("deleteChatMessage", hook);
          if (done(record(id))) served();
          else refused(new Error(`The request came to nothing: ${system.refusal}`));
        });
        button.click();
      });
    };

    const deeds = [];
    let latest;
    while (deeds.length < count) {
      const draw = chance();
      if (older?.length && draw < 0.75) {
        // Recent cards come up more often, so that many are undone and redone more than once.
        const card = oneOf(chance() < 0.5 ? older.slice(-8) : older);
        const undone = record(card).status === "undone";
        deeds.push({ type: undone ? "redo" : "undo", card });
        if (undone) await press(card, "[data-answer=apply]", ({ status }) => status === "live");
        else await game.system.api.undo(game.messages.get(card));
      } else if (!older && latest && draw < 0.45) {
        const number = record(latest).choices.length + 1;
        deeds.push({ type: "reroll", card: latest });
        await press(latest, `[data-value^="reroll:${number}:"]`, ({ choices }) => choices.length >= number);
      } else {
        const foe = oneOf(foes);
        latest = (await game.system.api.useItem(hero, "spear", { mode: "melee", targets: foe })).id;
        deeds.push({ type: "attack", card: latest, hero, foe });
      }
    }
    return deeds;
  }, stint);
}
