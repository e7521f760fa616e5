import { type Choice, type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { gameConditions } from "../../../core/games.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { ATTRIBUTES, RATINGS, dieText } from "../../savage/rules/traits.ts";
import { ZhitaAbilityModel, ZhitaAttackModel } from "../models/natural.ts";
import { ABILITY_TRIGGERS, ATTACK_TRIGGERS, EFFECT_AREAS, FATIGUE_LEVEL, MOMENTA } from "../rules/bestiary/ability.ts";
import { COMMON_SKILLS } from "../rules/skills.ts";
import { GRABBED } from "./reach.ts";

const label = (key: string): Phrase => say(`bestiary.field.${key}`);

function orNone(prefix: string, keys: readonly string[]): Choice[] {
  return [{ value: "", label: "—" }, ...labelled(prefix, keys.filter(Boolean))];
}

function ratings(): Choice[] {
  return [
    { value: "0", label: label("ownDie") },
    ...RATINGS.map((each) => ({ value: String(each), label: dieText(each) })),
  ];
}

function attackFields(fields: DocumentFields, { momentum }: ZhitaAttackModel): FieldView[] {
  return [
    fields.select("system.rating", label("rating"), ratings()),
    fields.select("system.momentum", label("momentum"), orNone("bestiary.momentum", MOMENTA)),
    ...(["straight", "any"].includes(momentum) ? [fields.number("system.momentumCells", label("momentumCells"))] : []),
    fields.toggle("system.squeezes", label("squeezes")),
  ];
}

/** The controls with which a GM makes an ability rollable, or gives an attack a charge or a hold. */
export function effectFields(fields: DocumentFields, model: ItemModel): FieldView[] {
  const attack = model instanceof ZhitaAttackModel;
  if (!attack && !(model instanceof ZhitaAbilityModel)) return [];
  const path = (key: string): string => `system.effect.${key}`;
  const triggers = orNone("bestiary.trigger", attack ? ATTACK_TRIGGERS : ABILITY_TRIGGERS);
  const first = [
    ...(attack ? attackFields(fields, model) : []),
    fields.select(path("trigger"), label("trigger"), triggers),
  ];
  const { trigger, opposed, condition } = model.effect;
  if (trigger === "") return first;

  const traits = orNone("savage.trait", [...ATTRIBUTES, ...Object.keys(COMMON_SKILLS)]);
  const conditions = gameConditions().filter(({ key, hud }) => hud !== false || key === condition);
  return [
    ...first,
    fields.select(path("area"), label("area"), labelled("bestiary.area", EFFECT_AREAS)),
    fields.number(path("reach"), label("reach")),
    fields.number(path("maxSize"), label("maxSize")),
    fields.select(path("resist"), label("resist"), traits),
    fields.number(path("modifier"), label("modifier")),
    fields.select(path("opposed"), label("opposed"), traits),
    ...(opposed === "" ? [] : [fields.select(path("rating"), label("rating"), ratings())]),
    fields.formula(path("damage"), label("damage")),
    fields.select(path("condition"), label("condition"), [
      ...orNone(
        "condition",
        conditions.map(({ key }) => key),
      ),
      { value: FATIGUE_LEVEL, label: label("fatigue") },
    ]),
    ...(condition === GRABBED ? [fields.number(path("maxHeld"), label("maxHeld"))] : []),
    ...["fire", "poison", "fear"].map((key) => fields.toggle(path(key), label(key))),
  ];
}
