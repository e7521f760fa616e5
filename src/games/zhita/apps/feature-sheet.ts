import { type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { GameItemSheet, type ItemView } from "../../../core/apps/item-sheet.ts";
import type { RenderOptions } from "../../../core/apps/window.ts";
import { lookOf } from "../../../core/games.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { kindLabel, listed } from "../../savage/apps/feature-bearer.ts";
import { requirementRows, saveRequirementsOf } from "../../savage/apps/requirement-rows.ts";
import { byLabel } from "../../savage/apps/trait-views.ts";
import { featureNames } from "../../savage/models/feature-names.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { FEATURE_KINDS, PICKS, RANKS, SEVERITIES, demands } from "../../savage/rules/feature.ts";
import { ATTRIBUTES } from "../../savage/rules/traits.ts";
import { FEATURE_SUBJECTS } from "../models/candidate.ts";
import { SKILLS } from "../rules/skills.ts";
import { statChoices } from "./stat-choices.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

function featureFields(fields: DocumentFields, { kind }: FeatureModel): FieldView[] {
  const picks = PICKS.map((value) => ({ value, label: value ? say(`savage.pick.label.${value}`) : "—" }));
  const severities = labelled("savage.feature.severity", SEVERITIES);
  return [
    fields.select("system.kind", say("zhita.stat.category"), labelled("savage.feature.kind", FEATURE_KINDS)),
    ...(kind === "hindrance" ? [fields.select("system.severity", say("savage.builder.severity"), severities)] : []),
    fields.select("system.rank", say("savage.builder.rank"), labelled("savage.rank", RANKS)),
    fields.select("system.pick", say("savage.builder.pick"), picks),
    fields.toggle("system.creationOnly", say("savage.builder.creationOnly")),
    fields.toggle("system.repeatable", say("savage.builder.repeatable")),
  ];
}

/** Shows what an edge, hindrance, race or class asks and gives, and lets a GM build one. */
export class ZhitaFeatureSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("zhita"), position: { width: 580 } };

  protected override async view(fields: DocumentFields): Promise<ItemView> {
    const model = modelOf(this.item, FeatureModel);
    if (!model) throw new Error(`${this.item.name} is not a feature`);
    const names = await featureNames(FEATURE_SUBJECTS);
    const asked = listed(demands(model, (key) => names.get(key) ?? key));
    const choices = {
      traits: [...labelled("savage.trait", ATTRIBUTES), ...byLabel(labelled("savage.trait", Object.keys(SKILLS)))],
      features: byLabel([...names].map(([value, label]) => ({ value, label }))),
    };
    return {
      kind: kindLabel(model),
      facts: [],
      traits: [
        ...(asked === "" ? [] : [{ label: say("savage.builder.requirements"), text: asked }]),
        ...(model.repeatable ? [{ label: say("savage.builder.repeatable"), text: "" }] : []),
      ],
      fields: featureFields(fields, model),
      blocks: [{ partial: "savage-requirements", view: requirementRows(model.requirements, choices) }],
      stats: statChoices(model),
    };
  }

  protected override async _onFirstRender(context: ItemSheetV2.RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    saveRequirementsOf(this.element, () => this.item);
  }
}
