import { trap, unsupported } from "../../common/strict.ts";
import { escapeHTML, messageOf } from "../../common/utils/helpers.ts";
import { ui } from "../game/globals.ts";
import { closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Context, FormOptions, Options, RenderOptions } from "./options.ts";
import { describeTabs, showTab, type Tab, type TabGroup } from "./tabs.ts";
import { ApplicationWindow } from "./window.ts";

export class ApplicationV2 extends ApplicationWindow {
  static BASE_APPLICATION: unknown = this;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Options = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  declare ["constructor"]: typeof ApplicationV2;

  tabGroups: Record<string, string | null> = this.#initialTabs();

  #initialTabs(): Record<string, string | null> {
    return Object.fromEntries(Object.entries(this.constructor.TABS).map(([id, { initial }]) => [id, initial ?? null]));
  }

  get form(): HTMLFormElement | null {
    const element = this.options.window.contentTag === "form" ? this.window.content : this.element;
    return element instanceof HTMLFormElement ? element : null;
  }

  #onlyTabGroup(): string | undefined {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? groups[0] : undefined;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (typeof options.tab !== "string") return void Object.assign(this.tabGroups, options.tab);
    const group = this.#onlyTabGroup();
    if (!group) throw new Error(`The render option tab: "${options.tab}" needs exactly one group in TABS`);
    this.tabGroups[group] = options.tab;
  }

  override async _prepareContext(_options: RenderOptions): Promise<Context> {
    const group = this.#onlyTabGroup();
    return group ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab?: string, group?: string, { force = false, updatePosition = false } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.window.content ?? this.element, tab, group);
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _onClickTab(event: MouseEvent): void {
    const link = closest(event, "[data-tab]");
    if (link && !link.classList.contains("active")) this.changeTab(link.dataset.tab, link.dataset.group);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    for (const type of ["click", "contextmenu"] as const) {
      this.element.addEventListener(type, (event) => this.#onClick(event));
    }
    if (this.form) this._bindForm(this.form, this.options.form);
  }

  _bindForm(form: Element, config: FormOptions): void {
    form.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
    form.addEventListener("change", (event) => this._onChangeForm(config, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    const dropdown = this.window.controlsDropdown?.classList;
    dropdown?.toggle("expanded", name === "toggleControls" && !dropdown.contains("expanded"));
    if (!target || !name || name === "toggleControls") return;
    // These names are the frame's own: a handler registered under one never runs.
    if (name === "close" || name === "tab") {
      if (event.button !== 0) return;
      return name === "tab" ? this._onClickTab(event) : void this.close();
    }
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof action === "function" ? { handler: action } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) throw new Error("_onSubmitForm needs an event that is still on its form");
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      console.error(error);
      return void ui.notifications.error(escapeHTML(messageOf(error)), { console: false });
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: object = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form with a handler to submit`);
    return handler.call(
      this,
      new SubmitEvent("submit", { cancelable: true }),
      form,
      new FormDataExtended(form),
      options,
    );
  }
}

trap(ApplicationV2.prototype, ["_createContextMenu", "attachWindow", "detachWindow", "renderChild"], (key) =>
  unsupported(`ApplicationV2#${key}`),
);
