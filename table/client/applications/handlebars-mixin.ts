import { messageOf } from "../../common/utils/helpers.ts";
import type { ApplicationV2 } from "./application.ts";
import { el } from "./dom.ts";
import type { CloseOptions, Context, FormOptions, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

function within(element: HTMLElement, selector: string): Element | null {
  return selector === "" || element.matches(selector) ? element : element.querySelector(selector);
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    declare ["constructor"]: typeof HandlebarsApplication;
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}"`);
      return part;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return Object.fromEntries(Object.entries(this.constructor.PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const result: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        try {
          const partContext = await this._preparePartContext(id, context, options);
          result[id] = this.#parse(id, await renderTemplate(this.#part(id).template, partContext));
        } catch (cause) {
          throw new Error(`Part "${id}": ${messageOf(cause)}`, { cause });
        }
      }
      return result;
    }

    #parse(partId: string, html: string): HTMLElement {
      const { root, id, classes = [] } = this.#part(partId);
      const holder = el("div");
      holder.innerHTML = html;
      if (this.form && holder.querySelector("form")) throw new Error("it nests a <form> in an application that is one");
      if (root) return holder;
      const element = holder.firstElementChild;
      if (holder.childElementCount !== 1 || !(element instanceof HTMLElement)) {
        throw new Error(`it must render exactly one root element, and rendered ${holder.childElementCount}`);
      }
      element.dataset.applicationPart = partId;
      if (id) element.id = `${this.id}-${id}`;
      element.classList.add(...classes);
      return element;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const placed = root ? content : fresh;
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, fresh, prior, state);
          if (root) content.replaceChildren(...fresh.childNodes);
          else prior.replaceWith(fresh);
          this._syncPartState(id, placed, prior, state);
        } else content.append(fresh);
        this._attachPartListeners(id, placed, options);
        this.#parts[id] = placed;
      }
    }

    /** Only scrolling and focus survive, and focus only on an element with an id or a name. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#part(partId).scrollable ?? []) {
        const [before, after] = [within(prior, selector), within(fresh, selector)];
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = within(element, selector);
        if (!form) throw new Error(`Part "${partId}" has no form "${selector}"`);
        this._bindForm(form, config);
      }
    }

    override _tearDown(options: CloseOptions): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
