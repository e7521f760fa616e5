import { type Choice, type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { ItemPresenter, type ItemView } from "../../../core/apps/item-presenter.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { naturalFields } from "../../savage/apps/natural-views.ts";
import { statChoices } from "../../savage/apps/stat-choices.ts";
import { effectFields } from "../bestiary/effect-fields.ts";
import { wordLabel } from "../forge/orders.ts";
import { ArmorModel, ArmsModel, CraftedModel, ZhitaGearModel } from "../models/items.ts";
import { SupplyModel } from "../models/supply.ts";
import { BODY_PARTS } from "../rules/body.ts";
import { WORDS } from "../rules/forge/lexicon.ts";
import {
  ARMOR_CATEGORIES,
  ARMOR_WORDS,
  ARMS_CATEGORIES,
  ARMS_WORDS,
  PROPERTIES,
  SUPPLIES,
  TERRAINS,
} from "../rules/gear.ts";
import { STAT_GROUPS, statLabel } from "../rules/stats.ts";
import { itemTraits, playFacts, tradeFacts, trueNameTrait } from "./item-facts.ts";

const DICE: Choice[] = [4, 6, 8, 10, 12].map((sides) => ({ value: String(sides), label: `d${sides}` }));

const stat = (key: string): Phrase => say(`zhita.stat.${key}`);
const named = (prefix: string, keys: readonly string[]): Choice[] =>
  keys.map((value) => ({ value, label: say(`zhita.${prefix}.${value}.name`) }));

function wordChoices(keys: readonly string[]): Choice[] {
  return WORDS.filter(({ key }) => keys.includes(key)).map((word) => ({ value: word.key, label: wordLabel(word) }));
}

function armsFields(fields: DocumentFields, { category }: ArmsModel): FieldView[] {
  const shoots = category === "ranged";
  return [
    fields.select("system.category", stat("category"), labelled("zhita.category", ARMS_CATEGORIES)),
    fields.select("system.die", stat("die"), [{ value: "0", label: "—" }, ...DICE]),
    shoots
      ? fields.select("system.ammunition", stat("ammunition"), DICE)
      : fields.number("system.reach", stat("reach")),
    fields.number("system.range", stat("shortRange")),
    fields.number("system.ap", stat("ap")),
    ...(shoots ? [fields.number("system.reload", stat("reload"))] : []),
    fields.checks("system.properties", stat("properties"), named("property", PROPERTIES)),
    fields.checks("system.words", stat("words"), wordChoices(ARMS_WORDS)),
  ];
}

function ownFields(fields: DocumentFields, model: ItemModel): FieldView[] {
  if (model instanceof ArmsModel) return armsFields(fields, model);
  if (model instanceof SupplyModel)
    return [fields.select("system.supply", stat("category"), labelled("zhita.supply", SUPPLIES))];
  if (model instanceof ArmorModel) {
    return [
      fields.select("system.category", stat("category"), labelled("zhita.category", ARMOR_CATEGORIES)),
      fields.number("system.armor", stat("armor")),
      fields.number("system.fits", stat("fits")),
      fields.checks("system.covers", stat("covers"), labelled("zhita.part", BODY_PARTS)),
      fields.checks("system.words", stat("words"), wordChoices(ARMOR_WORDS)),
    ];
  }
  return [...naturalFields(fields, model), ...effectFields(fields, model)];
}

function tradeFields(fields: DocumentFields, model: ItemModel): FieldView[] {
  if (!(model instanceof ZhitaGearModel)) return [];
  const complexity = (model instanceof CraftedModel ? TERRAINS : []).map((terrain) =>
    fields.number(
      `system.complexity.${terrain}`,
      say("zhita.complexityIn", { terrain: say(`zhita.terrain.${terrain}`) }),
    ),
  );
  return [
    fields.number("system.weight", stat("weight")),
    fields.number("system.quantity", stat("quantity")),
    ...complexity,
  ];
}

export class ZhitaItemPresenter extends ItemPresenter {
  protected override view(fields: DocumentFields): ItemView {
    const model = this.item.system;
    if (!(model instanceof ItemModel)) throw new Error(`${this.item.name} is not a Zhita item`);
    return {
      facts: [...playFacts(model), ...tradeFacts(model)],
      traits: [...trueNameTrait(model), ...itemTraits(model)],
      fields: [...ownFields(fields, model), ...tradeFields(fields, model)],
      stats: statChoices(model, STAT_GROUPS, statLabel, model instanceof ArmsModel),
    };
  }
}
