/** Mocks of three modules. Each does only what its source was read to do with a system's data. */
import type { TablePage } from "./table-page.ts";

/**
 * Dice So Nice animates a new message's rolls by itself (`main.js`), copies each term's options onto its 3D dice
 * (`DiceNotation.js`), calls `diceSoNiceRollStart`, whose listeners may hide the dice (`Dice3D.js`), and lets `options.colorset` name a set given to `addColorset` (`DiceFactory.js`).
 */
export async function mockDiceSoNice({ page }: TablePage) {
  await page.evaluate(() => {
    const colorsets = (globalThis.colorsets ??= new Map());
    globalThis.thrown = [];
    const show = ({ dice }) =>
      globalThis.thrown.push(
        ...dice.map(({ faces, options }) => `d${faces} ${colorsets.get(options.colorset)?.background ?? "own"}`),
      );
    game.dice3d = {
      addColorset: async (colorset) => void colorsets.set(colorset.name, colorset),
      showForRoll: async (roll) => show(roll),
      waitFor3DAnimationByMessageID: async () => true,
    };
    const hook = Hooks.on("createChatMessage", ({ id, rolls, flags }) => {
      for (const roll of flags["dice-so-nice"]?.skip ? [] : rolls) {
        const context = { roll, blind: false };
        Hooks.callAll("diceSoNiceRollStart", id, context);
        if (!context.blind) show(roll);
      }
    });
    globalThis.unmock = () => {
      Hooks.off("createChatMessage", hook);
      game.dice3d = undefined;
    };
    Hooks.callAll("diceSoNiceReady", game.dice3d);
  });
  return {
    thrown: () => page.evaluate(() => globalThis.thrown),
    remove: () => page.evaluate(() => globalThis.unmock()),
  };
}

/**
 * Automated Animations, on the author's client, finds `data-item-id` in a message (`aa-chatmessage.js`), guesses the
 * rest and calls its hook (`getRequiredData.js`), then obeys `stopWorkflow` (`workflow-data.js`) and tries `extraNames`
 * after the item's name (`findAnimation.js`). This gives a function that ends the mock, and tells what it played.
 */
export async function mockAnimations({ page }: TablePage) {
  await page.evaluate(() => {
    globalThis.played = [];
    globalThis.animating = Hooks.on("createChatMessage", (message) => {
      if (message.author !== game.user) return;
      const holder = Object.assign(document.createElement("div"), { innerHTML: message.content });
      const token = canvas.tokens.get(message.speaker.token);
      const item = token?.actor.items.get(holder.querySelector("[data-item-id]")?.getAttribute("data-item-id"));
      if (!item) return;
      const data = { item, token, workflow: message, targets: [...game.user.targets], extraNames: [] };
      Hooks.callAll("aa.getRequiredData", data);
      if (data["stopWorkflow"]) return;
      const [from, ...to] = [data.token, ...data.targets].map(({ document }) => document.uuid);
      globalThis.played.push({ names: [item.name, ...data.extraNames], from, to });
    });
  });
  return () =>
    page.evaluate(() => {
      Hooks.off("createChatMessage", globalThis.animating);
      return globalThis.played;
    });
}

/**
 * Item Piles checks an integration (`api.js`). It leaves out items that match a filter (`pile-utilities.js`), transforms
 * those it adds (`transaction.js`) and stacks those alike at every path of similarity (`utilities.js`). This moves all
 * that an actor has into a new pile, and tells what is there.
 */
export function pileUp({ page }: TablePage, actor: string) {
  return page.evaluate(async (uuid) => {
    const { getProperty, setProperty } = foundry.utils;
    const addSystemIntegration = (data) => {
      const texts = [
        ...["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"].map((key) => data[key]),
        ...data.ITEM_FILTERS.flatMap(({ path, filters }) => [path, filters]),
        ...data.ITEM_SIMILARITIES,
        ...data.CURRENCIES.flatMap(({ name, abbreviation, img, data: { path } }) => [name, abbreviation, img, path]),
      ];
      const valid =
        texts.every((each) => typeof each === "string") &&
        data.CURRENCIES.every((each) => typeof each.primary === "boolean" && typeof each.exchangeRate === "number") &&
        typeof data.ITEM_TRANSFORMER({}) === "object";
      if (!valid) throw new Error("Item Piles would refuse this integration");
      globalThis.integration = data;
    };
    game.itempiles = { API: { addSystemIntegration } };
    Hooks.callAll("item-piles-ready");

    const { integration } = globalThis;
    const owner = fromUuidSync(uuid);
    const quantity = integration.ITEM_QUANTITY_ATTRIBUTE;
    const isFiltered = (item) =>
      integration.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(getProperty(item, path)));
    const items = [];
    for (const source of owner.items.map((item) => item.toObject()).filter((item) => !isFiltered(item))) {
      const item = await integration.ITEM_TRANSFORMER(source);
      const isAlike = (other) =>
        integration.ITEM_SIMILARITIES.every((at) => getProperty(other, at) === getProperty(item, at));
      const stack = items.find(isAlike);
      if (stack) setProperty(stack, quantity, getProperty(stack, quantity) + getProperty(item, quantity));
      else items.push(item);
    }
    const pile = await Actor.create({ name: "Pile", type: integration.ACTOR_CLASS_TYPE });
    await pile.createEmbeddedDocuments("Item", items);
    const money = {};
    for (const { name, data } of integration.CURRENCIES) {
      await pile.update({ [data.path]: 7 });
      money[name] = getProperty(pile, data.path);
    }
    const held = pile.items.map((item) => ({
      ...item.system.toObject(),
      cost: getProperty(item, integration.ITEM_PRICE_ATTRIBUTE),
    }));
    return { money, items: held };
  }, actor);
}
