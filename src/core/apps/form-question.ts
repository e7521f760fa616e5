import type { Phrase } from "../rules/phrase.ts";
import { templatePath } from "../system.ts";
import type { FieldView } from "./field-view.ts";
import { isInput } from "./morph.ts";
import { Question } from "./question.ts";

/** What was entered: one text per control, or one per ticked box. */
export type Entered = (path: string) => string[];

interface Form<Reply> {
  title: Phrase;
  intro?: Phrase;
  fields: FieldView[];
  confirm: Phrase;
  read(entered: Entered): Reply;
}

class FormQuestion<Reply> extends Question<Reply> {
  static override PARTS = { body: { template: templatePath("core/form-question") } };

  #form: Form<Reply>;

  constructor(form: Form<Reply>) {
    super(form.title);
    this.#form = form;
  }

  protected override view(): object {
    return { ...this.#form, problem: this.problem };
  }

  protected override reply(): Reply {
    const entered: Entered = (path) =>
      this.inputs("[data-path]")
        .filter(
          (input) =>
            input.dataset.path === path && !(isInput(input) && /^(checkbox|radio)$/.test(input.type) && !input.checked),
        )
        .map((input) => input.value);
    // A redraw to show a problem keeps what was entered.
    const fields = this.#form.fields.map((field) => ({
      ...field,
      value: entered(field.path)[0] ?? "",
      choices: field.choices?.map((choice) => ({ ...choice, selected: entered(field.path).includes(choice.value) })),
    }));
    this.#form = { ...this.#form, fields };
    return this.#form.read(entered);
  }
}

export function askForm<Reply>(form: Form<Reply>): Promise<Reply | null> {
  return new FormQuestion(form).ask();
}

export async function confirmed(title: Phrase, intro: Phrase, confirm: Phrase): Promise<boolean> {
  return (await askForm({ title, intro, confirm, fields: [], read: () => true })) ?? false;
}
