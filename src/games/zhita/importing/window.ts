import { isElement, isInput } from "../../../core/apps/morph.ts";
import { GameWindow, type RenderOptions } from "../../../core/apps/window.ts";
import { createActor } from "../../../core/platform/casts.ts";
import { attempt, notify, reasonFor } from "../../../core/platform/notify.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { templatePath } from "../../../core/system.ts";
import type { ReadBlock } from "../rules/stat-block/block.ts";
import { readStatBlocks } from "../rules/stat-block/read.ts";
import { actorData } from "./actor-data.ts";
import { Library } from "./library.ts";
import { type Plan, planOf } from "./plan.ts";
import { nameOf, previewOf } from "./preview.ts";

const WINDOW_ID = "fk-stat-block";
const MAX_BLOCKS = 200;
const MAX_ENTRIES = 200;
const QUIET_MS = 50;

/** The text field is a part of its own, which a redraw of the preview leaves alone. */
const preview = (): RenderOptions => ({ parts: ["preview"] });

function readWithinLimits(pasted: string): ReadBlock[] {
  const blocks = readStatBlocks(pasted);
  if (blocks.length > MAX_BLOCKS) throw new Refusal("tooManyBlocks", { max: MAX_BLOCKS });
  const crowded = blocks.find(({ block: { attacks, abilities, weakSpots, kit, ownSkills } }) =>
    [attacks, abilities, weakSpots, kit, ownSkills].some(({ length }) => length > MAX_ENTRIES),
  );
  if (crowded) throw new Refusal("tooManyEntries", { name: nameOf(crowded.block), max: MAX_ENTRIES });
  return blocks;
}

/** A GM pastes stat blocks, sees how they were read, and makes creatures of them. */
export class ImportWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "FK.statBlock.title", resizable: true },
    position: { width: 720, height: 700 },
    actions: { create: ImportWindow.#onCreate },
  };

  static override PARTS = {
    paste: { template: templatePath("zhita/stat-block-paste") },
    preview: { template: templatePath("zhita/stat-block-preview") },
  };

  #library = new Library([]);
  #blocks: ReadBlock[] = [];
  #problem: Phrase | null = null;
  /** By their places in the text. */
  readonly #leftOut = new Set<number>();
  #usesPacks = true;
  #busy = false;

  static async open(): Promise<void> {
    const library = await Library.load();
    const open = foundry.applications.instances.get(WINDOW_ID);
    const window = open instanceof ImportWindow ? open : new ImportWindow();
    window.#library = library;
    await window.render({ force: true, ...(window.rendered && preview()) });
    window.element.querySelector("textarea")?.focus();
  }

  get #plans(): Plan[] {
    const library = this.#usesPacks ? this.#library : new Library([]);
    return this.#blocks.map(({ block }) => planOf(block, library));
  }

  protected override view(): object {
    const count = this.#blocks.length - this.#leftOut.size;
    return {
      problem: this.#problem,
      usesPacks: this.#usesPacks,
      several: this.#blocks.length > 1,
      blocks: this.#plans.map((plan, index) => ({
        ...previewOf(plan, this.#blocks[index]?.doubts ?? []),
        taken: !this.#leftOut.has(index),
      })),
      create: count > 1 ? say("statBlock.createAll", { count }) : say("statBlock.create"),
      off: count === 0 || this.#busy,
    };
  }

  #read(pasted: string): void {
    this.#leftOut.clear();
    [this.#blocks, this.#problem] = [[], null];
    try {
      if (pasted.trim() !== "") this.#blocks = readWithinLimits(pasted);
    } catch (error) {
      this.#problem = reasonFor(error);
    }
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = foundry.utils.debounce(() => attempt(() => this.render(preview())), QUIET_MS);
    this.element.addEventListener("input", ({ target }) => {
      if (!isElement(target) || !("value" in target)) return;
      if (!isInput(target)) this.#read(String(target.value));
      else if (target.name === "packs") this.#usesPacks = target.checked;
      else this.#leftOut[target.checked ? "delete" : "add"](Number(target.value));
      redraw();
    });
  }

  async #create(): Promise<void> {
    const made: Actor[] = [];
    for (const [index, plan] of this.#plans.entries()) {
      if (this.#leftOut.has(index)) continue;
      const name = nameOf(plan.block);
      const actor = await createActor(actorData(plan, name));
      if (!actor) throw new Refusal("notCreated", { name });
      // Should a later one fail, another try must not make this one again.
      this.#leftOut.add(index);
      made.push(actor);
    }
    await this.close();
    notify("info", say("statBlock.created", { names: made.map(({ name }) => name).join(", ") }));
    const sheet = made.length === 1 && made[0]?.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  }

  static #onCreate(this: ImportWindow): void {
    if (this.#busy) return;
    this.#busy = true;
    attempt(() =>
      this.#create().finally(() => {
        this.#busy = false;
        if (this.rendered) attempt(() => this.render(preview()));
      }),
    );
  }
}
