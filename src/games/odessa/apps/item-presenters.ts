import { type Choice, type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { ItemPresenter, type ItemView } from "../../../core/apps/item-presenter.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { FeaturePresenter, type FeatureTerms } from "../../savage/apps/feature-presenter.ts";
import { naturalFields } from "../../savage/apps/natural-views.ts";
import { statChoices } from "../../savage/apps/stat-choices.ts";
import { WEAPON_KINDS, WEAPON_PROPERTIES } from "../../savage/rules/arms.ts";
import { WareModel, WeaponModel } from "../models/items.ts";
import { ARMOR_PARTS } from "../rules/derive.ts";
import { CALIBRES } from "../rules/gear.ts";
import { KIT_SKILLS, SKILLS } from "../rules/skills.ts";
import { STAT_GROUPS, statLabel } from "../rules/stats.ts";
import { itemTraits, playFacts, tradeFacts } from "./item-facts.ts";

const NONE: Choice = { value: "", label: "—" };
const stat = (key: string): Phrase => say(`odessa.stat.${key}`);

export const FEATURE_SUBJECTS = ["origins", "edges", "hindrances"];

function numberFields(fields: DocumentFields, ...keys: string[]): FieldView[] {
  return keys.map((key) => fields.number(`system.${key}`, stat(key)));
}

function weaponFields(fields: DocumentFields, { category }: WeaponModel): FieldView[] {
  const dice = [6, 8, 10, 12].map((sides) => ({ value: String(sides), label: `d${sides}` }));
  const own = {
    melee: numberFields(fields, "reach", "parry"),
    grenade: numberFields(fields, "blast"),
    firearm: [
      ...numberFields(fields, "rof", "shots", "loaded", "blast"),
      fields.select("system.calibre", stat("calibre"), labelled("odessa.calibre", CALIBRES)),
      fields.select("system.minStrength", stat("minStrength"), [{ value: "0", label: "—" }, ...dice]),
    ],
  };
  const properties = WEAPON_PROPERTIES.map((value) => ({ value, label: say(`odessa.property.${value}.name`) }));
  return [
    fields.select("system.category", say("savage.builder.kind"), labelled("odessa.shelf", WEAPON_KINDS)),
    fields.formula("system.damage", stat("damage")),
    fields.number("system.range", stat("shortRange")),
    ...numberFields(fields, "ap"),
    ...own[category],
    fields.checks("system.properties", stat("properties"), properties),
  ];
}

function goodsFields(fields: DocumentFields): FieldView[] {
  return [
    fields.select("system.calibre", stat("calibre"), [NONE, ...labelled("odessa.calibre", CALIBRES)]),
    fields.select("system.kit", stat("kit"), [NONE, ...labelled("savage.trait", KIT_SKILLS)]),
    ...numberFields(fields, "armor"),
    fields.checks("system.covers", stat("covers"), labelled("odessa.part", ARMOR_PARTS)),
  ];
}

function controlsOf(fields: DocumentFields, model: ItemModel): FieldView[] {
  if (!(model instanceof WareModel)) return naturalFields(fields, model);
  const own = model instanceof WeaponModel ? weaponFields(fields, model) : goodsFields(fields);
  return [...own, ...numberFields(fields, "weight", "price", "quantity")];
}

export class OdessaItemPresenter extends ItemPresenter {
  protected override view(fields: DocumentFields): ItemView {
    const model = modelOf(this.item, ItemModel);
    if (!model) throw new Error(`${this.item.name} is not an Odessa item`);
    return {
      facts: [...playFacts(model), ...tradeFacts(model)],
      traits: itemTraits(model),
      fields: controlsOf(fields, model),
      stats: statChoices(model, STAT_GROUPS, statLabel, model instanceof WeaponModel),
    };
  }
}

export class OdessaFeaturePresenter extends FeaturePresenter {
  protected get terms(): FeatureTerms {
    const kinds = ["edge", "hindrance", "imprint", "origin", "heritage", "movement", "injury"] as const;
    return { kinds, subjects: FEATURE_SUBJECTS, skills: Object.keys(SKILLS), stats: STAT_GROUPS, statLabel };
  }
}
