import { type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import type { ItemView } from "../../../core/apps/item-presenter.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { ABILITY_USES, AbilityModel, AttackModel } from "../models/natural.ts";

export async function featureView(feature: AbilityModel | AttackModel): Promise<object> {
  const use = feature instanceof AbilityModel ? feature.use : "action";
  const { enriched } = await editorView(feature.parent, "system.description");
  return { ...feature.identity, use: use === "passive" ? null : say(`savage.use.${use}`), enriched };
}

export function withStrength(dice: string): Phrase {
  return say(dice === "" ? "savage.arms.strengthAlone" : "savage.arms.strengthPlus", { dice });
}

export function naturalFacts(model: ItemModel): ItemView["facts"] {
  if (model instanceof AbilityModel) return [{ label: say("savage.arms.use"), value: say(`savage.use.${model.use}`) }];
  if (!(model instanceof AttackModel)) return [];
  const { addsStrength, damage, reach, ap } = model;
  return [
    { label: say("savage.damage"), value: addsStrength ? withStrength(damage) : damage },
    { label: say("savage.arms.reach"), value: reach },
    { label: say("savage.arms.ap"), value: ap },
  ].filter(({ value }) => value);
}

export function naturalFields(fields: DocumentFields, model: ItemModel): FieldView[] {
  if (!(model instanceof AttackModel))
    return [fields.select("system.use", say("savage.arms.use"), labelled("savage.use", ABILITY_USES))];
  return [
    fields.formula("system.damage", say("savage.damage")),
    ...["reach", "ap"].map((key) => fields.number(`system.${key}`, say(`savage.arms.${key}`))),
    ...["addsStrength", "sweeps", "heavy"].map((key) => fields.toggle(`system.${key}`, say(`savage.arms.${key}`))),
  ];
}
