import DOMPurify from "dompurify";
import { game } from "../game/globals.ts";
import { ApplicationV2 } from "./application.ts";
import { el } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Configuration, Context, Options, RenderOptions } from "./options.ts";
import { say } from "./say.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogFields {
  content?: string | HTMLElement;
  buttons: DialogButton[];
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

export type WaitOptions = Options<DialogFields> & {
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
};

type WithButtons<Name extends string> = WaitOptions & Partial<Record<Name, Partial<DialogButton>>>;

function contentMarkup(content: string | HTMLElement): string {
  if (typeof content === "string")
    return DOMPurify.sanitize(content, { ADD_TAGS: ["prose-mirror"], ADD_ATTR: ["autofocus"], SANITIZE_DOM: false });
  if (content.tagName !== "DIV" || content.attributes.length > 0) {
    throw new Error("An element given as DialogV2 content must be a <div> without attributes");
  }
  // Only the markup is kept, so listeners on the element are lost.
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: Configuration & DialogFields;

  constructor(options: Options<DialogFields> = {}) {
    super(options);
    if (!options.buttons?.length) throw new Error("DialogV2 needs at least one button");
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { buttons, content = "" } = this.options;
    const body = el("div", { class: "dialog-content standard-form" });
    body.innerHTML = contentMarkup(content);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = el("footer", { class: "form-footer" });
    const form = el("form", { class: "dialog-form standard-form", autocomplete: "off" }, content && body, footer);
    for (const button of buttons) {
      const { action, type = "submit", disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      const glyph = button.icon && el("i", { class: button.icon, inert: true });
      footer.append(el("button", attributes, glyph, el("span", {}, game.i18n.localize(button.label))));
    }
    form.addEventListener("submit", (event) => {
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return form;
  }

  override _replaceHTML(result: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    if (!(this.element instanceof HTMLDialogElement)) return;
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const isOwn = this.options.buttons.some(({ action }) => action === target.dataset.action);
    if (isOwn && event.button === 0 && target instanceof HTMLButtonElement) void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    // A callback that gives null or undefined yields the button's action instead.
    const result: unknown = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, render, close, ...options }: WaitOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed"));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options }: WithButtons<"ok"> = {}): Promise<unknown> {
    const confirm = { action: "ok", label: say("Confirm", "Подтвердить"), icon: "fa-solid fa-check", default: true };
    const position = { width: 400, ...options.position };
    return this.wait({ ...options, position, buttons: [{ ...confirm, ...ok }, ...buttons] });
  }

  static input({ ok, ...options }: WithButtons<"ok"> = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  static confirm({ yes, no, buttons = [], ...options }: WithButtons<"yes" | "no"> = {}): Promise<unknown> {
    const answers: DialogButton[] = [
      { action: "yes", label: say("Yes", "Да"), icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: say("No", "Нет"), icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, position: { width: 400, ...options.position }, buttons: [...answers, ...buttons] });
  }
}
