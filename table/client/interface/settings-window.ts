import { DataField } from "../../common/data/field.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { el } from "../applications/dom.ts";
import { fieldToInput } from "../applications/field-inputs.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import * as inputs from "../applications/inputs.ts";
import type { Options } from "../applications/options.ts";
import { say } from "../applications/say.ts";
import { game } from "../game/globals.ts";
import type { MenuConfig, RegisteredSetting } from "../game/settings.ts";
import { broadcast } from "./broadcast.ts";
import { button, confirmed, hint } from "./widgets.ts";

function offered(): RegisteredSetting[] {
  const all = [...game.settings.settings.values()];
  return all.filter(({ config, scope }) => config && (scope === "client" || game.user.can("SETTINGS_MODIFY")));
}

function inputFor({ id: name, namespace, key, type, choices, range }: RegisteredSetting): HTMLElement {
  const config = { name, value: game.settings.get(namespace, key), localize: true };
  if (type instanceof DataField) return fieldToInput(type, config);
  if (type === Boolean) return inputs.createCheckboxInput(config);
  const dataset = type === Number ? { dtype: "Number" } : undefined;
  if (choices) return inputs.createSelectInput({ ...config, dataset, options: inputs.readChoices(choices) });
  return type === Number ? inputs.createNumberInput({ ...config, ...range }) : inputs.createTextInput(config);
}

function settingGroup(setting: RegisteredSetting): HTMLElement {
  const field = setting.type instanceof DataField ? setting.type : undefined;
  const words = { label: setting.name || field?.label || setting.id, hint: setting.hint || field?.hint };
  return inputs.createFormGroup({ ...words, input: inputFor(setting), rootId: "settings", localize: true });
}

function menuGroup(menu: MenuConfig & { key: string }): HTMLElement {
  const run = (): unknown => new menu.type().render({ force: true });
  const input = button({ id: menu.key, glyph: "sliders", label: game.i18n.localize(menu.label ?? menu.key), run });
  return inputs.createFormGroup({ label: menu.name, hint: menu.hint, input, localize: true });
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const changed = offered().filter(({ id, namespace, key }) => object[id] !== game.settings.get(namespace, key));
  for (const { id, namespace, key } of changed) await game.settings.set(namespace, key, object[id]);
  const stale = changed.filter(({ requiresReload }) => requiresReload);
  if (stale.length > 0) void offerReload(stale.some(({ scope }) => scope === "world"));
}

async function offerReload(everyone: boolean): Promise<void> {
  const question = say(
    "These settings take effect after a reload. Reload now?",
    "Настройки вступят в силу после перезагрузки. Перезагрузить?",
  );
  if (!(await confirmed(say("Reload", "Перезагрузка"), question))) return;
  if (everyone) await broadcast("reload");
  location.reload();
}

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "settings-config",
    tag: "form",
    classes: ["table-window"],
    window: { icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: save, closeOnSubmit: true },
  };

  override get title(): string {
    return say("Game settings", "Настройки игры");
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => !restricted || game.user.isGM);
    const groups = [...menus.map(menuGroup), ...offered().map(settingGroup)];
    if (groups.length === 0) return [hint(say("There is nothing for you to set.", "Доступных вам настроек нет."))];
    return [
      ...groups,
      el("footer", { class: "form-footer" }, el("button", { type: "submit" }, say("Save", "Сохранить"))),
    ];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }
}
