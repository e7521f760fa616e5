import { DocumentFields, labelled } from "../../../core/apps/field-view.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { CreatureModel, ROLES } from "../models/creature.ts";
import { HeroModel, partyLevel } from "../models/hero.ts";
import { NaturalAttackModel } from "../models/weapons.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { TIERS } from "../rules/tiers.ts";
import { OldSchoolActorPresenter } from "./actor-presenter.ts";
import { field } from "./item-facts.ts";
import { NONE } from "./item-presenter.ts";

function editView(creature: CreatureModel): object {
  const actor = creature.parent;
  const fields = new DocumentFields(actor);
  const { usual } = creature;
  const heroes = game.actors
    .filter(({ system }) => system instanceof HeroModel)
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
  const gmFields = [
    fields.select("system.role", field("role"), labelled("oldschool.role", ROLES)),
    ...(actor.isToken || actor.pack ? [] : [fields.select("system.keeper", field("keeper"), [NONE, ...heroes])]),
    fields.toggle("system.known", field("known")),
  ];
  return {
    life: [
      fields.select("system.tier", field("tier"), labelled("oldschool.tier", TIERS)),
      fields.number("system.scaledTo", field("scaledTo"), String(partyLevel())),
      fields.number("system.own.level", field("level"), String(usual.level)),
      fields.number("system.own.hp", say("oldschool.hitPoints"), String(usual.hp)),
      fields.number("system.own.ac", say("oldschool.armorClass"), String(usual.ac)),
      fields.number("system.own.attack", field("attack"), signed(usual.attack)),
      { ...fields.formula("system.own.damage", field("damage")), placeholder: usual.damage },
      fields.number("system.pace", field("pace")),
      fields.number("system.size", field("cells")),
      fields.toggle("system.frontLiner", say("oldschool.frontLiner")),
      ...(creature.tier === "invincible" ? [fields.toggle("system.mortal", field("mortal"))] : []),
      ...(game.user.isGM ? gmFields : []),
    ],
    abilities: ABILITIES.map((key) =>
      fields.number(`system.abilities.${key}`, say(`oldschool.ability.${key}`), String(creature.usualScore)),
    ),
  };
}

export class OldSchoolCreaturePresenter extends OldSchoolActorPresenter {
  protected override async view(editing: boolean): Promise<object> {
    const { model } = this;
    if (!(model instanceof CreatureModel)) throw new Error(`${this.actor.name} is not an Old School creature`);
    const { role, tier, level, pace, master, scaledTo } = model;
    const scales = tier === "average" || tier === "strong";
    const kind = [
      say(role === "foe" ? `oldschool.tier.${tier}` : `oldschool.role.${role}`),
      say("oldschool.level.number", { level }),
      say("oldschool.paceOf", { count: pace }),
      ...(scales ? [say("oldschool.scaledFor", { level: scaledTo ?? partyLevel() })] : []),
      ...(master ? [master.parent.name] : []),
    ];
    return {
      ...(await super.view(editing)),
      kind,
      naturalAttacks: model.owned(NaturalAttackModel).map(({ identity }) => identity),
      edit: editing && editView(model),
    };
  }
}
