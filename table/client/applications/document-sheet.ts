import { type Data, dataOf, expandObject, getProperty, textOf } from "../../common/utils/objects.ts";
import { mergeObject } from "../../common/utils/merge.ts";
import { game } from "../game/globals.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ClientDocument } from "../documents/index.ts";
import type { CloseOptions, Configuration, Context, HeaderControl, Options, RenderOptions } from "./options.ts";
import { say } from "./say.ts";

interface SheetFields<Subject> {
  document: Subject;
  viewPermission: number;
  editPermission: number;
}

export class DocumentSheetV2<Subject extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options<Omit<SheetFields<ClientDocument>, "document">> = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: {
      configureSheet(this: DocumentSheetV2) {
        this.#switchTheme();
      },
      editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement) {
        return this.#editImage(target);
      },
    },
    form: {
      handler(this: DocumentSheetV2, event, form, formData, options = {}) {
        return this.#submit(event, form, formData, { ...options });
      },
    },
  };

  declare readonly options: Configuration & SheetFields<Subject>;

  override _initializeApplicationOptions(options: Partial<SheetFields<Subject>>): Configuration {
    if (!options.document) throw new Error(`${this.constructor.name} must be constructed with { document }`);
    const name = options.document.uuid.replaceAll(".", "-");
    return { ...super._initializeApplicationOptions(options), uniqueId: `${this.constructor.name}-${name}` };
  }

  get document(): Subject {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, name } = this.document;
    const key = `TYPES.${documentName}.${textOf(getProperty(this.document, "type"))}`;
    return `${game.i18n.has(key) ? game.i18n.localize(key) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.isVisible)
      throw new Error(say("You may not view this sheet.", "У вас нет прав на просмотр этого листа."));
  }

  override _getHeaderControls(): HeaderControl[] {
    const label = say("Switch this sheet's theme", "Сменить тему этого листа");
    return [{ action: "configureSheet", icon: "fa-solid fa-circle-half-stroke", label }, ...super._getHeaderControls()];
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (control.ownership === undefined || this.document.testUserPermission(game.user, control.ownership))
        yield control;
    }
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    const own = { document, source: document._source, fields: document.schema.fields, user: game.user };
    return { ...(await super._prepareContext(options)), ...own, editable: this.isEditable, rootId: this.id };
  }

  /** A subclass that skips `super` here is never redrawn when its document changes. */
  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: CloseOptions): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  /** Buttons are form controls and go dead too; links and other elements with an action still fire. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  #switchTheme(): void {
    const wasDark = this.element.closest(".theme-dark, .theme-light")?.classList.contains("theme-dark");
    this.classList.remove("theme-dark", "theme-light");
    this.classList.add("themed", wasDark ? "theme-light" : "theme-dark");
  }

  async #editImage(target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (!(target instanceof HTMLImageElement) || !path) throw new Error("editImage works only on an <img data-edit>");
    if (!this.isEditable) return;
    const callback = (chosen: string): void => {
      target.src = chosen;
      if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    };
    await new FilePicker({
      current: textOf(getProperty(this.document._source, path)),
      type: "image",
      callback,
    }).browse();
  }

  async #submit(event: Event, form: HTMLFormElement, formData: FormDataExtended, options: Data): Promise<void> {
    if (!this.isEditable) return;
    const { updateData, ...updateOptions } = options;
    const changes = this._prepareSubmitData(event, form, formData, dataOf(updateData));
    await this._processSubmitData(event, form, changes, updateOptions);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData: Data = {}): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
