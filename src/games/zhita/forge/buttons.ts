/** The buttons and reminders that gear brings to a sheet by its words. */
import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { attack } from "../../savage/actions/attack.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { ArmsModel, type CraftedModel } from "../models/items.ts";
import { BARGAIN, DETONATION_ACTION, FIRST_TRADE, IN_FLIGHT } from "../rules/forge/conditions.ts";
import { misfits } from "../rules/forge/word-attacks.ts";
import { catching, kindling, music, unstrapping } from "./handling.ts";
import { ownLanguage } from "./orders.ts";
import { clinging, takeOff, tieUp } from "./snares.ts";
import { haggle, markOn, openBarter } from "./trades.ts";
import { bears, gearWith } from "./worded.ts";

function button(kind: string, { identity }: CraftedModel, text: string, hint?: Phrase): RollButton {
  return { kind, subject: identity.id, label: say(`forge.${text}`, identity), ...(hint && { hint }) };
}

function haggling(gear: CraftedModel, text: string): RollButton {
  return { ...button(haggle.key, gear, text), mode: ownLanguage() };
}

function inFlight(model: ZhitaActorModel, { identity }: CraftedModel): boolean {
  return model.holdingsOf(IN_FLIGHT).some(({ detail }) => detail === identity.id);
}

/** What a fight needs of a weapon's words, for its row among the attacks. */
export function weaponButtons(model: ZhitaActorModel, arms: ArmsModel): RollButton[] {
  const ammunition =
    arms.category === "ranged"
      ? gearWith(model, "incendiary").filter((each) => each instanceof ArmsModel && each.category === "ammunition")
      : [];
  const fire = say("forge.word.incendiary");
  return [
    ...(arms.category === "ranged" && bears(arms, "sharp")
      ? [{ ...button(attack.key, arms, "stab"), mode: "melee" }]
      : []),
    ...(bears(arms, "incendiary") ? [button(kindling.key, arms, "kindle.short", fire)] : []),
    ...ammunition.map((each) => button(kindling.key, each, "kindle.title", fire)),
    ...(inFlight(model, arms) ? [button(catching.key, arms, "catch.short")] : []),
  ];
}

function takingOff(gear: CraftedModel): RollButton {
  return button(takeOff.key, gear, "takeOff.title");
}

function gearButtons(model: ZhitaActorModel): object[] {
  const each = (word: string, kind: string, text: string): RollButton[] =>
    gearWith(model, word)
      .filter(({ carry }) => carry !== "worn")
      .map((gear) => button(kind, gear, text));
  const rarities = gearWith(model, "rarity").filter((gear) => !markOn(model, FIRST_TRADE, gear));
  return [
    ...clinging(model)
      .filter(({ stuck }) => !stuck)
      .map(takingOff),
    ...gearWith(model, "rope")
      .filter(({ carry }) => carry !== "worn")
      .map((gear) => button(tieUp.key, gear, "snare.tie", say("forge.snare.tieHint"))),
    ...each("musical", music.key, "music.title"),
    ...each("wristlet", unstrapping.key, "unstrap.title"),
    ...gearWith(model, "smallBlast", "mediumBlast").map((gear) =>
      button(DETONATION_ACTION, gear, "detonation.title", say("forge.detonation.hint")),
    ),
    ...rarities.map((gear) => haggling(gear, "haggle.title")),
    ...rarities
      .filter((gear) => markOn(model, BARGAIN, gear))
      .map(({ identity }) => ({ run: "forgeBarter", value: identity.id, label: say("forge.barter.open", identity) })),
  ];
}

export function misfitWarning({ wielder, size }: ZhitaActorModel): Phrase | null {
  const shown = (value: number): string => (value === 0 ? "0" : signed(value));
  const item = wielder.items.find((each) => each.worn && each.quantity > 0 && misfits(each, size));
  return item ? say("forge.misfit", { name: item.name, fits: shown(item.armor?.fits ?? 0), size: shown(size) }) : null;
}

const gearSection: SheetSection = {
  slot: "actions",
  partial: "savage-noted-actions",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    if (!model) return null;
    const buttons = gearButtons(model);
    const sheathed = gearWith(model, "sheath", "wristlet").filter(({ hands }) => hands > 0);
    const notes = sheathed.map(({ identity }) => say("forge.sheathed", identity));
    return buttons.length + notes.length > 0 ? { title: say("forge.gear"), buttons, notes } : null;
  },
  actions: { forgeBarter: (actor, { dataset }) => openBarter(actor, dataset.value ?? "") },
};

/** On the first tab, where a hero who has just been made cannot miss it. */
const firstTradeSection: SheetSection = {
  slot: "main",
  partial: "savage-noted-actions",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    const rarities = model ? gearWith(model, "rarity").filter((gear) => markOn(model, FIRST_TRADE, gear)) : [];
    const buttons = rarities.map((gear) => haggling(gear, "haggle.title"));
    return buttons.length > 0
      ? { title: say("forge.haggle.first"), buttons, notes: [say("forge.haggle.firstHint")] }
      : null;
  },
};

/** Beside the condition, since nothing else matters much to somebody in a net. */
const snareSection: SheetSection = {
  slot: "status",
  partial: "savage-health-status",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    const buttons = model
      ? clinging(model)
          .filter(({ stuck }) => stuck)
          .map(takingOff)
      : [];
    return buttons.length > 0 ? { buttons } : null;
  },
};

export const wordSections = [snareSection, gearSection, firstTradeSection];
