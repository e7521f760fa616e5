import { MAX_REASON } from "../actions/roll-request.ts";
import { worldDocument } from "../platform/lookup.ts";
import { type Phrase, Refusal } from "../rules/phrase.ts";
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
  /** A `Refusal` from here is about the field that was looked at last. */
  read(entered: Entered): Reply;
}

function isTyped({ kind }: FieldView): boolean {
  return kind === "text" || kind === "number" || kind === "formula";
}

function isInWorld(uuid: string): boolean {
  const document = worldDocument(uuid);
  return document instanceof TokenDocument ? document.actor !== null : document !== null;
}

class FormQuestion<Reply> extends Question<Reply> {
  static override PARTS = { body: { template: templatePath("core/form-question") } };

  readonly #form: Form<Reply>;
  /** The choices that stand for an actor, token or item, any of which can be deleted while the form is open. */
  readonly #documents: string[];
  #fields: FieldView[];
  #atFault: FieldView | undefined;

  constructor(form: Form<Reply>) {
    super(form.title);
    this.#form = form;
    this.#fields = form.fields;
    this.#documents = form.fields.flatMap(({ choices = [] }) => choices.map(({ value }) => value)).filter(isInWorld);
  }

  protected override view(): object {
    const fields = this.#fields.map((field) => ({ ...field, invalid: field === this.#atFault }));
    return { ...this.#form, fields, problem: this.problem };
  }

  #entered(path: string): string[] {
    return this.inputs("[data-path]")
      .filter(
        (input) =>
          input.dataset.path === path && !(isInput(input) && /^(checkbox|radio)$/.test(input.type) && !input.checked),
      )
      .map((input) => input.value);
  }

  /** So that a redraw to show a problem keeps what was entered. Refuses a choice that has been deleted, and drops it. */
  #keepEntered(): void {
    const isGone = ({ value }: { value: string }): boolean => this.#documents.includes(value) && !isInWorld(value);
    const fields = this.#fields.map((field) => {
      const values = this.#entered(field.path);
      const choices = field.choices?.map((choice) => ({ ...choice, selected: values.includes(choice.value) }));
      return { ...field, value: values[0] ?? "", choices };
    });
    this.#fields = fields.map((field) => ({ ...field, choices: field.choices?.filter((choice) => !isGone(choice)) }));
    const lost = fields.flatMap(({ choices = [] }) => choices).find((choice) => choice.selected && isGone(choice));
    if (lost) throw new Refusal("choiceGone", { name: lost.label });
  }

  protected override reply(): Reply {
    this.#atFault = undefined;
    this.#keepEntered();
    const typed = this.#fields.filter(isTyped);
    let last: FieldView | undefined;
    const entered: Entered = (path) => {
      last = typed.find((field) => field.path === path);
      return this.#entered(path);
    };
    try {
      for (const { path } of typed)
        if (entered(path).some((text) => text.trim().length > MAX_REASON))
          throw new Refusal("tooLong", { max: MAX_REASON });
      last = undefined;
      return this.#form.read(entered);
    } catch (error) {
      this.#atFault = last;
      if (!last || typed.length === 1 || !(error instanceof Refusal)) throw error;
      throw new Refusal("inField", { field: last.label, reason: error.reason });
    }
  }
}

export function askForm<Reply>(form: Form<Reply>): Promise<Reply | null> {
  return new FormQuestion(form).ask();
}

export async function confirmed(title: Phrase, intro: Phrase, confirm: Phrase): Promise<boolean> {
  return (await askForm({ title, intro, confirm, fields: [], read: () => true })) ?? false;
}
