import { type Choice, type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { ItemPresenter, type ItemView } from "../../../core/apps/item-presenter.ts";
import { GearModel, ItemModel } from "../../../core/models/item.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { knownMerits } from "../models/catalogue.ts";
import {
  AbilityModel,
  ArtModel,
  AttackModel,
  KitModel,
  MeritModel,
  PsychosisModel,
  WeaponModel,
} from "../models/items.ts";
import { FIGHTING } from "../rules/attack.ts";
import { MERIT_KINDS, picksAttribute, unmet } from "../rules/merits.ts";
import { SEVERITIES } from "../rules/sanity.ts";
import { STATS, SWITCHABLE_STATS } from "../rules/stats.ts";
import { ABILITIES, ATTRIBUTES, DOT, GROUPS, traitName } from "../rules/traits.ts";
import { factsOf, fieldName } from "./item-facts.ts";

const NONE: Choice = { value: "", label: "—" };

function statName(stat: string): Phrase {
  const [family, key] = stat.split(".");
  if (!key) return say(`amake.stat.${stat}`);
  return say("amake.stat.rollsWith", { name: family === "roll" ? say(`amake.stat.${key}`) : traitName(key) });
}

function controlsOf(item: ItemModel, fields: DocumentFields): FieldView[] {
  const numbers = (...keys: string[]): FieldView[] => keys.map((key) => fields.number(`system.${key}`, fieldName(key)));
  const select = (key: string, choices: Choice[]): FieldView => fields.select(`system.${key}`, fieldName(key), choices);
  const toggle = (key: string): FieldView => fields.toggle(`system.${key}`, fieldName(key));
  const attributes = labelled("amake.trait", ATTRIBUTES);
  const quantity = item instanceof GearModel ? numbers("quantity") : [];
  if (item instanceof WeaponModel || item instanceof AttackModel) {
    const gun = item.ability === "firearms";
    const own = item instanceof AttackModel ? [] : gun ? numbers("shots", "loaded", "spare") : [toggle("blade")];
    return [
      select("ability", labelled("amake.trait", FIGHTING)),
      ...numbers(gun ? "cap" : "bonus", "delay"),
      ...own,
      ...quantity,
    ];
  }
  if (item instanceof KitModel) return [...numbers("melee", "firearms"), ...quantity];
  if (item instanceof MeritModel) {
    const chosen = picksAttribute(item) ? [select("chosen", [NONE, ...attributes])] : [];
    const kind = select("kind", labelled("amake.merit.kind", MERIT_KINDS));
    return [kind, ...numbers("points", "maxPoints"), toggle("creationOnly"), ...chosen];
  }
  if (item instanceof AbilityModel) {
    const group = select("group", labelled("amake.creation.budget", GROUPS));
    const penumbra = fields.text("system.penumbra", fieldName("penumbra"));
    return [group, select("usual", attributes), penumbra, ...(game.user.isGM ? [toggle("approved")] : [])];
  }
  return item instanceof PsychosisModel ? [select("severity", labelled("amake.severity", SEVERITIES))] : [];
}

function listsOf(item: ItemModel, fields: DocumentFields): ItemView["blocks"] {
  const list = (key: string, length: number, row: (path: string) => FieldView[]): ItemView["blocks"] => {
    const rows = Array.from({ length }, (_, index) => ({ fields: row(`system.${key}.${index}`) }));
    return [
      { partial: "amake-list", view: { title: fieldName(key), rows, path: `system.${key}`, add: `amake.add.${key}` } },
    ];
  };
  if (item instanceof ArtModel)
    return list("gifts", item.gifts.length, (path) => [
      fields.text(`${path}.name`, say("sheet.name")),
      fields.text(`${path}.text`, say("sheet.description")),
    ]);
  if (!(item instanceof MeritModel)) return [];
  const merits = knownMerits().map(({ id, name }) => ({ value: id, label: name }));
  return list("requirements", item.requirements.length, (path) => [
    fields.select(`${path}.trait`, fieldName("trait"), [
      NONE,
      ...labelled("amake.trait", [...ATTRIBUTES, ...ABILITIES]),
    ]),
    fields.number(`${path}.rating`, fieldName("rating")),
    fields.select(`${path}.merit`, fieldName("merit"), [NONE, ...merits]),
  ]);
}

function traitsOf(item: ItemModel): ItemView["traits"] {
  if (item instanceof ArtModel)
    return item.gifts.map((gift, index) => ({ label: `${gift.name} (${(index + 1) * DOT})`, text: gift.text }));
  if (item instanceof AbilityModel)
    return [
      ...(item.penumbra ? [{ label: fieldName("penumbra"), text: item.penumbra }] : []),
      ...(item.approved ? [] : [{ label: fieldName("approved"), text: say("amake.warning.unapproved") }]),
    ];
  if (!(item instanceof MeritModel)) return [];
  const needed = unmet(item.merit, knownMerits()).map(text).join(", ");
  return [
    ...(needed ? [{ label: fieldName("requirements"), text: needed }] : []),
    ...(item.creationOnly ? [{ label: fieldName("creationOnly"), text: say("amake.merit.creationOnly") }] : []),
  ];
}

export class AmakeItemPresenter extends ItemPresenter {
  protected override view(fields: DocumentFields): ItemView {
    const item = modelOf(this.item, ItemModel);
    if (!item) throw new Error(`${this.item.name} is not an AMAKE item`);
    return {
      ...(item instanceof MeritModel && { kind: say(`amake.merit.kind.${item.kind}`) }),
      facts: factsOf(item),
      traits: traitsOf(item),
      fields: controlsOf(item, fields),
      blocks: listsOf(item, fields),
      stats: STATS.map((value) => ({ value, label: statName(value), switchable: SWITCHABLE_STATS.includes(value) })),
    };
  }
}
