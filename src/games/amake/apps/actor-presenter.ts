import { answerCard } from "../../../core/actions/act.ts";
import { ActorPresenter, type NamedSum, type SheetActions } from "../../../core/apps/actor-presenter.ts";
import { DocumentFields, labelled } from "../../../core/apps/field-view.ts";
import { gearRow } from "../../../core/apps/gear-list.ts";
import { lootable } from "../../../core/apps/gear-moves.ts";
import { closest } from "../../../core/apps/morph.ts";
import type { RollButton, RollLink } from "../../../core/apps/roll-buttons.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import { GearModel } from "../../../core/models/item.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { armorOf } from "../actions/attack.ts";
import { firstAid, rest } from "../actions/health.ts";
import { traitTest } from "../actions/test.ts";
import { spendWillpower } from "../actions/will.ts";
import { house } from "../house.ts";
import { ExtraModel, PersonModel } from "../models/actor.ts";
import { AbilityModel, AttackModel } from "../models/items.ts";
import { ABILITIES, traitName } from "../rules/traits.ts";
import { entryRow, growthView, meritGroups, powersView, psychosisRows } from "./entry-views.ts";
import { attackRows, manoeuvreButtons } from "./fight-views.ts";
import { askAward, askMishap, askStress } from "./forms.ts";
import { GrowthWindow } from "./growth-window.ts";
import { summaryOf } from "./item-facts.ts";
import { ManualWindow } from "./manual-window.ts";
import { mindView } from "./mind-view.ts";
import { traitColumns, traitNotes } from "./trait-views.ts";
import { sumsOf, vitalsView } from "./vitals.ts";

const WILL_BUTTONS: RollButton[] = ["determine", "steel"].map((subject) => {
  return {
    kind: spendWillpower.key,
    subject,
    label: say(`amake.will.${subject}`),
    hint: say(`amake.will.${subject}Hint`),
  };
});

const CARE_BUTTONS: RollButton[] = [
  { kind: firstAid.key, subject: "", label: say("amake.heal.firstAid") },
  ...["day", "week"].map((subject) => {
    return { kind: rest.key, subject, label: say(`amake.rest.${subject}`), hint: say(`amake.rest.${subject}Hint`) };
  }),
];

/** One case file for heroes, bystanders and horrors. */
export class AmakeActorPresenter extends ActorPresenter {
  /** The Attribute that the next roll is paired with, in place of the usual one. */
  #partner = "";

  protected override actions(): SheetActions {
    const { actor } = this;
    return {
      ...super.actions(),
      link: ({ dataset: { value = "" } }) => this.#link(this.#partner === value ? "" : value),
      manual: () => ManualWindow.open(),
      mishap: () => askMishap(actor),
      horrify: ({ dataset }) => askStress(Number(dataset.value), actor),
      learn: () => GrowthWindow.open(actor),
      award: () => askAward(actor),
      takeBack: ({ dataset }) => answerCard(dataset.value ?? "", { type: "undo" }),
    };
  }

  get #person(): PersonModel {
    const { system, name } = this.actor;
    if (!(system instanceof PersonModel)) throw new Error(`${name} is not an AMAKE actor`);
    return system;
  }

  protected override sums(): Record<string, NamedSum> {
    return sumsOf(this.#person);
  }

  protected override notesOn({ kind, subject }: RollLink): Phrase[] {
    return kind === traitTest.key ? traitNotes(this.#person.trait(subject)) : [];
  }

  protected override async view(editing: boolean): Promise<object> {
    const { actor } = this;
    const person = this.#person;
    const fields = new DocumentFields(actor);
    const partner = editing ? "" : this.#partner;
    const own = [...person.owned(AttackModel), ...person.owned(AbilityModel)];
    return {
      isGM: game.user.isGM,
      nameField: fields.text("name", say("sheet.name")),
      subtitle: [person.person.personality, person.person.obsession].filter(Boolean),
      house: person instanceof ExtraModel && person.origin === "house",
      stress: person instanceof ExtraModel && game.user.isGM ? person.stress : 0,
      vitals: vitalsView(person),
      traits: traitColumns(person, editing, partner),
      partner: partner && traitName(partner),
      attacks: attackRows(person),
      armor: { melee: armorOf(person, "melee"), firearms: armorOf(person, "firearms") },
      manoeuvres: manoeuvreButtons(person),
      will: WILL_BUTTONS,
      care: CARE_BUTTONS,
      mind: mindView(person, fields),
      psychoses: await psychosisRows(person),
      merits: await meritGroups(person, editing),
      growth: growthView(person),
      powers: powersView(person, fields, editing),
      gear: { rows: person.owned(GearModel).map((each) => gearRow(each, { summary: summaryOf(each) })) },
      lootable: lootable(actor)?.party.name,
      description: await editorView(actor, "system.description"),
      edit: editing && { ...this.#editView(fields), own: await Promise.all(own.map((each) => entryRow(each, []))) },
    };
  }

  #editView(fields: DocumentFields): object {
    const person = this.#person;
    const label = (key: string): Phrase => say(`amake.field.${key}`);
    const mayTurn = game.user.isGM || house.isOn("supernatural");
    const extra = person instanceof ExtraModel;
    return {
      fields: [
        fields.number("system.damage", label("damageTaken")),
        ...(extra
          ? [fields.number("system.stress", label("stress")), fields.toggle("system.known", label("known"))]
          : []),
        ...(mayTurn ? [fields.toggle("system.supernatural", label("supernatural"))] : []),
      ],
      freebies: ["resolve", "conviction", "willpower"].map((key) =>
        fields.number(`system.freebies.${key}`, traitName(key)),
      ),
      personal: person.personal.map((_, index) => ({
        fields: [
          fields.select(`system.personal.${index}.ability`, label("ability"), labelled("amake.trait", ABILITIES)),
          fields.text(`system.personal.${index}.name`, label("ownName")),
          fields.text(`system.personal.${index}.penumbra`, label("penumbra")),
        ],
      })),
    };
  }

  override listen(root: HTMLElement): void {
    super.listen(root);
    root.addEventListener("click", ({ target }) => {
      if (this.#partner && closest(target, "[data-action=roll][data-trait]")) this.#link("");
    });
  }

  #link(attribute: string): void {
    this.#partner = attribute;
    attempt(() => this.sheet.render());
  }
}
