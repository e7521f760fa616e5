import { ActorPresenter, type NamedSum } from "../../../core/apps/actor-presenter.ts";
import { DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { gearRow, handsWarning } from "../../../core/apps/gear-list.ts";
import { lootable } from "../../../core/apps/gear-moves.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import { GearModel } from "../../../core/models/item.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { featureView } from "../../savage/apps/natural-views.ts";
import {
  attributeFields,
  byLabel,
  customSkillRows,
  skillFields,
  traitButton,
  woundsView,
} from "../../savage/apps/trait-views.ts";
import { AbilityModel, AttackModel } from "../../savage/models/natural.ts";
import { rankAt } from "../../savage/rules/experience.ts";
import { dieText } from "../../savage/rules/traits.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { HeroModel } from "../models/hero.ts";
import { WareModel } from "../models/items.ts";
import { BEINGS } from "../rules/beings.ts";
import { SUITS } from "../rules/movements.ts";
import { SKILLS, SPECIALITY_BONUS } from "../rules/skills.ts";
import { ADJUSTABLE } from "../rules/stats.ts";
import { attackRows } from "./attack-rows.ts";
import { summaryOf } from "./item-facts.ts";
import { chipsView, sumsOf, vitalsView } from "./vitals.ts";

const stat = (key: string): Phrase => say(`odessa.stat.${key}`);

/** What is used up or given away stays at a quantity of 0, so that it can be undone, and shows only in edit mode. */
function gearView(model: OdessaActorModel, editing: boolean): object {
  const gear = model.owned(WareModel).filter(({ quantity }) => editing || quantity > 0);
  const rows = gear.map((each) =>
    gearRow(each, {
      summary: summaryOf(each),
      weight: say("odessa.kilograms", { number: each.weight * each.quantity }),
    }),
  );
  return { rows, warning: handsWarning(gear) };
}

abstract class OdessaActorPresenter extends ActorPresenter {
  protected get model(): OdessaActorModel {
    const model = modelOf(this.actor, OdessaActorModel);
    if (!model) throw new Error(`${this.actor.name} is not an Odessa actor`);
    return model;
  }

  /** The controls of edit mode that only this kind of actor has. */
  protected abstract ownFields(fields: DocumentFields): FieldView[];

  protected override sums(): Record<string, NamedSum> {
    return sumsOf(this.model);
  }

  #subtitle(): Phrase[] {
    const { model } = this;
    const roots = ["movement", "origin"].flatMap((wanted) =>
      model.features().flatMap(({ kind, identity }) => (kind === wanted ? identity.name : [])),
    );
    if (model instanceof HeroModel) return [...roots, say(`savage.rank.${rankAt(model.experience)}`)];
    const size = model.size === 0 ? [] : [say("odessa.sizeOf", { size: signed(model.size) })];
    if (!(model instanceof CreatureModel) || model.inert) return [say("odessa.vehicle"), ...size];
    return [
      ...roots,
      say(`odessa.being.${model.being}`),
      say(model.frame.wildCard ? "savage.wildCard" : "savage.extra"),
      ...size,
    ];
  }

  protected override async view(editing: boolean): Promise<object> {
    const { model, actor } = this;
    const fields = new DocumentFields(actor);
    // A Movement is not written on anybody's face.
    const movement = actor.limited ? null : model.movement;
    const skills = byLabel(model.skillTraits()).map(traitButton);
    const specialities = model
      .specialities()
      .map((trait) => ({ ...traitButton(trait), detail: dieText(trait.rating, SPECIALITY_BONUS) }));
    return {
      movement,
      suit: movement && SUITS[movement],
      inert: model.inert,
      origin: model instanceof HeroModel ? null : model.origin,
      nameField: fields.text("name", say("sheet.name")),
      kind: this.#subtitle(),
      vitals: vitalsView(model),
      chips: chipsView(model),
      wounds: woundsView(model),
      attributes: model.attributeTraits().map(traitButton),
      skills,
      specialities,
      attacks: attackRows(model),
      features: await Promise.all([...model.owned(AttackModel), ...model.owned(AbilityModel)].map(featureView)),
      gear: gearView(model, editing),
      moneyField: fields.number("system.money", stat("money")),
      lootable: lootable(actor)?.party.name,
      description: await editorView(actor, "system.description"),
      edit: editing && {
        body: [...this.ownFields(fields), fields.number("system.size", say("savage.number.size"))],
        attributes: attributeFields(fields),
        skills: skillFields(fields, Object.keys(SKILLS)),
        customSkills: customSkillRows(fields, model),
        adjustments: ADJUSTABLE.map((key) => fields.number(`system.adjust.${key}`, stat(key))),
      },
    };
  }

  override takes(item: Item): Promise<boolean> {
    if (item.system instanceof GearModel) this.sheet.changeTab("gear", "primary");
    return super.takes(item);
  }
}

export class OdessaHeroPresenter extends OdessaActorPresenter {
  protected ownFields(fields: DocumentFields): FieldView[] {
    return game.user.isGM ? [fields.number("system.experience", say("odessa.growth.experience"))] : [];
  }
}

export class OdessaCreaturePresenter extends OdessaActorPresenter {
  protected ownFields(fields: DocumentFields): FieldView[] {
    return [
      fields.select("system.being", say("savage.builder.kind"), labelled("odessa.being", BEINGS)),
      ...["pace", "swim", "fly", "hide", "seats"].map((key) => fields.number(`system.${key}`, stat(key))),
      fields.toggle("system.wildCard", say("savage.wildCard")),
      ...["heavyArmor", "official", "known"].map((key) => fields.toggle(`system.${key}`, stat(key))),
    ];
  }
}

export class OdessaVehiclePresenter extends OdessaActorPresenter {
  protected ownFields(fields: DocumentFields): FieldView[] {
    return [
      ...["hull", "hide", "pace", "seats"].map((key) => fields.number(`system.${key}`, stat(key))),
      ...["heavyArmor", "known"].map((key) => fields.toggle(`system.${key}`, stat(key))),
    ];
  }
}
