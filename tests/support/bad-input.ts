/** Sweeps that run inside the page, over every subtype of the world's game. Each gives the list of what went wrong. */
import type { Page } from "@playwright/test";

/** Adds `sweep` to the page: the fullest pack entry of each subtype, and ways to watch what the system says. */
export function prepareSweep(page: Page) {
  return page.evaluate(async () => {
    const played = game.settings.get("four-kingdoms", "game");
    const packs = game.packs.filter(({ collection }) => collection.match(`\\.${played}-.*-en$`));
    const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const bySize = [...entries, ...entries.flatMap((entry) => entry.items?.contents ?? [])]
      .filter((entry) => entry.system?.key)
      .map((entry) => ({ entry, size: JSON.stringify({ ...entry.system.toObject(), description: "" }).length }))
      .sort((a, b) => b.size - a.size);
    const samples = (Class) =>
      Class.TYPES.filter((type) => type.startsWith(played)).map((type) => {
        const found = bySize.find(({ entry }) => entry.type === type)?.entry.toObject();
        return { name: type, ...found, type, _id: undefined, folder: null };
      });
    const said = [];
    globalThis.sweep = {
      actors: samples(Actor),
      items: samples(Item),
      said,
      /** Runs some work with notifications kept in `said`. */
      async listening(work) {
        for (const level of ["warn", "error"]) ui.notifications[level] = (text) => said.push(`${level}: ${text}`);
        try {
          return await work();
        } finally {
          for (const level of ["warn", "error"]) delete ui.notifications[level];
        }
      },
      /** Waits once at least, as a refusal is told a moment after the edit. */
      async until(state) {
        do await new Promise((resolve) => setTimeout(resolve));
        while (!state());
      },
      /** Shows each tab in play mode and in edit mode. */
      async eachView({ sheet }, look = async (_element) => {}) {
        await sheet.render({ force: true });
        for (const toggles of [false, true]) {
          if (toggles) sheet.element.querySelector("[data-action=toggleMode]")?.click();
          const tabs = [...sheet.element.querySelectorAll("a[data-tab]")];
          for (const tab of tabs.length > 0 ? tabs : [null]) {
            tab?.click();
            await sheet.render();
            await look(sheet.element);
          }
        }
        await sheet.close({ animate: false });
      },
    };
  });
}

/** Types what is no number, or no formula, into every such field of every sheet. Notes the formulas' paths in `sweep`. */
export function typeIntoEveryField(page: Page) {
  return page.evaluate(async () => {
    const { sweep } = globalThis;
    const huge = "9".repeat(20);
    const REFUSED = {
      number: { abc: "not a number", "1e3": "not a number", [huge]: "out of range", [`-${huge}`]: "out of range" },
      formula: { "2d6++1": "not a damage formula", "101d6": "at most 100 dice", d1: "sides", [huge]: "out of range" },
    };
    const problems = [];
    const tried = new Set();
    sweep.formulas = {};
    const documents = [...(await Actor.createDocuments(sweep.actors)), ...(await Item.createDocuments(sweep.items))];
    const tryField = async (document, input) => {
      const { path = "hp", kind = "number" } = input.dataset;
      const where = `${document.type} ${path}`;
      if (tried.has(where)) return;
      tried.add(where);
      if (kind === "formula") (sweep.formulas[document.type] ??= []).push(path);
      const [shown, stored] = [input.value, JSON.stringify(document._source)];
      if (kind === "text" && typeof foundry.utils.getProperty(document, path) === "number")
        problems.push(`${where} is read as text`);
      for (const [typed, reason] of Object.entries(path === "name" ? { " ": "blank" } : (REFUSED[kind] ?? {}))) {
        input.value = typed;
        input.dispatchEvent(new Event("change", { bubbles: true }));
        await sweep.until(() => sweep.said.length > 0 || JSON.stringify(document._source) !== stored);
        const [said = "nothing"] = sweep.said.splice(0);
        if (!said.match(`^warn: .*${String(reason)}`) || input.value !== shown)
          return problems.push(`${where} = ${typed}: ${said}`);
      }
    };
    await sweep.listening(async () => {
      for (const document of documents) {
        await sweep.eachView(document, async (sheet) => {
          for (const input of sheet.querySelectorAll("input[type=text]")) await tryField(document, input);
        });
      }
    });
    return { problems, fields: tried.size };
  });
}

/**
 * Gives an actor of each subtype an item of each, with every number at one end of its range, or every formula broken as
 * a macro might leave it, and with an item of another game. Then draws their sheets.
 */
export function drawWithData(page: Page, data: "min" | "max" | "broken") {
  return page.evaluate(async (end) => {
    const { sweep } = globalThis;
    const { fields } = foundry.data;
    const pushed = (field, value) => {
      if (field instanceof fields.NumberField) return field[end] ?? value;
      if (field instanceof fields.ArrayField) return value.map((each) => pushed(field.element, each));
      if (!(field instanceof fields.SchemaField)) return value;
      return Object.fromEntries(Object.entries(field.fields).map(([key, each]) => [key, pushed(each, value[key])]));
    };
    const spoilt = (Class) => (sample) => {
      const { system } = new Class.implementation(structuredClone(sample));
      const source = { ...sample, system: pushed(system.schema, system.toObject()) };
      for (const path of end === "broken" ? (sweep.formulas[sample.type] ?? []) : [])
        foundry.utils.setProperty(source, path, "2d6++1");
      if (source.system.carry) source.system.carry = "oneHand";
      return source;
    };
    const played = game.settings.get("four-kingdoms", "game");
    const foreign = Item.TYPES.filter((type) => type !== "base" && !type.startsWith(played)).map((type) => ({
      name: type,
      type,
    }));
    const items = [...sweep.items.map(spoilt(Item)), ...(end === "broken" ? foreign : [])];
    const actors = await Actor.createDocuments(sweep.actors.map(spoilt(Actor)).map((actor) => ({ ...actor, items })));
    const problems = [];
    await sweep.listening(async () => {
      for (const document of [...actors, ...(end === "max" ? actors[0].items : [])]) {
        const look = async ({ textContent }) => {
          const [nonsense] = /.{0,30}(NaN|Infinity|undefined|FK\.)/.exec(textContent) ?? [];
          if (nonsense) problems.push(`${document.type}: ${nonsense}`);
        };
        await sweep.eachView(document, look).catch((error) => problems.push(`${document.type}: ${error.message}`));
      }
    });
    return [...new Set([...problems, ...sweep.said.splice(0)])];
  }, data);
}
