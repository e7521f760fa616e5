import { type Choice, type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { ItemPresenter, type ItemView } from "../../../core/apps/item-presenter.ts";
import { idOf } from "../../../core/creation/entries.ts";
import { GearModel, ItemModel } from "../../../core/models/item.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { house } from "../house.ts";
import { OldSchoolActorModel } from "../models/actor.ts";
import { entriesOf, weaponKinds } from "../models/catalogue.ts";
import { ArmorModel, BackgroundModel, FeatModel, KitModel, SundryModel, USES } from "../models/items.ts";
import { SOURCES, SpellModel } from "../models/spell.ts";
import { NaturalAttackModel, WeaponModel } from "../models/weapons.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { INFLICTED } from "../rules/conditions.ts";
import { PICKS } from "../rules/feats.ts";
import { ARMOR_CATEGORIES, PROPERTIES, WEAPON_CATEGORIES, WEIGHTS } from "../rules/loadout.ts";
import { SKILLS } from "../rules/skills.ts";
import { SPELL_AIMS, SPELL_DEFENCES } from "../rules/spell.ts";
import { CHOSEN, DAMAGE_TYPES, STATS, SWITCHABLE_STATS } from "../rules/stats.ts";
import { factsOf, field, traitsOf } from "./item-facts.ts";

export const NONE: Choice = { value: "", label: "—" };

function choicesFrom(models: readonly ItemModel[]): Choice[] {
  return models.map((model) => ({ value: idOf(model), label: model.parent.name }));
}

function statLabel(stat: string): Phrase {
  const [kind, key] = stat.split(".");
  if (kind === "resist") return say("oldschool.stat.resist", { type: say(`oldschool.damageType.${key}`) });
  return say(key ? `oldschool.${stat}` : `oldschool.stat.${stat}`);
}

/** Controls named by the key that they edit. */
class Controls {
  readonly #fields: DocumentFields;

  constructor(fields: DocumentFields) {
    this.#fields = fields;
  }

  of(kind: "number" | "text" | "formula" | "toggle", ...keys: string[]): FieldView[] {
    return keys.map((key) => this.#fields[kind](`system.${key}`, field(key)));
  }

  select(key: string, choices: readonly Choice[]): FieldView {
    return this.#fields.select(`system.${key}`, field(key), choices);
  }

  checks(key: string, choices: readonly Choice[]): FieldView {
    return this.#fields.checks(`system.${key}`, field(key), choices);
  }
}

function weaponFields(fields: DocumentFields, model: WeaponModel | NaturalAttackModel): FieldView[] {
  const controls = new Controls(fields);
  const properties = PROPERTIES.map((value) => ({ value, label: say(`oldschool.property.${value}.name`) }));
  return [
    controls.select("category", labelled("oldschool.category", WEAPON_CATEGORIES)),
    ...controls.of("formula", "damage"),
    controls.select("damageType", labelled("oldschool.damageType", DAMAGE_TYPES)),
    fields.number("system.critical", field("criticalFrom")),
    fields.number("system.multiplier", field("multiplier"), String(house().critMultiplier)),
    ...controls.of("number", "attack", "range", ...(model instanceof WeaponModel ? ["reload", "quantity"] : [])),
    controls.checks("properties", properties),
  ];
}

function armorFields(controls: Controls, { category }: ArmorModel): FieldView[] {
  return [
    controls.select("category", labelled("oldschool.category", ARMOR_CATEGORIES)),
    ...controls.of("number", "bonus", ...(category === "shield" ? ["uses", "wear"] : ["maxDex"]), "quantity"),
    controls.select("heft", labelled("oldschool.heft", WEIGHTS)),
    ...(category === "shield" ? controls.of("toggle", "large") : []),
  ];
}

function spellFields(controls: Controls): FieldView[] {
  return [
    ...controls.of("text", "words", "gesture", "language"),
    ...controls.of("number", "rounds", "range", "radius"),
    controls.select("aim", labelled("oldschool.spell.aim", SPELL_AIMS)),
    controls.select("defence", labelled("oldschool.spell.defence", SPELL_DEFENCES)),
    controls.select("source", labelled("oldschool.spell.source", SOURCES)),
    ...controls.of("formula", "damage"),
    controls.select("damageType", labelled("oldschool.damageType", DAMAGE_TYPES)),
    controls.select("drains", [NONE, ...labelled("oldschool.ability", ABILITIES)]),
    ...controls.of("formula", "healing"),
    controls.select("condition", [NONE, ...labelled("condition", INFLICTED)]),
    ...controls.of("number", "duration"),
  ];
}

function featFields(controls: Controls, feat: FeatModel): FieldView[] {
  const skills = labelled("oldschool.skill", SKILLS);
  const choices = feat.pick === "skill" ? skills : weaponKinds(modelOf(feat.parent.actor, OldSchoolActorModel));
  return [
    ...controls.of("number", "times"),
    controls.select("pick", labelled("oldschool.feats.pick", PICKS)),
    ...(feat.pick === "none" ? [] : [controls.select("chosen", [NONE, ...choices])]),
    controls.select("needsSkill", [NONE, ...skills]),
    controls.select("needsFeat", [NONE, ...choicesFrom(entriesOf("feats", FeatModel))]),
  ];
}

function kitView(fields: DocumentFields, kit: KitModel): Pick<ItemView, "fields" | "blocks" | "traits"> {
  const controls = new Controls(fields);
  const [shields = [], armors = []] = ["shield", "armor"].map((sort) =>
    entriesOf("gear", ArmorModel).filter(({ category }) => category === sort),
  );
  const gear = choicesFrom(entriesOf("gear", GearModel));
  const rows = kit.contents.map((_, index) => ({
    fields: [
      fields.select(`system.contents.${index}.entry`, say("sheet.name"), [NONE, ...gear]),
      fields.number(`system.contents.${index}.quantity`, field("quantity")),
    ],
  }));
  const names = (ids: string[]): string =>
    entriesOf("gear", GearModel)
      .filter((each) => ids.includes(idOf(each)))
      .map(({ parent }) => parent.name)
      .join(", ");
  const lists = { contents: kit.contents.map(({ entry }) => entry), weapons: kit.weapons, armors: kit.armors };
  return {
    traits: Object.entries(lists).map(([key, ids]) => ({ label: field(key), text: names(ids) })),
    fields: [
      ...controls.of("number", "arms"),
      fields.toggle("system.frontLiner", say("oldschool.frontLiner")),
      controls.checks("weapons", choicesFrom([...entriesOf("gear", WeaponModel), ...shields])),
      controls.checks("armors", choicesFrom(armors)),
    ],
    blocks: [{ partial: "fk-rows", view: { rows, path: "system.contents", add: "oldschool.field.contents" } }],
  };
}

function fieldsOf(fields: DocumentFields, model: ItemModel): FieldView[] {
  const controls = new Controls(fields);
  if (model instanceof WeaponModel || model instanceof NaturalAttackModel) return weaponFields(fields, model);
  if (model instanceof ArmorModel) return armorFields(controls, model);
  if (model instanceof SpellModel) return spellFields(controls);
  if (model instanceof FeatModel) return featFields(controls, model);
  if (model instanceof BackgroundModel) return [controls.select("skill", labelled("oldschool.skill", SKILLS))];
  if (!(model instanceof SundryModel)) return [];
  return [
    ...controls.of("text", "detail"),
    ...controls.of("number", "quantity"),
    controls.select("use", [NONE, ...labelled("oldschool.use", USES.slice(1))]),
  ];
}

/** Which numbers of a book's entry are not the book's. */
function houseNotes(model: ItemModel): ItemView["traits"] {
  const sort = model instanceof WeaponModel ? "weapon" : model instanceof ArmorModel ? model.category : null;
  return sort && model.origin === "book"
    ? [{ label: say("origin.house"), text: say(`oldschool.houseNote.${sort}`) }]
    : [];
}

export class OldSchoolItemPresenter extends ItemPresenter {
  protected override view(fields: DocumentFields): ItemView {
    const model = this.item.system;
    if (!(model instanceof ItemModel)) throw new Error(`${this.item.name} is not an Old School item`);
    const stats = STATS.filter((stat) => stat !== CHOSEN || model instanceof FeatModel);
    return {
      facts: factsOf(model),
      traits: [...traitsOf(model), ...houseNotes(model)],
      fields: fieldsOf(fields, model),
      stats: stats.map((value) => ({ value, label: statLabel(value), switchable: SWITCHABLE_STATS.includes(value) })),
      ...(model instanceof KitModel && kitView(fields, model)),
    };
  }
}
