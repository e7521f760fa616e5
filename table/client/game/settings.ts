import { DataField } from "../../common/data/field.ts";
import { DataModel } from "../../common/data/model.ts";
import { unsupported } from "../../common/strict.ts";
import { type Data, dataOf, deepClone } from "../../common/utils/objects.ts";
import type { Setting } from "../documents/index.ts";
import { CONFIG, game, Hooks } from "./globals.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

export interface RegisteredSetting extends SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client";
}

export interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: { force: boolean }): unknown };
}

function isModelClass(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function prepareValue({ type }: SettingConfig, stored: unknown): unknown {
  if (stored === null || stored === undefined) return stored;
  if (type instanceof DataField) return type.initialize(type.clean(stored));
  if (isModelClass(type)) return type.fromSource(dataOf(stored));
  const primitive = [String, Number, Boolean].find((kind) => kind === type);
  return primitive ? primitive(stored) : stored;
}

function serialize({ id, type }: RegisteredSetting, value: unknown): string {
  if (value === undefined) throw new Error(`The setting "${id}" may not be set to undefined.`);
  if (isModelClass(type) && !(value instanceof type)) return JSON.stringify(new type(dataOf(deepClone(value))));
  if (!(type instanceof DataField)) return JSON.stringify(value);
  const cleaned = type.clean(deepClone(value));
  const failure = type.validate(cleaned);
  if (failure) throw new Error(`The setting "${id}" is invalid${failure.message}`);
  return JSON.stringify(cleaned);
}

/** `game.settings`. World settings are Setting documents; client settings live in the browser. */
export class ClientSettings {
  readonly settings = new Map<string, RegisteredSetting>();
  readonly menus = new Map<string, MenuConfig & { namespace: string; key: string }>();

  register(namespace: string, key: string, config: SettingConfig): void {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key.");
    if (config.scope === "user") unsupported('The setting scope "user"');
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    // Foundry takes any scope it does not know for "client".
    const scope = config.scope === "world" ? "world" : "client";
    this.settings.set(id, { ...config, default: config.default ?? initial, id, namespace, key, scope });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof config.type !== "function")
      throw new Error(`The menu "${namespace}.${key}" needs an application class.`);
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  get(namespace: string, key: string): unknown {
    const setting = this.#registered(namespace, key);
    const json =
      setting.scope === "world" ? this.#document(setting.id)?._source.value : localStorage.getItem(setting.id);
    return prepareValue(setting, typeof json === "string" ? JSON.parse(json) : deepClone(setting.default));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const setting = this.#registered(namespace, key);
    const json = serialize(setting, value);
    if (setting.scope === "world") await this.#setInWorld(setting.id, json, options);
    else if (localStorage.getItem(setting.id) !== json) {
      localStorage.setItem(setting.id, json);
      this._notify(setting.id, {}, game.userId);
      Hooks.callAll("clientSettingChanged", setting.id, this.get(namespace, key), {});
    }
    return this.get(namespace, key);
  }

  _notify(id: string, options: Data, userId: string): void {
    const setting = this.settings.get(id);
    setting?.onChange?.(this.get(setting.namespace, setting.key), options, userId);
  }

  async #setInWorld(key: string, value: string, options: Data): Promise<void> {
    if (!game.ready) throw new Error(`The world setting "${key}" may not be set before the game is ready.`);
    await (this.#document(key)?.update({ value }, options) ??
      CONFIG.Setting.documentClass.create({ key, value }, options));
  }

  #document(id: string): Pick<Setting, "_source" | "update"> | undefined {
    return game.collections.get("Setting")?.find(({ _source }) => _source.key === id);
  }

  #registered(namespace: string, key: string): RegisteredSetting {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return setting;
  }
}
