import type { OwnershipLevel } from "../../common/constants.ts";
import { isPlainObject } from "../../common/utils/objects.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  top?: number | undefined;
  left?: number | undefined;
  width?: number | "auto" | undefined;
  height?: number | "auto" | undefined;
  scale?: number | undefined;
  zIndex?: number | undefined;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action?: string;
  visible?: boolean | (() => boolean);
  ownership?: OwnershipLevel | number;
  onClick?: (event: MouseEvent) => unknown;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export type FormHandler = (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: object) => unknown;

export interface FormOptions {
  handler?: FormHandler;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

/** What one class, or one constructor call, adds to the configuration. */
export type Options<Extra = object> = Partial<Omit<Configuration, "window"> & Extra> & {
  window?: Partial<WindowOptions>;
};

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean };
  parts?: string[];
  tab?: string | Record<string, string>;
  renderContext?: string;
  renderData?: unknown;
}

export interface CloseOptions {
  animate?: boolean;
  closeKey?: boolean;
  submitted?: boolean;
}

export type Context = Record<string, unknown>;

function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  return isPlainObject(value) ? mergeOptions({}, value) : value;
}

/** Arrays concatenate, plain objects merge, and anything else is replaced. */
export function mergeOptions(target: Context, source: object): Context {
  for (const [key, value] of Object.entries(source)) {
    const prior = target[key];
    if (Array.isArray(prior) && Array.isArray(value)) prior.push(...value.map(copy));
    else if (isPlainObject(prior) && isPlainObject(value)) mergeOptions(prior, value);
    else target[key] = copy(value);
  }
  return target;
}
