import { messageOf } from "../../common/utils/helpers.ts";
import { game, Hooks, ui } from "../game/globals.ts";
import { applyPosition, bindFramePointer, buildFrame, fitPosition, headerControlEntry, type Frame } from "./frame.ts";
import { LifeCycle } from "./life-cycle.ts";
import { mergeOptions } from "./options.ts";
import type { CloseOptions, Configuration, Context, HeaderControl, Position, RenderOptions } from "./options.ts";

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });

export const instances = new Map<string, ApplicationWindow>();

let lastId = 0;
let topLayer = 100;

/** The half of ApplicationV2 that renders, frames, places and closes; `application.ts` adds the user's input. */
export class ApplicationWindow extends LifeCycle {
  static readonly RENDER_STATES = STATES;

  readonly options: Configuration;
  readonly position: Position;
  readonly #id: string;
  #state: number = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: object = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { scale: 1, ...this.options.position };
  }

  /** This class and its parents, up to the base application. */
  static *inheritanceChain(): Generator<typeof ApplicationWindow> {
    const parent: unknown = Object.getPrototypeOf(this);
    yield this;
    if (this !== Reflect.get(this, "BASE_APPLICATION") && isWindowClass(parent)) yield* parent.inheritanceChain();
  }

  #chain(): (typeof ApplicationWindow)[] {
    return isWindowClass(this.constructor) ? [...this.constructor.inheritanceChain()] : [];
  }

  _initializeApplicationOptions(options: object): Configuration {
    const layers = this.#chain()
      .reverse()
      .flatMap((cls) => (Object.hasOwn(cls, "DEFAULT_OPTIONS") ? [Reflect.get(cls, "DEFAULT_OPTIONS") as object] : []));
    // The base class's defaults name every key, so the merge is complete.
    const merged = [...layers, options].reduce<Context>(mergeOptions, {}) as unknown as Configuration;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Null while closed, as in Foundry, whose types do not admit it either. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  /** Renders and closes take turns, so awaiting one from inside another never returns. */
  #enqueue(step: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(step);
    this.#queue = turn.catch(() => undefined);
    return turn.then(() => this);
  }

  _callHooks(name: (className: string) => string, ...args: unknown[]): void {
    for (const cls of this.#chain()) Hooks.callAll(name(cls.name), this, ...args);
  }

  render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { ...legacy, force: options } : options));
  }

  async #render(options: RenderOptions): Promise<void> {
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn(messageOf(error));
    }
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first && !options.force) return;
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    if (first) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    await this.#fill(context, options);
    if (first) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this._callHooks((name) => `render${name}`, this.element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
    if (first) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  async #fill(context: Context, options: RenderOptions): Promise<void> {
    try {
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    } catch (cause) {
      this._tearDown({});
      this.#state = STATES.ERROR;
      throw new Error(`Application "${this.id}" failed to render: ${messageOf(cause)}`, { cause });
    }
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      if (this.hasFrame) {
        options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
      }
      options.position = { ...this.position, ...options.position };
      return;
    }
    for (const side of ["width", "height"] as const) {
      if (this.options.position[side] === "auto") options.position = { [side]: "auto", ...options.position };
    }
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    return {};
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(element, this.options.window);
    return element;
  }

  _attachFrameListeners(): void {
    if (!this.#frame) return;
    this.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    bindFramePointer(this.element, this.#frame, (position) => this.setPosition(position));
    if (!this.options.window.minimizable) return;
    this.#frame.title.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
  }

  _updateFrame({ window = {} }: RenderOptions): void {
    if (!this.#frame) return;
    const { title, icon, controls, controlsDropdown } = this.#frame;
    if (window.title !== undefined) title.textContent = window.title;
    if (window.icon !== undefined) icon.className = `window-icon fa-fw ${window.icon || "hidden"}`;
    if (!window.controls) return;
    controlsDropdown.replaceChildren(...[...this._headerControlButtons()].map(headerControlEntry));
    controls.classList.toggle("hidden", controlsDropdown.childElementCount === 0);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this._callHooks((name) => `getHeaderControls${name}`, controls);
    for (const control of controls) {
      if (typeof control.visible === "function" ? control.visible.call(this) : (control.visible ?? true)) yield control;
    }
  }

  /** An element that already has this id is replaced, even when it belongs to another application. */
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  _tearDown(_options: CloseOptions): void {
    if (this.#element) this._removeElement(this.#element);
    this.#element = null;
    this.#frame = undefined;
    instances.delete(this.id);
  }

  close(options: CloseOptions = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this._callHooks((name) => `close${name}`);
    });
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    if (!this.#element) throw new Error(`Application "${this.id}" cannot be positioned: it is not rendered`);
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    Object.assign(this.position, this._updatePosition(wanted));
    applyPosition(this.#element, this.position);
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position: Position): Position {
    return fitPosition(this.element, position);
  }

  bringToFront(): void {
    if (!this.options.window.positioned || !this.hasFrame || this.position.zIndex === topLayer) return;
    this.position.zIndex = ++topLayer;
    this.element.style.zIndex = String(topLayer);
  }

  async minimize(): Promise<void> {
    if (this.rendered && this.options.window.minimizable) this.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    if (!this.minimized) return;
    this.classList.remove("minimized");
    this.setPosition();
  }
}

function isWindowClass(value: unknown): value is typeof ApplicationWindow {
  return typeof value === "function" && value.prototype instanceof ApplicationWindow;
}
