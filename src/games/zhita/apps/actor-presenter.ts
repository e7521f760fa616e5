import { ActorPresenter, type NamedSum, type SheetActions } from "../../../core/apps/actor-presenter.ts";
import { DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { lootable } from "../../../core/apps/gear-moves.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import { GearModel } from "../../../core/models/item.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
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
import { ZhitaActorModel } from "../models/actor.ts";
import { ArmsModel } from "../models/items.ts";
import { KINGDOMS } from "../rules/body.ts";
import { ADJUSTABLE } from "../rules/derive.ts";
import { SKILLS } from "../rules/skills.ts";
import { attackRows } from "./attack-rows.ts";
import { gearView } from "./gear-rows.ts";
import { sumsOf, vitalsView } from "./vitals.ts";

/** A hero's sheet, and what a creature's shares with it. */
export class ZhitaActorPresenter extends ActorPresenter {
  protected override actions(): SheetActions {
    return { ...super.actions(), reload: ({ dataset }) => inOrder(() => this.#reload(dataset.item ?? "")) };
  }

  protected get model(): ZhitaActorModel {
    const { system, name } = this.actor;
    if (!(system instanceof ZhitaActorModel)) throw new Error(`${name} is not a Zhita actor`);
    return system;
  }

  /** The controls of edit mode that only this kind of actor has. */
  protected ownFields(_fields: DocumentFields): FieldView[] {
    return [];
  }

  protected override sums(): Record<string, NamedSum> {
    return sumsOf(this.model);
  }

  protected override async view(editing: boolean): Promise<object> {
    const { model, actor } = this;
    const fields = new DocumentFields(actor);
    const skills = byLabel(model.skillTraits()).map(traitButton);
    const natural = model.owned(AttackModel);
    return {
      nameField: fields.text("name", say("sheet.name")),
      kind: [
        ...["race", "class"].flatMap((origin) =>
          model.features().flatMap(({ kind, identity }) => (kind === origin ? identity.name : [])),
        ),
        say(`zhita.kingdom.${model.kingdom}`),
        say(model.frame.wildCard ? "savage.wildCard" : "savage.extra"),
        say("zhita.sizeOf", { size: model.size > 0 ? signed(model.size) : model.size }),
        say("zhita.massOf", { mass: say("zhita.hens", { count: model.bodyMass }) }),
      ],
      vitals: vitalsView(model),
      wounds: woundsView(model),
      attributes: model.attributeTraits().map(traitButton),
      skills,
      attacks: attackRows(model, !model.frame.printed || (natural.length === 0 && model.cells === 1)),
      features: await Promise.all([...natural, ...model.owned(AbilityModel)].map(featureView)),
      gear: gearView(model, editing),
      lootable: lootable(actor)?.party.name,
      description: await editorView(actor, "system.description"),
      edit: editing && this.#editView(fields),
    };
  }

  #editView(fields: DocumentFields): object {
    return {
      body: [
        fields.select("system.kingdom", say("zhita.stat.kingdom"), labelled("zhita.kingdom", KINGDOMS)),
        fields.number("system.size", say("zhita.stat.size")),
        fields.number("system.mass", say("zhita.stat.mass")),
        ...this.ownFields(fields),
      ],
      attributes: attributeFields(fields),
      skills: skillFields(fields, Object.keys(SKILLS)),
      customSkills: customSkillRows(fields, this.model),
      adjustments: ADJUSTABLE.map((key) => fields.number(`system.adjust.${key}`, say(`zhita.stat.${key}`))),
    };
  }

  override takes(item: Item): Promise<boolean> {
    if (item.system instanceof GearModel) this.sheet.changeTab("gear", "primary");
    return super.takes(item);
  }

  /** One click is one action spent reloading. */
  async #reload(id: string): Promise<void> {
    const arms = modelOf(this.actor.items.get(id), ArmsModel);
    if (arms) await updateDocument(arms.parent, { "system.unloaded": Math.max(0, arms.unloaded - 1) });
  }
}
