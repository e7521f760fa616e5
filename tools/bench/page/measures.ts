/** Each gives the milliseconds of the system and of its baseline, at a size. */
import { createItem, updateDocument, updateSource } from "../../../src/core/platform/casts.ts";
import { actorFrom, bareCopyOf, clearChat, clearMap, entryOf, heroWith, openSheet, place } from "./cast.ts";
import { cardsSettled, layOut, median, medianOfBatches, nextMessageDrawn, pause } from "./timing.ts";

export type Times = [system: number, baseline: number];

export async function prepare(items: number): Promise<Times> {
  const time = (actor: Actor): Promise<number> =>
    medianOfBatches(1000 / items, () => {
      actor.reset();
      // The system works its numbers out on first use.
      foundry.utils.getProperty(actor, "system.derived");
    });
  const hero = await heroWith(items);
  return [await time(hero), await time(await bareCopyOf(hero))];
}

async function redrawAfterChanging(actor: Actor, path: string): Promise<number> {
  const sheet = await openSheet(actor);
  let changes = 0;
  const draw = async (): Promise<void> => {
    await sheet.render();
    layOut(sheet.element);
  };
  const time = await median(41, draw, () => updateSource(actor, { [path]: changes++ % 2 }));
  await sheet.close({ animate: false });
  return time;
}

export async function redraw(items: number): Promise<Times> {
  const hero = await heroWith(items);
  const bare = await bareCopyOf(hero);
  return [await redrawAfterChanging(hero, "system.wounds"), await redrawAfterChanging(bare, "system.amount")];
}

function press(root: HTMLElement, selector: string): void {
  const button = root.querySelector<HTMLElement>(selector);
  if (!button) throw new Error(`The sheet has no ${selector}`);
  button.click();
}

/** With so many cards in the log already. */
export async function clickToCard(messages: number): Promise<Times> {
  const sheet = await openSheet(await heroWith(50));
  const roll = (): void => press(sheet.element, "[data-subject=agility]");
  const first = cardsSettled();
  roll();
  await first;
  const card = game.messages.contents.at(-1)?.toObject();
  await ChatMessage.implementation.createDocuments(Array.from({ length: messages - 1 }, () => ({ ...card })));

  const untilDrawn = (post: () => unknown): Promise<number> =>
    median(15, () => Promise.all([nextMessageDrawn(), post()]));
  const times: Times = [await untilDrawn(roll), await untilDrawn(() => new Roll("{1d8x,1d6x}kh").toMessage())];
  await sheet.close({ animate: false });
  await clearChat();
  return times;
}

/** Every d6 shows 4: the throw lands, nobody dives clear, and everybody is hurt. */
const FOURS = (): number => 0.4;

export async function blast(tokens: number): Promise<Times> {
  const hero = await actorFrom((await entryOf("heroes")).toObject());
  const system = { carry: "oneHand", quantity: 20 };
  const grenade = await createItem(
    hero,
    foundry.utils.mergeObject((await entryOf("gear", "grenade")).toObject(), { system }),
  );
  const boar = await actorFrom((await entryOf("bestiary", "boar")).toObject());
  const sheet = await openSheet(hero);
  let victims: TokenDocument[] = [];
  const lineUp = async (): Promise<void> => {
    await clearChat();
    await clearMap();
    await place(hero, 0, 1);
    victims = await place(boar, 4, tokens);
    victims[0]?.object?.setTarget(true);
  };
  const throwIt = async (): Promise<void> => {
    const settled = cardsSettled();
    press(sheet.element, `.fk-attack[data-item-id="${grenade?.id}"] .fk-roll`);
    await settled;
    if (!victims.every(({ actor }) => actor?.statuses.size)) throw new Error("The blast spared somebody");
  };
  const markEach = async (): Promise<void> => {
    for (const actor of victims.flatMap((token) => token.actor ?? [])) {
      await updateDocument(actor, { "system.wounds": 0, "system.description": "hit" });
      await actor.toggleStatusEffect("blind");
    }
  };
  const chance = CONFIG.Dice.randomUniform;
  CONFIG.Dice.randomUniform = FOURS;
  const times: Times = [await median(7, throwIt, lineUp), await median(7, markEach, lineUp)];
  CONFIG.Dice.randomUniform = chance;
  await sheet.close({ animate: false });
  await clearChat();
  await clearMap();
  return times;
}

const QUERIES = ["s", "sp", "копьё", "e", "bone"];

/** What one keystroke in the browser's search box sets off. The baseline filters names into a plain list. */
export async function search(): Promise<Times> {
  press(document.body, "[data-tool=fourKingdomsBrowser]");
  while (!document.querySelector("#fk-browser [data-searched]")) await pause();
  const browser = foundry.applications.instances.get("fk-browser");
  const filter: unknown = browser && Reflect.get(browser, "filter");
  if (!browser || typeof filter !== "function") throw new Error("The browser did not open");
  const queryOf = (run: number): string => QUERIES[run % QUERIES.length] ?? "";
  const system = await median(35, async (run) => {
    await Reflect.apply(filter, browser, [{ query: queryOf(run) }]);
    layOut(browser.element);
  });
  await browser.close({ animate: false });

  const packs = game.packs.filter(({ collection }) => /\.zhita-.*-en$/.test(collection));
  const names = packs.flatMap(({ index }) => index.contents.map(({ name }) => name ?? ""));
  const list = document.body.appendChild(document.createElement("ul"));
  const baseline = await median(35, (run) => {
    const found = names.filter((name) => name.toLowerCase().includes(queryOf(run)));
    list.replaceChildren(...found.map((name) => Object.assign(document.createElement("li"), { textContent: name })));
    layOut(list);
  });
  list.remove();
  return [system, baseline];
}
