/** What is there before any document is made. */
import { adventureFile } from "../../adventures/adventure.ts";
import { played } from "../../api/functions.ts";
import { drawTemplate, elementOf } from "../../apps/templates.ts";
import { contentLanguage, gameConditions, gameParts, lookOf } from "../../games.ts";
import { ActorModel } from "../../models/actor.ts";
import { ItemModel } from "../../models/item.ts";
import { coreSetting, diceSoNice } from "../../platform/casts.ts";
import { RULES_SUBJECT, rulesJournalId } from "../../rules/rule-pages.ts";
import { SYSTEM_ID, packName } from "../../system.ts";
import { present, same, until } from "../expect.ts";
import type { Stage } from "../stage.ts";
import { withSheet } from "./sheets.ts";

const HELPERS = ["and", "checked", "concat", "disabled", "eq", "gt", "localize", "not", "or"];
const FONTS = ["PT Sans", "PT Serif", "Yeseva One"];

export function startUp({ played: { actors, items, turnOrder } }: Stage): void {
  const subtypes = { Actor: Object.keys(actors), Item: Object.keys(items), Combat: [turnOrder.type] };
  for (const kind of ["Actor", "Item", "Combat"] as const) {
    const declared: readonly string[] = game.documentTypes[kind];
    for (const type of subtypes[kind]) {
      const found = [declared.includes(type), type in CONFIG[kind].dataModels, game.i18n.has(`TYPES.${kind}.${type}`)];
      same(`${kind}.${type}: documentTypes, dataModels, TYPES`, found, [true, true, true]);
    }
  }
  for (const { key } of gameConditions())
    present(`CONFIG.statusEffects: ${key}`, CONFIG.statusEffects.find(({ id }) => id === key)?._id);
  for (const name of HELPERS) present(`Handlebars.helpers.${name}`, Handlebars.helpers[name]);
  for (const { name } of canvas?.ready ? gameParts("tools") : [])
    present(`ui.controls: ${name}`, ui.controls?.controls.tokens?.tools[name]);

  const modern = game.release.generation >= 14;
  const modes = foundry.utils.getProperty(CONFIG.ChatMessage, "modes");
  const known: unknown[] = modern ? Object.keys(modes ?? {}) : Object.values(CONST.DICE_ROLL_MODES);
  const hiding = ["gm", "blind", "self"].map((mode) => (modern ? mode : `${mode}roll`));
  for (const mode of [...hiding, coreSetting(modern ? "messageMode" : "rollMode")])
    same(`core.${modern ? "messageMode" : "rollMode"}: ${String(mode)}`, known.includes(mode), true);
  same("game.time.worldTime", typeof game.time.worldTime, "number");
  const dice = diceSoNice();
  if (dice) same("game.dice3d", ["showForRoll" in dice, "waitFor3DAnimationByMessageID" in dice], [true, true]);
  // The parts loaded on demand must share the first script's state, and not start a second copy of it.
  played();
}

export async function styles({ played: { img } }: Stage): Promise<void> {
  const button = '<button type="button" class="fk-button"><i class="fa-solid fa-dice"></i></button>';
  const probe = elementOf(`<div class="${lookOf().join(" ")} fk-unseen"><div class="fk-dialog">${button}</div></div>`);
  document.body.append(probe);
  try {
    const pressed = present("button", probe.querySelector("button"));
    same("@layer system: button min-height", getComputedStyle(pressed).minHeight, "24px");
    same("body.theme-light, body.theme-dark", getComputedStyle(probe).getPropertyValue("--fk-scheme") !== "", true);
    const { content } = getComputedStyle(present("i", probe.querySelector("i")), "::before");
    same("Font Awesome", content !== "none" && content !== "normal", true);
    for (const font of FONTS) same(font, (await document.fonts.load(`14px "${font}"`, "Жz")).length > 0, true);
    const picture = Object.assign(new Image(), { src: img });
    await picture.decode();
    same(`${img}: naturalWidth`, picture.naturalWidth > 0, true);

    const html = await drawTemplate("core/sum-tip", { label: "", parts: [], total: 0 });
    game.tooltip.activate(pressed, { html, cssClass: "fk-tooltip" });
    same("game.tooltip.activate({ html })", html.isConnected, true);
    game.tooltip.deactivate();
  } finally {
    probe.remove();
  }
}

export async function packs({ played: { key } }: Stage): Promise<void> {
  const ours = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
  const isOwn = (id: string): boolean => id.startsWith(`${SYSTEM_ID}.${key}-`) && id.endsWith(`-${contentLanguage()}`);
  const own = ours.filter(({ collection }) => isOwn(collection));
  same("game.packs", own.length > 0, true);
  for (const pack of own) {
    const documents: unknown[] = await pack.getDocuments();
    same(`${pack.collection}: index.size`, pack.index.size > 0, true);
    same(`${pack.collection}: getDocuments()`, documents.length, pack.index.size);
    for (const each of documents) {
      if (each instanceof Item) same(`${each.uuid}: system`, each.system instanceof ItemModel, true);
      if (each instanceof Actor) {
        same(`${each.uuid}: system`, each.system instanceof ActorModel, true);
        same(`${each.uuid}: items`, each.items.size, each.toObject().items.length);
      }
      if (each instanceof RollTable)
        for (const { uuid, name, range } of each.results) same(uuid, [name !== "", range.length], [true, 2]);
    }
  }
  const adventure = `systems/${SYSTEM_ID}/${adventureFile(key, contentLanguage())}`;
  same(adventure, (await fetch(adventure)).status, 200);

  const isListed = (id: string): boolean =>
    [...document.querySelectorAll(`#compendium [data-pack="${id}"]`)].some(
      (row) => getComputedStyle(row).display !== "none",
    );
  const strays = ours.map(({ collection }) => collection).filter((id) => !isOwn(id) && isListed(id));
  same("CompendiumDirectory#_preparePackContext: hidden", strays, []);
}

/** A click on a link would act on the GM's real targets, so it is only seen to have been given its listeners. */
async function textLink(): Promise<void> {
  const isOwn = (each: object): boolean => "id" in each && each.id === `${SYSTEM_ID}.link`;
  const config = present("CONFIG.TextEditor.enrichers", CONFIG.TextEditor.enrichers.find(isOwn));
  const onRender: unknown = Reflect.get(config, "onRender");
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>@Damage[1d6]</p>");
  const probe = elementOf(`<div class="fk-unseen">${html}</div>`);
  present("TextEditor.enrichHTML: @Damage", probe.querySelector("[data-fk-verb]:not(.fk-broken)"));
  let heard = false;
  try {
    Reflect.set(config, "onRender", () => (heard = true));
    document.body.append(probe);
  } finally {
    Reflect.set(config, "onRender", onRender);
    probe.remove();
  }
  same("CONFIG.TextEditor.enrichers: onRender", heard, true);
}

export async function texts({ played: { key } }: Stage): Promise<void> {
  await textLink();
  const language = contentLanguage();
  const pack = `${SYSTEM_ID}.${packName(key, RULES_SUBJECT, language)}`;
  const found: unknown = await fromUuid(`Compendium.${pack}.JournalEntry.${rulesJournalId(key, language)}`);
  const journal = present(`fromUuid: ${pack}`, found instanceof JournalEntry ? found : null);
  const page = present("JournalEntry#pages", journal.pages.contents.at(-1));
  const { sheet } = journal;
  // A module may draw journals in its own way, and one that the GM is reading is left on its page.
  if (!(sheet instanceof foundry.applications.api.ApplicationV2) || sheet.rendered) return;
  const words = elementOf(`<div>${page.text.content}</div>`).querySelector("h2, h3, th")?.textContent ?? "";
  const isShown = (root: HTMLElement): boolean =>
    [...root.querySelectorAll(".fk-page")].some(({ textContent }) => textContent.includes(words));
  await withSheet(journal, () => until("JournalEntrySheet#render({ pageId })", () => isShown(sheet.element)), {
    pageId: page.id,
  });
}
