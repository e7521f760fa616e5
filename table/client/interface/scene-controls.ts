import { deprecated, unsupported } from "../../common/strict.ts";
import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import { game, Hooks } from "../game/globals.ts";
import { clickable, iconButton, type Control } from "./widgets.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

type Controls = Record<string, { name: string; tools: Record<string, Tool> }>;

function toolButton(tool: Tool): HTMLElement {
  if ("onClick" in tool) deprecated(`The onClick of the scene control tool "${tool.name}"`, "onChange");
  if (!tool.button && !tool.toggle) unsupported(`The tool "${tool.name}", being neither a button nor a toggle,`);
  const label = game.i18n.localize(tool.title);
  const described = { "aria-label": label, "data-tooltip-text": label, "data-tooltip-direction": "RIGHT" };
  const element = el("button", { type: "button", class: `icon ${tool.icon}`, "data-tool": tool.name, ...described });
  if (tool.toggle) element.ariaPressed = String(Boolean(tool.active));
  return clickable(element, (event) => {
    if (tool.toggle) element.ariaPressed = String((tool.active = !tool.active));
    return tool.onChange?.(event, tool.toggle ? Boolean(tool.active) : true);
  });
}

/** The buttons beside the map: the table's own, then the system's token tools. */
export class SceneControls {
  readonly element = el("nav", { id: "scene-controls", "aria-label": say("Map tools", "Инструменты карты") });
  controls: Controls = {};
  readonly #own: Control[];

  constructor(own: Control[]) {
    this.#own = own;
  }

  /** The hook runs for the first render, and afterwards only on `reset`. */
  async render({ reset = false } = {}): Promise<void> {
    if (reset || !this.controls.tokens) {
      this.controls = { tokens: { name: "tokens", tools: {} } };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const { tokens, ...others } = this.controls;
    for (const name of Object.keys(others)) unsupported(`The scene control group "${name}"`);
    const tools = Object.values(tokens?.tools ?? {}).filter(({ visible = true }) => visible);
    tools.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
    this.element.replaceChildren(...this.#own.map(iconButton), ...tools.map(toolButton));
  }
}
