import { type Choice, fieldView } from "../apps/field-view.ts";
import { addBlankItem, addItemTo, dragByUuid, loadItem, openDocument } from "../apps/item-moves.ts";
import { closest, isInput, isSelect } from "../apps/morph.ts";
import { LiveWindow, type RenderOptions } from "../apps/window.ts";
import type { GameDefinition } from "../game-definition.ts";
import { activeGame, activeGameplay } from "../games.ts";
import { partyHeroes } from "../party/members.ts";
import { worldActor } from "../platform/lookup.ts";
import { attempt, reasonFor } from "../platform/notify.ts";
import { text } from "../platform/text.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import { MAX_QUERY } from "../rules/search.ts";
import { templatePath } from "../system.ts";
import type { BrowserRules, Judge, Shelf } from "./definition.ts";
import { type Entry, browserEntries } from "./entries.ts";
import { type Filters, NO_FILTERS, filtered, isOfKind, kindChoices, kindKey, typeName } from "./filters.ts";

/** Rows are what a search spends its time on, so it draws little more than a screenful. */
const FIRST_ROWS = 20;
const MORE_ROWS = 60;
const TEXT_FILTERS = ["query", "kind", "rank", "price"] as const;
const ANY: Choice = { value: "", label: say("browser.any") };

function uuidAt(target: HTMLElement): string {
  return closest(target, "[data-uuid]")?.dataset.uuid ?? "";
}

class BrowserWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-browser",
    classes: ["fk-browser"],
    window: { title: "FK.browser.title", icon: "fa-solid fa-magnifying-glass", resizable: true },
    position: { width: 560, height: 640, left: 70, top: 40 },
    actions: {
      read: (_event: PointerEvent, { dataset }: HTMLElement): void => attempt(() => openDocument(dataset.read ?? "")),
      add: BrowserWindow.#onAdd,
      more: BrowserWindow.#onMore,
      makeOwn: BrowserWindow.#onMakeOwn,
    },
  };

  static override PARTS = {
    filters: { template: templatePath("core/browser-filters") },
    results: { template: templatePath("core/browser-results") },
  };

  readonly #game: GameDefinition;
  readonly #rules: BrowserRules;
  #entries: Entry[] = [];
  #filters: Filters = NO_FILTERS;
  #rows = FIRST_ROWS;
  #actorUuid = "";
  #judge: Judge = () => [];
  #verdicts = new Map<Entry, Phrase[]>();
  #filterView: object = {};

  constructor(played: GameDefinition, rules: BrowserRules) {
    super();
    this.#game = played;
    this.#rules = rules;
  }

  async show(actor: Actor | null, kind: string): Promise<void> {
    this.#actorUuid = actor?.uuid ?? "";
    this.#filters = { ...NO_FILTERS, kind };
    this.#rows = FIRST_ROWS;
    await this.render({ force: true });
    const field = this.element.querySelector<HTMLInputElement>("[data-path=query]");
    if (field) Object.assign(field, { value: "" }).focus();
  }

  async filter(changes: Partial<Filters>): Promise<void> {
    this.#filters = { ...this.#filters, ...changes };
    this.#rows = FIRST_ROWS;
    this.element.querySelector(".fk-browser-scroll")?.scrollTo(0, 0);
    await this.render({ parts: ["results"] });
  }

  get #actor(): Actor | null {
    const actor = worldActor(this.#actorUuid);
    return actor?.isOwner && actor.type in this.#game.actors ? actor : null;
  }

  #obstacles(entry: Entry): Phrase[] {
    const verdict = this.#verdicts.get(entry) ?? (entry.item ? this.#judge(entry.item) : []);
    this.#verdicts.set(entry, verdict);
    return verdict;
  }

  /** A search redraws only the results, from what the last whole redraw read. */
  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<object> {
    if (options.isFirstRender || (options.parts?.includes("filters") ?? true)) {
      const actor = this.#actor;
      this.#entries = await browserEntries(this.#game, this.#rules);
      this.#judge = actor ? await this.#rules.judgeFor(actor) : () => [];
      this.#verdicts.clear();
      this.#filterView = this.#controls(actor);
    }
    return super._prepareContext(options);
  }

  #controls(actor: Actor | null): object {
    const { ranks, priceLabel } = this.#rules;
    const { query, kind, rank, price, withinReach } = this.#filters;
    const kinds = kindChoices(this.#entries, Object.keys({ ...this.#game.items, ...this.#game.actors }));
    const ranked = ranks.choices.filter(({ value }) => this.#entries.some((entry) => entry.rank === value));
    const owned = new Set([...(actor ? [actor] : []), ...partyHeroes().filter(({ isOwner }) => isOwner)]);
    const takers = [...owned].map(({ uuid, name, token }) => ({ value: uuid, label: token?.name || name }));
    const nobody = { value: "", label: say("browser.nobody") };
    return {
      query,
      maxQuery: MAX_QUERY,
      fields: [
        fieldView("select", "kind", say("browser.kind"), kind, [ANY, ...kinds]),
        ...(ranked.length > 0 ? [fieldView("select", "rank", ranks.label, rank, [ANY, ...ranked])] : []),
        ...(priceLabel ? [fieldView("number", "price", priceLabel, price)] : []),
      ],
      taker: takers.length > 0 && fieldView("select", "actor", say("browser.for"), actor?.uuid, [nobody, ...takers]),
      reach: actor && fieldView("toggle", "withinReach", say("browser.withinReach"), withinReach),
    };
  }

  #row(entry: Entry, adds: boolean): object {
    const { document, uuid, readable, name, img, origin, folder, kind, rank, price, otherNames } = entry;
    const rankName = this.#rules.ranks.choices.find(({ value }) => value === rank)?.label;
    const tags = [kind?.label ?? typeName(entry), rankName ?? "", folder].map((each) => text(each));
    return {
      document,
      uuid,
      readable,
      name,
      img,
      other: otherNames.filter((each) => each !== name).join(", "),
      tags: [...new Set(tags)].filter(Boolean).join(" · "),
      origin: (origin === "house" || origin === "homebrew") && text(say(`origin.${origin}`)),
      price: price && text(price.label),
      summary: entry.summary(),
      obstacles: this.#obstacles(entry)
        .map((each) => text(each))
        .join("; "),
      adds: adds && document === "Item",
    };
  }

  /** An item of the kind being shown, for the hero to have a blank one of. */
  get #pattern(): Entry | undefined {
    const { kind } = this.#filters;
    return kind === "" ? undefined : this.#entries.find((entry) => entry.document === "Item" && isOfKind(entry, kind));
  }

  protected override view(): object {
    const adds = this.#actor !== null;
    const view = { ...this.#filterView, searched: this.#filters.query, makes: adds && this.#pattern !== undefined };
    try {
      const filters = { ...this.#filters, withinReach: adds && this.#filters.withinReach };
      const found = filtered(this.#entries, filters, (entry) => this.#obstacles(entry));
      const rows = found.slice(0, this.#rows).map((entry) => this.#row(entry, adds));
      return { ...view, rows, found: found.length, left: found.length - rows.length };
    } catch (error) {
      return { ...view, problem: reasonFor(error) };
    }
  }

  async #onControl(control: HTMLInputElement | HTMLSelectElement): Promise<void> {
    const { path } = control.dataset;
    const key = TEXT_FILTERS.find((each) => each === path);
    if (key) await this.filter({ [key]: control.value });
    else if (path === "withinReach") await this.filter({ withinReach: isInput(control) && control.checked });
    else if (path === "actor") {
      this.#actorUuid = control.value;
      await this.render();
    }
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    dragByUuid(this.element);
    this.element.addEventListener("input", ({ target }) => {
      if (isInput(target) || isSelect(target)) attempt(() => this.#onControl(target));
    });
  }

  static #onAdd(this: BrowserWindow, { detail }: PointerEvent, target: HTMLElement): void {
    attempt(async () => {
      const actor = this.#actor;
      if (!actor || detail > 1) return;
      const item = await loadItem(uuidAt(target));
      if (!item) throw new Refusal("itemGone");
      await addItemTo(actor, item);
    });
  }

  static #onMore(this: BrowserWindow): void {
    const next = this.#rows;
    this.#rows += MORE_ROWS;
    attempt(async () => {
      await this.render({ parts: ["results"] });
      this.element.querySelectorAll<HTMLElement>("[data-action=read]")[next]?.focus();
    });
  }

  static #onMakeOwn(this: BrowserWindow): void {
    const [actor, pattern] = [this.#actor, this.#pattern];
    if (!actor || !pattern) return;
    const kind = this.#filters.kind === pattern.type ? undefined : pattern.kind;
    attempt(async () => {
      await this.close();
      await addBlankItem(actor, pattern.type, kind);
    });
  }
}

let shown: BrowserWindow | undefined;

/** Resolves to false, and opens nothing, if this user can see no entry of the shelf's kind. */
export async function openBrowser(shelf?: Shelf): Promise<boolean> {
  const [played, rules] = [activeGame(), activeGameplay()?.browser];
  if (!played || !rules) return false;
  const kind = shelf ? kindKey(shelf.type, shelf.kind) : "";
  if (shelf && (shelf.actor.pack || !(await browserEntries(played, rules)).some((entry) => isOfKind(entry, kind))))
    return false;
  await (shown ??= new BrowserWindow(played, rules)).show(shelf?.actor ?? game.user.character, kind);
  return true;
}
