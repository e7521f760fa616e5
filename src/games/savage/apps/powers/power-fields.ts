/** The controls with which a GM builds a power. */
import { type Choice, type DocumentFields, type FieldView, labelled } from "../../../../core/apps/field-view.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { PRONE, SHAKEN } from "../../rules/conditions.ts";
import { RANKS } from "../../rules/feature.ts";
import { BURNING, DEAD, PANICKED } from "../../rules/health.ts";
import { POWER_MARKS } from "../../rules/powers/marks.ts";
import * as power from "../../rules/powers/power.ts";
import { ATTRIBUTES } from "../../rules/traits.ts";
import { byLabel } from "../trait-views.ts";

const NONE: Choice = { value: "", label: "—" };
const TESTED = [...ATTRIBUTES, "notice", "climbing"];

/** What one game's powers can change and do besides. */
export interface PowerTerms {
  stats: Choice[];
  specials: readonly string[];
  lacks: readonly string[];
}

const label = (key: string): Phrase => say(`power.field.${key}`);

function named(prefix: string, keys: readonly string[]): Choice[] {
  return keys.map((value) => (value === "" ? NONE : { value, label: say(`power.${prefix}.${value}`) }));
}

function used(keys: readonly string[], { lacks }: PowerTerms): string[] {
  return keys.filter((key) => !lacks.includes(key));
}

function keyChoices(type: power.EffectType, terms: PowerTerms): Choice[] {
  const byType: Partial<Record<power.EffectType, Choice[]>> = {
    damage: labelled("savage.trait", ATTRIBUTES),
    heal: named("healing", [power.ANY_AGE]),
    condition: labelled("condition", [SHAKEN, PRONE, PANICKED, BURNING, DEAD]),
    lasting: byLabel(labelled("condition", used(POWER_MARKS, terms))),
    backfire: named("backfire", power.BACKFIRES),
  };
  return [NONE, ...(byType[type] ?? byLabel(named("special", terms.specials)))];
}

function effectView(fields: DocumentFields, at: string, effect: power.Effect, terms: PowerTerms): object {
  const { type } = effect;
  const controls: Partial<Record<keyof power.Effect, () => FieldView>> = {
    dice: () => fields.formula(`${at}.dice`, label("dice")),
    raiseDice: () => fields.formula(`${at}.raiseDice`, label("raiseDice")),
    ignoresArmor: () => fields.toggle(`${at}.ignoresArmor`, label("ignoresArmor")),
    key: () => fields.select(`${at}.key`, say(`power.keyOf.${type}`), keyChoices(type, terms)),
    lasts: () => fields.select(`${at}.lasts`, label("lasts"), named("lasting", power.SPANS)),
    traits: () => fields.checks(`${at}.traits`, say(`power.traitsOf.${type}`), labelled("savage.trait", TESTED)),
    value: () => fields.number(`${at}.value`, say(`power.amountOf.${type}`)),
    raise: () => fields.number(`${at}.raise`, label("raise")),
    text: () => fields.text(`${at}.text`, label("text")),
  };
  const modifiers = effect.modifiers.map((_, index) => ({
    fields: [
      fields.select(`${at}.modifiers.${index}.stat`, say("item.modifier.stat"), [NONE, ...terms.stats]),
      fields.number(`${at}.modifiers.${index}.value`, say("item.modifier.value")),
      fields.number(`${at}.modifiers.${index}.raise`, label("raise")),
      fields.text(`${at}.modifiers.${index}.when`, say("item.modifier.when")),
    ],
  }));
  return {
    fields: [
      fields.select(`${at}.type`, label("type"), named("effect", used(power.EFFECT_TYPES, terms))),
      fields.select(`${at}.when`, label("when"), named("phase", power.PHASES)),
      fields.select(`${at}.on`, label("on"), named("on", power.RECIPIENTS)),
      ...power.EFFECT_FIELDS[type].flatMap((key) => controls[key]?.() ?? []),
    ],
    ...(type === "lasting" && { modifiers, modifiersPath: `${at}.modifiers` }),
  };
}

function formFields(fields: DocumentFields, index: number, form: power.Form, terms: PowerTerms): FieldView[] {
  const at = `system.forms.${index}`;
  const number = (key: keyof power.Form): FieldView => fields.number(`${at}.${key}`, label(key));
  const toggle = (key: keyof power.Form): FieldView => fields.toggle(`${at}.${key}`, label(key));
  const select = (key: keyof power.Form, choices: Choice[]): FieldView =>
    fields.select(`${at}.${key}`, label(key), choices);
  const resists = [NONE, ...labelled("savage.trait", ATTRIBUTES), { value: "arcane", label: say("power.ownSkill") }];
  return [
    index > 0 && [fields.text(`${at}.name`, label("name")), fields.text(`${at}.text`, label("text"))],
    [
      select("rank", labelled("savage.rank", RANKS)),
      number("cost"),
      number("most"),
      form.most > 1 && number("extraCost"),
    ],
    [select("reach", named("reach", power.REACHES)), form.reach === "ranged" && number("range")],
    [select("area", named("area", power.AREAS)), select("time", named("time", power.TIMES))],
    power.takesLong(form) && fields.formula(`${at}.timeDice`, label("timeDice")),
    [select("upkeep", named("upkeep", used(power.UPKEEPS, terms)))],
    form.upkeep === "maintained" && [
      select("unit", named("unit", power.UNITS)),
      ...(["duration", "upkeepCost", "period", "raisePeriod"] as const).map(number),
      ...(form.most > 1 ? [number("extraUpkeep")] : []),
      toggle("stacks"),
    ],
    [select("roll", named("roll", used(power.ROLLS, terms))), number("modifier")],
    form.roll === "attack" && number("bolts"),
    [select("choice", named("choice", used(power.CHOICES, terms))), select("resist", resists)],
    form.resist !== "" && [toggle("opposed"), ...(form.opposed ? [] : [number("penalty"), number("raisePenalty")])],
    form.area !== "" && [toggle("sparesCaster"), toggle("movable")],
    [toggle("livingOnly"), toggle("table")],
  ]
    .flat()
    .filter((each) => each !== false);
}

/** As the `savage-power-forms` partial draws them. */
export function formsView(fields: DocumentFields, forms: readonly power.Form[], terms: PowerTerms): object {
  return {
    forms: forms.map((form, index) => {
      const at = `system.forms.${index}`;
      return {
        title: index === 0 ? say("power.plain") : form.name || say("power.variant"),
        first: index === 0,
        open: index === 0 || form.key === "",
        fields: formFields(fields, index, form, terms),
        effectsPath: `${at}.effects`,
        effects: form.effects.map((effect, place) => effectView(fields, `${at}.effects.${place}`, effect, terms)),
      };
    }),
  };
}
