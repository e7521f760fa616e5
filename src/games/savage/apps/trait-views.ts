import { type Choice, type DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { PAY_AT_ONCE, recovery } from "../actions/recovery.ts";
import { traitTest } from "../actions/trait-test.ts";
import type { SavageActorModel } from "../models/actor.ts";
import { BENNY, WOUNDS } from "../rules/conditions.ts";
import { ATTRIBUTES, RATINGS, type Trait, UNTRAINED, dieText, woundPenalty } from "../rules/traits.ts";

export const DICE: Choice[] = RATINGS.map((rating) => ({ value: String(rating), label: dieText(rating) }));
const SKILL_DICE: Choice[] = [{ value: String(UNTRAINED), label: "—" }, ...DICE];

/** In the alphabetical order of this client's language. */
export function byLabel<Labelled extends { label: Phrase }>(entries: readonly Labelled[]): Labelled[] {
  return entries
    .map((entry) => ({ entry, name: text(entry.label) }))
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map(({ entry }) => entry);
}

export function traitButton({ key, label, rating }: Trait): RollButton & { untrained: boolean } {
  return { kind: traitTest.key, subject: key, label, detail: dieText(rating), untrained: rating === UNTRAINED };
}

export function attributeFields(fields: DocumentFields): FieldView[] {
  return ATTRIBUTES.map((key) => fields.select(`system.attributes.${key}`, say(`savage.trait.${key}`), DICE));
}

export function skillFields(fields: DocumentFields, skills: readonly string[]): FieldView[] {
  return byLabel(skills.map((key) => fields.select(`system.skills.${key}`, say(`savage.trait.${key}`), SKILL_DICE)));
}

export function customSkillRows(fields: DocumentFields, { customSkills }: SavageActorModel): { fields: FieldView[] }[] {
  return customSkills.map((_, index) => ({
    fields: [
      fields.text(`system.customSkills.${index}.name`, say("sheet.name")),
      fields.select(
        `system.customSkills.${index}.attribute`,
        say("savage.attribute"),
        labelled("savage.trait", ATTRIBUTES),
      ),
      fields.select(`system.customSkills.${index}.rating`, say("savage.dieLabel"), DICE),
    ],
  }));
}

/** A pip for each wound that can be carried and one for going down. Clicking the last one marked clears it. */
export function woundsView(model: SavageActorModel): object {
  const { shaken, helpless, woundKeeper } = model;
  const { wounds, woundsBorne } = woundKeeper;
  const pips = Array.from({ length: Math.max(wounds, woundsBorne + 1) }, (_, index) => ({
    marked: index < wounds,
    final: index >= woundsBorne,
    value: index + 1 === wounds ? index : index + 1,
    label: index < woundsBorne ? say("savage.woundNumber", { number: index + 1 }) : say("condition.incapacitated"),
  }));
  const recover: RollButton = { kind: recovery.key, subject: "", label: say("savage.recovery.button") };
  const pay = model.price(BENNY, []) && { kind: recovery.key, subject: PAY_AT_ONCE, price: model.priceName(BENNY) };
  return {
    field: WOUNDS,
    shared: woundKeeper !== model,
    pips,
    penalty: woundPenalty(model.woundsFelt),
    shaken,
    helpless,
    recover,
    pay,
  };
}
