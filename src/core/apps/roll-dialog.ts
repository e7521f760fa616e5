import type { Option } from "../actions/kind.ts";
import { previewOf } from "../actions/preview.ts";
import { kindOf } from "../actions/read.ts";
import { attempt, reasonFor } from "../platform/notify.ts";
import { type Adjustments, MAX_EXTRA, MAX_EXTRA_TEXT, type Scope } from "../rules/modifiers.ts";
import { type Phrase, say, signed } from "../rules/phrase.ts";
import type { ActionRecord, Intent } from "../rules/record.ts";
import { readNumber } from "../rules/typed.ts";
import { templatePath } from "../system.ts";
import { fieldView } from "./field-view.ts";
import { isInput, isSelect } from "./morph.ts";
import { Question } from "./question.ts";
import type { RenderOptions } from "./window.ts";

/** Before a roll the record is read afresh as options change; after one, only its modifiers can change. */
interface Source {
  intent: Intent;
  read(intent: Intent): ActionRecord;
  options(intent: Intent): Option[];
  confirm: Phrase;
}

/** A typed modifier, kept as typed until it reads as a number. */
interface ExtraRow {
  scope: Scope;
  text: string;
  value: string;
}

/** Every modifier as a switch, with the odds following live. */
export class RollDialog extends Question<Intent> {
  static override PARTS = { body: { template: templatePath("core/roll-dialog") } };

  readonly #source: Source;
  #intent: Intent;
  #record: ActionRecord;
  readonly #rows: ExtraRow[];

  constructor(source: Source) {
    const record = source.read(source.intent);
    super(record.title);
    this.#source = source;
    this.#intent = source.intent;
    this.#record = record;
    this.#rows = source.intent.adjustments.extras.map((extra) => ({ ...extra, value: signed(extra.value) }));
  }

  protected override view(): object {
    const preview = previewOf(this.#record);
    const damage = kindOf(this.#intent.kind).dealsDamage?.(this.#record.check);
    const groups = (damage ? (["roll", "damage"] as const) : (["roll"] as const)).map((scope) => {
      if (this.#rows.findLast((row) => row.scope === scope)?.value !== "")
        this.#rows.push({ scope, text: "", value: "" });
      return {
        label: say(`dialog.scope.${scope}`),
        modifiers: preview.modifiers.filter((modifier) => modifier.scope === scope),
        extras: this.#rows.map((row, index) => ({ ...row, index })).filter((row) => row.scope === scope),
      };
    });
    const options = this.#source
      .options(this.#intent)
      .map(({ key, label, choices }) =>
        fieldView("select", key, label, this.#intent.options[key] ?? choices[0]?.value, choices),
      );
    return {
      ...preview,
      groups,
      options,
      maxText: MAX_EXTRA_TEXT,
      confirm: this.#source.confirm,
      problem: this.problem,
    };
  }

  protected override reply(): Intent {
    const limits = { min: -MAX_EXTRA, max: MAX_EXTRA, integer: true };
    const extras: Adjustments["extras"] = this.#rows
      .filter((row) => row.value.trim() !== "")
      .map((row) => ({ scope: row.scope, text: row.text.trim(), value: readNumber(row.value, limits) }));
    const adjustments = { ...this.#intent.adjustments, extras: extras.filter((extra) => extra.value !== 0) };
    return { ...this.#intent, adjustments };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => attempt(() => this.#onInput(event.target)));
  }

  async #onInput(input: EventTarget | null): Promise<void> {
    if (!isInput(input) && !isSelect(input)) return;
    const { path, modifier, row, part } = input.dataset;
    const { options, adjustments } = this.#intent;
    const extra = this.#rows[Number(row)];
    if (path) this.#intent = { ...this.#intent, options: { ...options, [path]: input.value } };
    if (extra) extra[part === "text" ? "text" : "value"] = input.value;
    if (modifier && isInput(input)) {
      const switches = { ...adjustments.switches, [modifier]: input.checked };
      this.#intent = { ...this.#intent, adjustments: { ...adjustments, switches } };
    }
    try {
      this.#record = this.#source.read(this.reply());
      this.problem = null;
    } catch (error) {
      // A lone sign is a number still being typed.
      this.problem = /^\s*[-+−]\s*$/.test(input.value) ? null : reasonFor(error);
    }
    await this.render();
  }
}
