import { DialogV2 } from "./dialog.ts";
import { el } from "./dom.ts";
import { createFormGroup, createTextInput } from "./inputs.ts";
import { say } from "./say.ts";

interface PickerOptions {
  current?: string;
  type?: string;
  callback?: (path: string, picker: FilePicker) => unknown;
}

/** Asks for a path, as the table neither lists nor uploads files. */
export class FilePicker {
  readonly options: PickerOptions;

  constructor(options: PickerOptions = {}) {
    this.options = options;
  }

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  async browse(): Promise<this> {
    const group = createFormGroup({
      label: say("Path", "Путь"),
      hint: say("A file of the system, starting with systems/", "Файл системы; путь начинается с systems/"),
      input: createTextInput({ name: "path", value: this.options.current }),
      rootId: "file-picker",
      stacked: true,
    });
    const callback = (_event: Event, { form }: HTMLButtonElement): void => {
      this.options.callback?.(form?.querySelector("input")?.value.trim() ?? "", this);
    };
    const buttons = [{ action: "ok", label: say("Choose", "Выбрать"), callback }];
    const window = { title: say("Choose a file", "Выбор файла") };
    await new DialogV2({ window, position: { width: 480 }, content: el("div", {}, group), buttons }).render(true);
    return this;
  }

  render(): Promise<this> {
    return this.browse();
  }
}
