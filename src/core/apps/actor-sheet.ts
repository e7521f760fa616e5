import { browseOrMake } from "../browser/open.ts";
import { letRollsBeDragged } from "../api/hotbar.ts";
import { activeGame } from "../games.ts";
import { GearModel } from "../models/item.ts";
import { ActorSheetBase, renderedParts } from "../platform/casts.ts";
import { requireInWorld } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import type { Part, Sum } from "../rules/sum.ts";
import { confirmed } from "./form-question.ts";
import { give, loot } from "./gear-moves.ts";
import { openSheet, sectionsOf, takenByRules } from "./item-moves.ts";
import { morphParts } from "./morph.ts";
import { type RollLink, linkOf, previewLink, rollLink } from "./roll-buttons.ts";
import { saveEditorsOf, saveValue } from "./save-field.ts";
import { listenToSheet } from "./sheet-parts.ts";
import { drawTemplate, partialsLoaded } from "./templates.ts";
import { showTips } from "./tips.ts";
import type { RenderOptions } from "./window.ts";
import { onWorldChange } from "./world-changes.ts";
import { ShownPanes } from "./shown-panes.ts";
import { worldRevision } from "../platform/revision.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

/** A computed number with its name, as `[data-tip="sum"]` explains it. */
export type NamedSum = Sum & Pick<Part, "label">;

type Handler<Sheet> = (sheet: Sheet, target: HTMLElement, event: PointerEvent) => unknown;

export function sheetAction<Sheet extends GameActorSheet = GameActorSheet>(
  handler: Handler<Sheet>,
): (this: Sheet, event: PointerEvent, target: HTMLElement) => void {
  return function (event, target) {
    attempt(() => handler(this, target, event));
  };
}

function itemAt({ actor }: GameActorSheet, target: HTMLElement): Item {
  const item = actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  if (!item) throw new Refusal("itemGone");
  return item;
}

function gearAt(sheet: GameActorSheet, target: HTMLElement): GearModel {
  const { system } = itemAt(sheet, target);
  if (!(system instanceof GearModel)) throw new Refusal("itemGone");
  return system;
}

async function deleteItem(sheet: GameActorSheet, target: HTMLElement): Promise<void> {
  const item = itemAt(sheet, target);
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

/** What every game's actor sheets do: play and edit modes, rolls with their odds, and items. */
export abstract class GameActorSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: typeof ActorSheetV2.DEFAULT_OPTIONS = {
    window: { resizable: true },
    actions: {
      roll: sheetAction(({ actor }, target, event) =>
        rollLink(actor, linkOf(target), event.shiftKey || "ask" in target.dataset),
      ),
      toggleMode: sheetAction((sheet) => sheet.toggleMode()),
      setNumber: sheetAction(({ actor }, { dataset }) => saveValue(actor, dataset.field ?? "", Number(dataset.value))),
      toggleCondition: sheetAction(({ actor }, { dataset }) => actor.toggleStatusEffect(dataset.condition ?? "")),
      openTurns: sheetAction(() => activeGame()?.turnOrder.openWindow()),
      addItem: sheetAction(({ actor }, { dataset }) => browseOrMake(actor, dataset.type ?? "")),
      openItem: sheetAction((sheet, target) => openSheet(itemAt(sheet, target))),
      deleteItem: sheetAction(deleteItem),
      carry: sheetAction((sheet, target) => saveValue(itemAt(sheet, target), "system.carry", target.dataset.carry)),
      give: sheetAction((sheet, target) => give(sheet.actor, gearAt(sheet, target))),
      section: sheetAction(({ actor }, target, event) => {
        const name = target.dataset.do ?? "";
        return sectionsOf(actor)
          .find(({ actions }) => actions?.[name])
          ?.actions?.[name]?.(actor, target, event);
      }),
      loot: sheetAction(({ actor }) => loot(actor)),
    },
  };

  #editing = false;
  #drawnRevision = 0;
  readonly #panes = new ShownPanes();
  #stopWatching = (): void => undefined;

  protected abstract view(editing: boolean): Promise<object>;

  /** By the `data-sum` of the element that shows each. */
  protected abstract sums(): Record<string, NamedSum>;

  /** What a roll button's tip says besides its odds. */
  protected notesOn(_link: RollLink): Phrase[] {
    return [];
  }

  override get title(): string {
    return this.actor.token?.name || this.actor.name;
  }

  async toggleMode(): Promise<void> {
    this.#editing = !this.#editing;
    await this.render();
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<ActorSheetV2.RenderContext> {
    if (options.isFirstRender) {
      // Its numbers follow targets, riders, the weather and the clock, any of which can change while it first draws.
      this.#stopWatching();
      this.#stopWatching = onWorldChange(() => {
        // A change to its own actor has drawn it already.
        if (this.#drawnRevision !== worldRevision()) attempt(() => this.render());
      });
    }
    await partialsLoaded();
    this.#drawnRevision = worldRevision();
    const editing = this.#editing && this.isEditable;
    const common = { appId: this.id, editing, limited: this.actor.limited, name: this.title, img: this.actor.img };
    const sections = await sectionViews(this.actor, editing);
    return Object.assign(
      await super._prepareContext(options),
      common,
      { sections, shownPanes: this.#panes },
      await this.view(editing),
    );
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
    super._replaceHTML(morphParts(this.parts, renderedParts(result), content), content, options);
    this.#panes.placedIn(content);
    saveEditorsOf(content, () => this.actor);
  }

  protected override async _onFirstRender(context: ActorSheetV2.RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenToSheet(this.element, () => this.actor);
    letRollsBeDragged(this.element, () => this.actor);
    showTips(this.element, (element) => this.#tipFor(element));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching();
    this.#panes.release();
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.actor?.uuid === this.actor.uuid || !this.isEditable) return super._onDropItem(event, item);
    attempt(async () => (await takenByRules(this.actor, item)) || super._onDropItem(event, item));
    return null;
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
