import { DocumentFields, type FieldView, labelled } from "../../../core/apps/field-view.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { abilitiesView } from "../bestiary/sections.ts";
import { spotRows } from "../bestiary/stat-block.ts";
import { CreatureModel } from "../models/creature.ts";
import { BODY_PARTS } from "../rules/body.ts";
import { SIDE_EFFECTS } from "../rules/spots.ts";
import { ZhitaActorPresenter } from "./actor-presenter.ts";

const stat = (key: string): Phrase => say(`zhita.stat.${key}`);

function spotFields(fields: DocumentFields, index: number): FieldView[] {
  const path = `system.weakSpots.${index}`;
  return [
    fields.text(`${path}.name`, say("sheet.name")),
    ...["size", "parry", "toughness", "hide"].map((key) => fields.number(`${path}.${key}`, stat(key))),
    fields.select(`${path}.part`, stat("armoredAs"), [
      { value: "", label: "—" },
      ...labelled("zhita.part", BODY_PARTS),
    ]),
    fields.select(`${path}.sideEffect`, stat("sideEffect"), [
      { value: "", label: "—" },
      ...labelled("zhita.sideEffect", Object.keys(SIDE_EFFECTS)),
    ]),
    fields.text(`${path}.effect`, stat("effect")),
  ];
}

/** Reads like the book's stat block, and every trait and attack on it rolls. */
export class ZhitaCreaturePresenter extends ZhitaActorPresenter {
  protected override ownFields(fields: DocumentFields): FieldView[] {
    const computed = (key: string, label = stat(key)): FieldView =>
      fields.number(`system.${key}`, label, say("zhita.byFormula"));
    return [
      ...["parry", "toughness", "swim", "woundLimit"].map((key) => computed(key)),
      ...["hide", "pace", "fly", "wildness"].map((key) => fields.number(`system.${key}`, stat(key))),
      ...["none", "light", "medium"].map((level) => computed(`limits.${level}`, say(`zhita.limit.${level}`))),
      fields.toggle("system.wildCard", say("savage.wildCard")),
      fields.toggle("system.heavyArmor", stat("heavyArmor")),
    ];
  }

  protected override async view(editing: boolean): Promise<object> {
    const { model } = this;
    if (!(model instanceof CreatureModel)) throw new Error(`${this.actor.name} is not a Zhita creature`);
    const fields = new DocumentFields(this.actor);
    // Those that a whale's modifiers add are not its own to edit.
    const weakSpots = editing
      ? model.weakSpots.map((_, index) => ({ fields: spotFields(fields, index) }))
      : spotRows(model);
    const knownField = game.user.isGM && fields.toggle("system.known", stat("known"));
    return {
      ...(await super.view(editing)),
      weakSpots,
      wildness: model.wildness,
      origin: model.origin,
      knownField,
      abilities: abilitiesView(this.actor),
    };
  }
}
