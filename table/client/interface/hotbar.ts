import { textOf } from "../../common/utils/objects.ts";
import { documentFromDrop, importToWorld } from "../applications/document-tools.ts";
import { el } from "../applications/dom.ts";
import { getDragEventData } from "../applications/drag-drop.ts";
import { say } from "../applications/say.ts";
import { Macro, type ClientDocument } from "../documents/index.ts";
import { CONFIG, game, Hooks, ui } from "../game/globals.ts";
import { isTyping } from "./map-input.ts";
import { attempt, clickable, drawOnChange, redraw, thumbnail } from "./widgets.ts";

/** A macro stands for itself; any other document gets one that opens its sheet. */
function macroFor(dropped: ClientDocument): Promise<ClientDocument | undefined> | ClientDocument {
  if (dropped instanceof Macro) return dropped.pack ? importToWorld(dropped) : dropped;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
  const img = textOf(dropped._source.img) || undefined;
  return CONFIG.Macro.documentClass.create({ name: dropped.name, type: "script", img, command });
}

export class Hotbar {
  readonly element = el("nav", { id: "hotbar", "aria-label": say("Hotbar", "Панель макросов") });
  readonly page = 1;
  readonly locked = false;
  readonly render: () => void;

  constructor() {
    const slots = (): HTMLElement[] => game.user.getHotbarMacros().map(({ slot, macro }) => this.#slot(slot, macro));
    this.render = drawOnChange(["Macro", "User"], () => redraw(this.element, ...slots()));
    document.addEventListener("keydown", (event) => {
      const digit = /^Digit(\d)$/.exec(event.code)?.[1];
      if (!digit || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      attempt(() => game.macros.get(game.user.hotbar[Number(digit) || 10])?.execute());
    });
  }

  #slot(slot: number, macro: Macro | null): HTMLElement {
    const advice = say(
      "Drag something here from a sheet; right-click clears it.",
      "Перетащите сюда что-нибудь с листа; правый щелчок очищает ячейку.",
    );
    const label = macro?.name ?? advice;
    const attributes = { type: "button", class: macro && "full", "data-slot": slot, "data-macro-id": macro?.id };
    const described = {
      "aria-label": `${slot % 10}: ${label}`,
      "data-tooltip-text": label,
      "data-tooltip-direction": "UP",
    };
    const element = el(
      "button",
      { ...attributes, ...described },
      macro && thumbnail(macro.img),
      el("kbd", {}, String(slot % 10)),
    );
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => attempt(() => this.#onDrop(event, slot)));
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (macro) attempt(() => game.user.assignHotbarMacro(null, slot));
    });
    return clickable(element, () => (macro ? macro.execute() : ui.notifications.info(advice)));
  }

  /** Only a hook that returns false at once prevents the default macro; an async one is too late. */
  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await documentFromDrop(data);
    const macro = dropped && (await macroFor(dropped));
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
