/** The bestiary's buttons on actor sheets. */
import { findSubject, referenceTo } from "../../../core/actions/subjects.ts";
import { type RollButton, previewLink, withChance } from "../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { CreatureModel, THICK_HIDE } from "../models/creature.ts";
import { HeroModel } from "../models/hero.ts";
import { ZhitaGearModel, harnessOf } from "../models/items.ts";
import { picksLeft } from "../models/lore.ts";
import { ZhitaAbilityModel } from "../models/natural.ts";
import { EXPLOSIVE } from "../models/reactions.ts";
import { modifiersOn, partsOf } from "../models/whale.ts";
import { SHAVED } from "../rules/bestiary/marks.ts";
import { perchOf } from "../ties.ts";
import { ability } from "./ability.ts";
import { handOver, shave, tame, tamerOf } from "./care.ts";
import { dyingHen } from "./fates.ts";
import { LoreWindow } from "./lore-window.ts";
import { type Body, FLYING_HEIGHT, bodyAt, grabsOf, isAloft } from "./reach.ts";
import { inSecret, study, turtles, whaleModifiers } from "./whale-actions.ts";
import { closeUp, isApart } from "./whale-map.ts";

const IN_TALONS = 2;

interface RunButton {
  run: string;
  label: Phrase;
  hint?: Phrase;
}

function abilityButtons(model: ZhitaActorModel): (RollButton | RunButton)[] {
  return model.owned(ZhitaAbilityModel).flatMap(({ key, effect, identity }): (RollButton | RunButton)[] => {
    if (key === "raise-turtles") return [{ run: "raiseTurtles", label: identity.name }];
    const button = { kind: ability.key, subject: identity.id, label: identity.name, detail: effect.damage };
    return effect.trigger === "use" ? [withChance(model.parent, button)] : [];
  });
}

/** Without a harness a kestral has only its two feet. */
function overfilledTalons(body: Body): boolean {
  const gear = body.model.owned(ZhitaGearModel).filter(({ quantity }) => quantity > 0);
  if (!body.model.owned(ZhitaAbilityModel).some(({ key }) => key === "harness-flight")) return false;
  const loose = gear.filter(({ carry }) => carry !== "worn");
  return !harnessOf(body.model) && loose.length + grabsOf(body).length > IN_TALONS;
}

function flightButtons(body: Body | undefined): RunButton[] {
  if (!body?.token) return [];
  if (isAloft(body)) return [{ run: "fly", label: say("bestiary.flight.land") }];
  return body.model.derived.speeds.fly ? [{ run: "fly", label: say("bestiary.flight.takeOff") }] : [];
}

function beastButtons(model: CreatureModel): (RollButton | RunButton | false)[] {
  const tamer = game.user.isGM && tamerOf(model);
  const wool = model.parent.statuses.has(SHAVED) ? "grow" : "shave";
  const parts = game.user.isGM && model.parent.isToken ? partsOf(model) : [];
  const plain = parts.length > 0 && parts.every((part) => modifiersOn(part.model).length === 0);
  return [
    hasEntry(model, THICK_HIDE) && { kind: shave.key, subject: "", label: say(`bestiary.wool.${wool}.name`) },
    hasEntry(model, EXPLOSIVE) && { kind: dyingHen.key, subject: "", label: say("bestiary.hen.button") },
    tamer ? { run: "handOver", label: say("bestiary.taming.handOver", { name: tamer.parent.name }) } : false,
    isApart(model) && { run: "closeUp", label: say("bestiary.whale.closeUp") },
    plain && { run: "whaleModifiers", label: say("bestiary.whale.roll.button") },
  ];
}

function beastNotes(body: Body): Phrase[] {
  const parts = partsOf(body.model).flatMap(({ model }) => bodyAt(model.parent.uuid));
  const standing = parts.some(({ model }) => !model.helpless);
  const down = parts.filter(({ model }) => standing && model.helpless);
  const wingless = !body.model.derived.speeds.fly?.total && !perchOf(body.model);
  return [
    ...(overfilledTalons(body) ? [say("bestiary.warning.talons")] : []),
    ...(isAloft(body) && wingless ? [say("bestiary.flight.falls")] : []),
    ...(isApart(body.model) ? [say("bestiary.whale.apart")] : []),
    ...down.map(({ party }) => say("bestiary.whale.pivot", { name: party.name })),
  ];
}

/** Drawn under the attacks on a creature's first tab. */
export function abilitiesView(actor: Actor): object | null {
  const model = modelOf(actor, ZhitaActorModel);
  if (!model) return null;
  const [body] = bodyAt(referenceTo(actor));
  const own = model instanceof CreatureModel ? [...beastButtons(model), ...flightButtons(body)] : [];
  const buttons = [...abilityButtons(model), ...own].filter(Boolean);
  const notes = body ? beastNotes(body) : [];
  return buttons.length + notes.length > 0 ? { title: say("bestiary.ability.title"), buttons, notes } : null;
}

export const abilitiesSection: SheetSection = {
  slot: "actions",
  partial: "savage-noted-actions",
  view: (actor) => (modelOf(actor, HeroModel) ? abilitiesView(actor) : null),
  actions: {
    raiseTurtles: ({ uuid }) => inSecret(turtles.key, uuid),
    whaleModifiers: ({ uuid }) => inSecret(whaleModifiers.key, uuid),
    async fly(actor) {
      const subject = findSubject(referenceTo(actor));
      if (!subject) return;
      const elevation = isAloft(subject) ? 0 : FLYING_HEIGHT;
      const tokens = new Set([subject.token, ...partsOf(subject.model).map(({ model }) => model.parent.token)]);
      for (const token of tokens) if (token) await updateDocument(token, { elevation });
    },
    async closeUp(actor) {
      const model = modelOf(actor, CreatureModel);
      if (model) await closeUp(model);
    },
    async handOver(actor) {
      const model = modelOf(actor, CreatureModel);
      if (model) await handOver(model);
    },
  },
};

export const husbandrySection: SheetSection = {
  slot: "actions",
  partial: "savage-noted-actions",
  view(actor) {
    const hero = modelOf(actor, HeroModel);
    if (!hero) return null;
    const studying = { kind: study.key, subject: "", label: say("bestiary.study.title") };
    const picks = picksLeft(hero);
    return {
      title: say("savage.trait.husbandry"),
      buttons: [
        { run: "openBestiary", label: say("bestiary.lore.title") },
        { kind: tame.key, subject: "", label: say("bestiary.taming.button"), hint: say("bestiary.taming.hint") },
        ...(previewLink(actor, studying) ? [withChance(actor, studying)] : []),
      ],
      notes: picks > 0 ? [say("bestiary.lore.picks", { name: actor.name, number: picks })] : [],
    };
  },
  actions: { openBestiary: () => LoreWindow.open() },
};
