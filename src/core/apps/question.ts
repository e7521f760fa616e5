import { reasonFor } from "../platform/notify.ts";
import { text } from "../platform/text.ts";
import type { Phrase } from "../rules/phrase.ts";
import { GameWindow, type RenderOptions } from "./window.ts";

/** A window that asks one thing, and stays open with the reason while the reply is no good. */
export abstract class Question<Reply> extends GameWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    position: { width: 400 },
    form: { handler: Question.#onSubmit, closeOnSubmit: false },
    actions: { cancel: Question.#onCancel },
  };

  protected problem: Phrase | null = null;
  readonly #heading: Phrase;
  #settle: (reply: Reply | null) => void = () => undefined;

  constructor(heading: Phrase) {
    super();
    this.#heading = heading;
  }

  /** Throws a `Refusal` if what was typed cannot be used. */
  protected abstract reply(): Reply;

  override get title(): string {
    return text(this.#heading);
  }

  /** Resolves to null if the window is closed unanswered. */
  ask(): Promise<Reply | null> {
    return new Promise((resolve, reject) => {
      this.#settle = resolve;
      this.render({ force: true }).then(() => this.element.querySelector<HTMLElement>("[autofocus]")?.focus(), reject);
    });
  }

  protected inputs(selector: string): (HTMLInputElement | HTMLSelectElement)[] {
    return [...this.element.querySelectorAll<HTMLInputElement | HTMLSelectElement>(selector)];
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#settle(null);
  }

  static async #onSubmit(this: Question<unknown>): Promise<void> {
    try {
      this.#settle(this.reply());
    } catch (error) {
      this.problem = reasonFor(error);
      await this.render();
      this.element.querySelector<HTMLElement>("[aria-invalid]")?.focus();
      return;
    }
    await this.close();
  }

  static async #onCancel(this: Question<unknown>): Promise<void> {
    await this.close();
  }
}
