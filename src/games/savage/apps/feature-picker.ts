import { isInput } from "../../../core/apps/morph.ts";
import { Question } from "../../../core/apps/question.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import type { RenderOptions } from "../../../core/apps/window.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { templatePath } from "../../../core/system.ts";
import type { FeatureModel } from "../models/feature.ts";
import type { FeatureKind } from "../rules/feature.ts";
import { type Bearer, kindLabel, listed, problemsToTake } from "./feature-bearer.ts";
import { byLabel } from "./trait-views.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** Stands for a blank feature, to be filled in on its own sheet. */
export const OWN_FEATURE = "own";
type Reply = FeatureModel | typeof OWN_FEATURE;

interface Row {
  feature: FeatureModel;
  label: string;
  problems: string;
}

const plain = (words: string): string => words.toLowerCase().replaceAll("ё", "е").trim();

class FeaturePicker extends Question<Reply> {
  static override DEFAULT_OPTIONS = { ...Question.DEFAULT_OPTIONS, position: { width: 560 } };

  static override PARTS = { body: { template: templatePath("savage/feature-picker") } };

  readonly #rows: Row[];
  #search = "";

  constructor(kind: FeatureKind, rows: Row[]) {
    super(say(`savage.feature.add.${kind}`));
    this.#rows = rows;
  }

  protected override view(): object {
    const rows = this.#rows.map((row) => ({ ...row, hidden: !plain(row.label).includes(plain(this.#search)) }));
    return { rows, search: this.#search, own: OWN_FEATURE, problem: this.problem, confirm: say("savage.feature.take") };
  }

  protected override reply(): Reply {
    const value = this.inputs("li:not([hidden]) [type=radio]:checked")[0]?.value;
    const reply = value === OWN_FEATURE ? value : this.#rows[Number(value)]?.feature;
    if (!reply) throw new Refusal("noFeaturePicked");
    return reply;
  }

  protected override async _onFirstRender(context: ApplicationV2.RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // Rows are hidden in place, as a redraw would forget which one is marked.
    this.element.addEventListener("input", ({ target }) => {
      if (!isInput(target) || target.type !== "text") return;
      this.#search = target.value;
      for (const row of this.element.querySelectorAll<HTMLElement>("[data-name]"))
        row.hidden = !plain(row.dataset.name ?? "").includes(plain(this.#search));
    });
  }
}

/** Lists those within reach first, and says of each other one what it lacks. */
export async function pickFeature(bearer: Bearer, kind: FeatureKind, features: FeatureModel[]): Promise<Reply | null> {
  const rows = await Promise.all(
    features.map(async (feature) => ({
      feature,
      label: feature.identity.name,
      img: feature.parent.img,
      tag: kind === "hindrance" && kindLabel(feature),
      house: feature.origin === "house",
      problems: listed(problemsToTake(bearer, feature)),
      enriched: (await editorView(feature.parent, "system.description")).enriched,
    })),
  );
  const sorted = byLabel(rows).toSorted((a, b) => Number(a.problems !== "") - Number(b.problems !== ""));
  return new FeaturePicker(kind, sorted).ask();
}
