import { throwNow } from "../../../core/actions/roll-dice.ts";
import { fieldView, labelled } from "../../../core/apps/field-view.ts";
import { isSelect } from "../../../core/apps/morph.ts";
import { PickWindow } from "../../../core/apps/pick-window.ts";
import type { RenderOptions } from "../../../core/apps/window.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { text } from "../../../core/platform/text.ts";
import { isHomebrew } from "../../../core/rules/keys.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Block, Pick } from "../../../core/rules/picks.ts";
import { type Language, templatePath } from "../../../core/system.ts";
import type { CraftedModel } from "../models/items.ts";
import { withPart, withToggled } from "../rules/forge/editing.ts";
import { costIn } from "../rules/forge/formula.ts";
import { type Draw, generated, generatorThrow } from "../rules/forge/generator.ts";
import { LISTS, type List, PARTS, type Source, type Word, forPart, wordsOf } from "../rules/forge/lexicon.ts";
import { type Attempt, attemptName, refusalOf, writeName } from "../rules/forge/true-name.ts";
import { TERRAINS } from "../rules/gear.ts";
import type { Terrain } from "../rules/market.ts";
import { type Order, orderOf, ownLanguage, trueNameOf, wordLabel } from "./orders.ts";
import { previewOf } from "./preview.ts";

const SOURCES: Source[] = ["common", ...TERRAINS, "palace"];
const COLUMNS: Word["kind"][][] = [["noun"], ["material", "size"], ["adjective"]];
const COMPLEXITIES = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/** One thing that can be done with a finished order. */
export interface Deal {
  key: string;
  label(order: Order | null, terrain: Terrain): Phrase;
  /** Throws a `Refusal` if this order will not do. */
  check?(order: Order, terrain: Terrain): void;
  run(order: Order, terrain: Terrain): unknown;
  closes?: boolean;
}

/** What the forge has been opened for. */
export interface Errand {
  title: Phrase;
  /** A line beside the buttons, such as the eggs in hand. */
  status?(terrain: Terrain): Phrase;
  /** Where the work is done, if the user has no say in it; null if that makes no difference. */
  terrain?: Terrain | null;
  /** The catalogue entries to start from. */
  patterns?(): CraftedModel[];
  forbids?(word: Word, language: Language): Refusal | null;
  /** The name to start with. */
  text?: string;
  deals: Deal[];
}

/** The party stays in one terrain for a while, so the next shop or forge starts where the last was left. */
export const marketplace: { terrain: Terrain } = { terrain: "forest" };

interface Bench {
  text: string;
  /** The lists shown while the text tells none. */
  list: List;
  /** A catalogue entry's UUID. */
  pattern: string;
  /** The rolls behind a name that has not been touched since. */
  draws?: Draw[];
}

function objectionTo(deal: Deal, order: Order, terrain: Terrain): Phrase | null {
  try {
    deal.check?.(order, terrain);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

/** A true name, picked or typed, beside the item that it makes. */
export class ForgeWindow extends PickWindow<Bench> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-hammer", resizable: true },
    position: { width: 1000, height: 660 },
    actions: { deal: ForgeWindow.#onDeal, random: ForgeWindow.#onRandom },
  };

  static override PARTS = { body: { template: templatePath("zhita/forge") } };

  readonly #errand: Errand;
  #bench: Bench;
  #complexity = "4";
  #onClosed = (): void => undefined;

  constructor(errand: Errand) {
    super();
    this.#errand = errand;
    this.#bench = { text: errand.text ?? "", list: "arms", pattern: "" };
  }

  override get title(): string {
    return text(this.#errand.title);
  }

  /** Shows it, and resolves when it is closed. */
  visit(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#onClosed = resolve;
      this.render({ force: true }).then(() => this.element.querySelector("input")?.focus(), reject);
    });
  }

  get #terrain(): Terrain {
    return this.#errand.terrain ?? marketplace.terrain;
  }

  get #name(): Attempt {
    return attemptName(this.#bench.text, { list: this.#bench.list, language: ownLanguage() });
  }

  get #patterns(): CraftedModel[] {
    return (this.#errand.patterns?.() ?? []).filter(({ key, trueName }) => !isHomebrew(key) && trueName !== "");
  }

  /** What the words read so far would make. A word that is still being typed does not take it away. */
  #sketchOf(name: Attempt): Order | null {
    const pattern = this.#patterns.find(({ parent }) => parent.uuid === this.#bench.pattern);
    return name.words.some(({ kind }) => kind === "noun") ? orderOf(name, pattern) : null;
  }

  #reading(typed: string, list = this.#name.list): Bench {
    return { text: typed, list, pattern: this.#bench.pattern };
  }

  #wordPick(name: Attempt, word: Word): Pick<Bench> {
    const refusal = this.#errand.forbids?.(word, ownLanguage());
    return {
      id: word.key,
      label: wordLabel(word),
      text: refusal?.reason ?? say(`forge.word.${word.key}`),
      selected: name.words.includes(word),
      reasons: refusal ? [refusal.reason] : [],
      next: () => this.#reading(withToggled(name, word)),
    };
  }

  #partBlocks(name: Attempt): Block<Bench>[] {
    return name.words
      .filter((word) => word.forPart)
      .map((word) => ({
        title: wordLabel(word),
        layout: "chips",
        picks: PARTS.map((part) => ({
          id: `${word.key}.${part}`,
          label: forPart(part, ownLanguage()),
          selected: name.parts[word.key] === part,
          next: () => this.#reading(withPart(name, word, part)),
        })),
      }));
  }

  #listPicks(name: Attempt): Pick<Bench>[] {
    return LISTS.map((list) => ({
      id: `list.${list}`,
      label: say(`forge.list.${list}`),
      selected: list === name.list,
      next: () => (list === name.list ? this.#bench : this.#reading("", list)),
    }));
  }

  protected override blocks(): Block<Bench>[] {
    const name = this.#name;
    const { text: value } = this.#bench;
    const picks = [
      ...wordsOf(name.list).map((word) => this.#wordPick(name, word)),
      ...this.#listPicks(name),
      { id: "mend", label: "", next: () => this.#reading(name.mended ?? value) },
      { id: "clear", label: "", next: () => this.#reading("") },
    ];
    // The reader refuses a name that is too long, where cutting it short would change it unseen.
    const blank = { id: "name", label: "", value, maxLength: Infinity, next: (typed: string) => this.#reading(typed) };
    return [{ layout: "chips", blank, picks }, ...this.#partBlocks(name)];
  }

  protected override async change(bench: Bench): Promise<void> {
    this.#bench = bench;
    await this.render();
  }

  #shelves(name: Attempt): object[] {
    return SOURCES.map((source) => {
      const words = wordsOf(name.list).filter((word) => word.source === source);
      const cost = words[0] && this.#errand.terrain !== null ? costIn(words[0], this.#terrain) : null;
      return {
        label: say(`forge.source.${source}`),
        cost: cost && say("forge.cost", { number: cost }),
        cells: COLUMNS.map((kinds) =>
          words.filter(({ kind }) => kinds.includes(kind)).map((word) => this.#wordPick(name, word)),
        ),
      };
    });
  }

  #fields(name: Attempt, order: Order | null): object {
    const entries = this.#patterns
      .filter((entry) => trueNameOf(entry)?.list === name.list)
      .map(({ parent }) => ({ value: parent.uuid, label: parent.name }))
      .toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
    const patterns = [{ value: "", label: "—" }, ...entries];
    const terrains = labelled("zhita.terrain", TERRAINS);
    const complexities = COMPLEXITIES.map((value) => ({ value, label: value }));
    return {
      pattern:
        entries.length > 0 &&
        fieldView("select", "pattern", say("forge.pattern"), order?.pattern?.parent.uuid, patterns),
      terrain:
        this.#errand.terrain === undefined &&
        fieldView("select", "terrain", say("provisions.shop.terrain"), this.#terrain, terrains),
      complexity: fieldView("select", "complexity", say("forge.randomComplexity"), this.#complexity, complexities),
    };
  }

  protected override view(): object {
    const name = this.#name;
    const { fault, mended, list } = name;
    const sketch = this.#sketchOf(name);
    const order = fault ? null : sketch;
    const deals = this.#errand.deals.map((deal, index) => {
      const objection = order && objectionTo(deal, order, this.#terrain);
      return {
        key: deal.key,
        label: deal.label(order, this.#terrain),
        primary: index === 0,
        objection,
        off: !order || Boolean(objection),
      };
    });
    return {
      text: this.#bench.text,
      fault: fault && refusalOf(fault).reason,
      unfinished: fault?.reason === "blank" || fault?.reason === "noNoun",
      suggestion: mended && fault?.other,
      draws: this.#bench.draws?.map(({ total, word, kept }) => ({ total, kept, label: word[ownLanguage()] })),
      lists: this.#listPicks(name),
      list,
      columns: ["noun", list === "arms" ? "material" : "materialAndSize", "adjective"].map((key) =>
        say(`forge.kind.${key}`),
      ),
      shelves: this.#shelves(name),
      parts: this.#partBlocks(name),
      fields: this.#fields(name, sketch),
      item: sketch && previewOf(sketch, this.#errand.terrain === null ? null : this.#terrain),
      status: this.#errand.status?.(this.#terrain),
      objection: deals[0]?.objection,
      deals,
    };
  }

  async #select({ dataset: { path }, value }: HTMLSelectElement): Promise<void> {
    if (path === "terrain") marketplace.terrain = TERRAINS.find((each) => each === value) ?? marketplace.terrain;
    if (path === "complexity") this.#complexity = value;
    if (path !== "pattern") return this.change(this.#bench);
    const pattern = this.#patterns.find(({ parent }) => parent.uuid === value);
    const name = pattern && trueNameOf(pattern);
    const typed = name ? writeName({ ...name, language: ownLanguage() }) : this.#bench.text;
    return this.change({ ...this.#reading(typed), pattern: value });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      if (isSelect(target)) attempt(() => this.#select(target));
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#onClosed();
  }

  static #onRandom(this: ForgeWindow): void {
    attempt(async () => {
      const { list } = this.#name;
      const thrown = await throwNow(generatorThrow("name", list, Number(this.#complexity)));
      const { name, draws } = generated(list, thrown, ownLanguage());
      await this.change({ text: writeName(name), list, pattern: "", draws });
    });
  }

  static #onDeal(this: ForgeWindow, event: PointerEvent, { dataset }: HTMLElement): void {
    const deal = this.#errand.deals.find(({ key }) => key === dataset.deal);
    const order = this.#name.fault ? null : this.#sketchOf(this.#name);
    // The second click of a double click would buy another.
    if (!deal || !order || event.detail > 1) return;
    attempt(async () => {
      deal.check?.(order, this.#terrain);
      await deal.run(order, this.#terrain);
      if (deal.closes) await this.close();
    });
  }
}
