import { type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { ItemPresenter, type ItemView } from "../../../core/apps/item-presenter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { featureNames } from "../models/feature-names.ts";
import { FeatureModel } from "../models/feature.ts";
import { type FeatureKind, PICKS, RANKS, SEVERITIES, demands } from "../rules/feature.ts";
import type { StatGroups } from "../rules/stats.ts";
import { ATTRIBUTES } from "../rules/traits.ts";
import { kindLabel, listed } from "./feature-bearer.ts";
import { requirementRows, saveRequirementsOf } from "./requirement-rows.ts";
import { statChoices } from "./stat-choices.ts";
import { byLabel } from "./trait-views.ts";

/** What one game's features can be, ask for and change. */
export interface FeatureTerms {
  kinds: readonly FeatureKind[];
  /** The packs that hold them. */
  subjects: readonly string[];
  skills: readonly string[];
  stats: StatGroups;
  statLabel: (stat: string) => Phrase;
}

function featureFields(fields: DocumentFields, { kind }: FeatureModel, kinds: readonly FeatureKind[]): FieldView[] {
  const picks = PICKS.filter((each) => each !== "features").map((value) => ({
    value,
    label: value ? say(`savage.pick.label.${value}`) : "—",
  }));
  const severities = labelled("savage.feature.severity", SEVERITIES);
  return [
    fields.select("system.kind", say("savage.builder.kind"), labelled("savage.feature.kind", kinds)),
    ...(kind === "hindrance" ? [fields.select("system.severity", say("savage.builder.severity"), severities)] : []),
    fields.select("system.rank", say("savage.builder.rank"), labelled("savage.rank", RANKS)),
    fields.select("system.pick", say("savage.builder.pick"), picks),
    fields.toggle("system.creationOnly", say("savage.builder.creationOnly")),
    fields.toggle("system.repeatable", say("savage.builder.repeatable")),
  ];
}

/** Shows what an edge, hindrance, race or class asks and gives, and lets a GM build one. */
export abstract class FeaturePresenter extends ItemPresenter {
  protected abstract get terms(): FeatureTerms;

  protected override async view(fields: DocumentFields): Promise<ItemView> {
    const model = modelOf(this.item, FeatureModel);
    if (!model) throw new Error(`${this.item.name} is not a feature`);
    const { kinds, subjects, skills, stats, statLabel } = this.terms;
    const names = await featureNames(subjects);
    const asked = listed(demands(model, (key) => names.get(key) ?? key));
    const choices = {
      traits: [...labelled("savage.trait", ATTRIBUTES), ...byLabel(labelled("savage.trait", skills))],
      features: byLabel([...names].map(([value, label]) => ({ value, label }))),
    };
    return {
      kind: kindLabel(model),
      facts: [],
      traits: [
        ...(asked === "" ? [] : [{ label: say("savage.builder.requirements"), text: asked }]),
        ...(model.repeatable ? [{ label: say("savage.builder.repeatable"), text: "" }] : []),
      ],
      fields: featureFields(fields, model, kinds),
      blocks: [{ partial: "savage-requirements", view: requirementRows(model.requirements, choices) }],
      stats: statChoices(model, stats, statLabel),
    };
  }

  override listen(root: HTMLElement): void {
    super.listen(root);
    saveRequirementsOf(root, () => this.item);
  }
}
