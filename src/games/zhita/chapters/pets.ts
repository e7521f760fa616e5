import { DocumentFields, labelled } from "../../../core/apps/field-view.ts";
import type { Chapter, SheetSection } from "../../../core/chapter.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { modelOf, worldActor } from "../../../core/platform/lookup.ts";
import type { Bonus } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { addInfluence } from "../../savage/influences.ts";
import { ATTRIBUTES } from "../../savage/rules/traits.ts";
import { CreatureModel } from "../models/creature.ts";
import { HeroModel } from "../models/hero.ts";

const TRAINING = "improved-beast-bond";

function animalsOf({ uuid }: Actor): CreatureModel[] {
  return game.actors.contents
    .flatMap((actor) => modelOf(actor, CreatureModel) ?? [])
    .filter(({ keeper }) => keeper === uuid);
}

/** A Tough Beast lets the pair bear one wound more, and the first gives no penalty, wherever the beast is. */
function toughBeastBonuses(owner: Actor): Bonus[] {
  const beast = animalsOf(owner).find(({ pet, wildCard, woundLimit }) => pet && !wildCard && woundLimit);
  if (!beast) return [];
  return ["woundLimit", "woundsIgnored"].map((stat) => ({
    key: "toughBeast",
    label: beast.parent.name,
    stat,
    value: 1,
    situational: false,
  }));
}

function bondBonuses(model: ActorModel): Bonus[] {
  if (!(model instanceof CreatureModel)) return toughBeastBonuses(model.parent);
  const { master } = model;
  if (!master) return [];
  const trained = master.features().filter(({ key, chosen }) => key === TRAINING && chosen !== "");
  return [
    ...toughBeastBonuses(master.parent),
    ...trained.map(({ identity, chosen }) => ({
      key: identity.id,
      label: identity.name,
      stat: `step.${chosen}`,
      value: 1,
      situational: false,
    })),
  ];
}

const animalsSection: SheetSection = {
  slot: "gear",
  partial: "fk-action-group",
  view(actor) {
    const buttons = animalsOf(actor).map(({ parent: { id, name }, pet }) => ({
      run: "openAnimal",
      value: id,
      label: pet ? say("zhita.petNamed", { name }) : name,
    }));
    return buttons.length > 0 ? { title: say("zhita.animals"), buttons } : null;
  },
  actions: {
    openAnimal(_actor, { dataset }) {
      const sheet = game.actors.get(dataset.value ?? "")?.sheet;
      return sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true });
    },
  },
};

/** What each Improved Beast Bond raises. Left blank, it stands for an edge that the GM gives the pet. */
const trainingSection: SheetSection = {
  slot: "features",
  partial: "zhita-pet-training",
  view(actor) {
    const choices = [
      { value: "", label: say("zhita.petEdge") },
      ...labelled("savage.trait", [...ATTRIBUTES, "fighting"]),
    ];
    const edges =
      modelOf(actor, HeroModel)
        ?.features()
        .filter(({ key }) => key === TRAINING) ?? [];
    const rows = edges.map(({ parent, identity }) => ({
      id: identity.id,
      field: new DocumentFields(parent).select("system.chosen", identity.name, choices),
    }));
    return rows.length > 0 ? { rows } : null;
  },
};

/** Only the GM names a keeper, since a pet spends its keeper's heads; and only a world actor can be kept. */
const keeperSection: SheetSection = {
  slot: "edit",
  partial: "zhita-keeper",
  view(actor) {
    if (!game.user.isGM || !modelOf(actor, CreatureModel) || actor.pack) return null;
    if (actor.isToken) return { unlinked: true };
    const heroes = game.actors
      .filter((each) => each.system instanceof HeroModel)
      .map(({ uuid, name }) => ({ value: uuid, label: name }));
    const fields = new DocumentFields(actor);
    const keeper = fields.select("system.keeper", say("zhita.keeper"), [{ value: "", label: "—" }, ...heroes]);
    return { controls: [keeper, fields.toggle("system.pet", say("zhita.isPet"))] };
  },
};

/** A kept animal is one creature, and its keeper's player runs it. */
function handToKeeper(actor: Actor, changed: object): void {
  const keeper = worldActor(String(foundry.utils.getProperty(changed, "system.keeper")));
  if (!keeper || !game.user.isGM || actor.isToken) return;
  const prototypeToken = { actorLink: true, appendNumber: false, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
  // Updates merge, so a former keeper's player has to be named to lose it.
  const former = Object.fromEntries(Object.keys(actor.ownership).map((id) => [id, keeper.ownership.default ?? 0]));
  foundry.utils.mergeObject(changed, { ownership: { ...former, ...keeper.ownership }, prototypeToken });
}

export const pets: Chapter = {
  sections: [animalsSection, trainingSection, keeperSection],
  start() {
    addInfluence({ bonuses: bondBonuses });
    Hooks.on("preUpdateActor", handToKeeper);
  },
};
