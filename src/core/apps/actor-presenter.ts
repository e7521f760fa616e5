import { letRollsBeDragged } from "../api/hotbar.ts";
import { browseOrMake } from "../browser/open.ts";
import { openTurns } from "../games.ts";
import { GearModel } from "../models/item.ts";
import { requireInWorld } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";
import { worldRevision } from "../platform/revision.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import type { Part, Sum } from "../rules/sum.ts";
import type { GameActorSheet } from "./actor-sheet.ts";
import { confirmed } from "./form-question.ts";
import { give, loot } from "./gear-moves.ts";
import { openSheet, sectionsOf, takenByRules } from "./item-moves.ts";
import { type RollLink, linkOf, previewLink, rollLink } from "./roll-buttons.ts";
import { saveEditorsOf, saveValue } from "./save-field.ts";
import { listenToSheet } from "./sheet-parts.ts";
import { ShownPanes } from "./shown-panes.ts";
import { drawTemplate } from "./templates.ts";
import { showTips } from "./tips.ts";
import { onWorldChange } from "./world-changes.ts";

/** A computed number with its name, as `[data-tip="sum"]` explains it. */
export type NamedSum = Sum & Pick<Part, "label">;

/** Run by the elements with these `data-action`s. */
export type SheetActions = Record<string, (target: HTMLElement, event: PointerEvent) => unknown>;

function itemAt(actor: Actor, target: HTMLElement): Item {
  const item = actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  if (!item) throw new Refusal("itemGone");
  return item;
}

function gearAt(actor: Actor, target: HTMLElement): GearModel {
  const { system } = itemAt(actor, target);
  if (!(system instanceof GearModel)) throw new Refusal("itemGone");
  return system;
}

async function deleteItem(actor: Actor, target: HTMLElement): Promise<void> {
  const item = itemAt(actor, target);
  if (!(await confirmed(item.name, say("sheet.deleteQuestion", { name: item.name }), say("sheet.delete")))) return;
  requireInWorld(item);
  await item.delete();
}

/** By slot, as the `fk-sections` partial draws them. */
async function sectionViews(actor: Actor, editing: boolean): Promise<Record<string, object[]>> {
  const slots: Record<string, object[]> = {};
  for (const section of sectionsOf(actor)) {
    const view = await section.view(actor, editing);
    if (view) (slots[section.slot] ??= []).push({ partial: section.partial, view });
  }
  return slots;
}

/** What every game's actor sheets show and do: play and edit modes, rolls with their odds, and items. */
export abstract class ActorPresenter {
  protected readonly sheet: GameActorSheet;
  #editing = false;
  #drawnRevision = 0;
  readonly #panes = new ShownPanes();
  #stopWatching = (): void => undefined;

  constructor(sheet: GameActorSheet) {
    this.sheet = sheet;
  }

  protected abstract view(editing: boolean): Promise<object>;

  /** By the `data-sum` of the element that shows each. */
  protected abstract sums(): Record<string, NamedSum>;

  /** What a roll button's tip says besides its odds. */
  protected notesOn(_link: RollLink): Phrase[] {
    return [];
  }

  protected get actor(): Actor {
    return this.sheet.actor;
  }

  protected actions(): SheetActions {
    const { actor } = this;
    return {
      roll: (target, event) => rollLink(actor, linkOf(target), event.shiftKey || "ask" in target.dataset),
      toggleMode: () => {
        this.#editing = !this.#editing;
        return this.sheet.render();
      },
      setNumber: ({ dataset }) => saveValue(actor, dataset.field ?? "", Number(dataset.value)),
      toggleCondition: ({ dataset }) => actor.toggleStatusEffect(dataset.condition ?? ""),
      openTurns,
      addItem: ({ dataset }) => browseOrMake(actor, dataset.type ?? ""),
      openItem: (target) => openSheet(itemAt(actor, target)),
      deleteItem: (target) => deleteItem(actor, target),
      carry: (target) => saveValue(itemAt(actor, target), "system.carry", target.dataset.carry),
      give: (target) => give(actor, gearAt(actor, target)),
      section(target, event) {
        const name = target.dataset.do ?? "";
        return sectionsOf(actor)
          .find(({ actions }) => actions?.[name])
          ?.actions?.[name]?.(actor, target, event);
      },
      loot: () => loot(actor),
    };
  }

  onClick(target: HTMLElement, event: PointerEvent): unknown {
    return this.actions()[target.dataset.action ?? ""]?.(target, event);
  }

  /** Its numbers follow targets, riders, the weather and the clock, any of which can change while it first draws. */
  watch(): void {
    this.#stopWatching();
    this.#stopWatching = onWorldChange(() => {
      // A change to its own actor has drawn it already.
      if (this.#drawnRevision !== worldRevision()) attempt(() => this.sheet.render());
    });
  }

  release(): void {
    this.#stopWatching();
    this.#panes.release();
  }

  async context(): Promise<object> {
    const { actor, sheet } = this;
    this.#drawnRevision = worldRevision();
    const editing = this.#editing && sheet.isEditable;
    const common = { appId: sheet.id, editing, limited: actor.limited, name: sheet.title, img: actor.img };
    const sections = await sectionViews(actor, editing);
    return { ...common, sections, shownPanes: this.#panes, ...(await this.view(editing)) };
  }

  placedIn(content: HTMLElement): void {
    this.#panes.placedIn(content);
    saveEditorsOf(content, () => this.actor);
  }

  listen(root: HTMLElement): void {
    listenToSheet(root, () => this.actor);
    letRollsBeDragged(root, () => this.actor);
    showTips(root, (element) => this.#tipFor(element));
  }

  /** For an item from elsewhere. Gives false if a plain copy will do. */
  takes(item: Item): Promise<boolean> {
    return takenByRules(this.actor, item);
  }

  async #tipFor(element: HTMLElement): Promise<HTMLElement | null> {
    const sum = this.sums()[element.dataset.sum ?? ""];
    if (sum) return drawTemplate("core/sum-tip", sum);
    const link = linkOf(element);
    const preview = previewLink(this.actor, link);
    if (!preview) return null;
    const modifiers = preview.modifiers.filter((each) => each.on);
    return drawTemplate("core/odds-tip", { ...preview, modifiers, notes: this.notesOn(link) });
  }
}
