/** Nets and ropes: putting them on somebody, and getting out of them. */
import { copyForNewOwner } from "../../../core/actions/handover.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { changeable } from "../../../core/platform/lookup.ts";
import { type Change, QUANTITY, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { holding } from "../../savage/rules/health.ts";
import { asAction } from "../../savage/rules/traits.ts";
import { partnerIn, reachWarnings } from "../actions/grab.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import type { CraftedModel } from "../models/items.ts";
import { ENSNARED, TIED_UP } from "../rules/forge/conditions.ts";
import { SLIP_ON } from "../rules/forge/word-attacks.ts";
import { type TakeOffCheck, takeOffRules } from "../rules/forge/word-rolls.ts";
import { acquire } from "../rules/supplies.ts";
import { spikeDie } from "../rules/weapons.ts";
import { tiesOn } from "../ties.ts";
import { bears, gearWith, usedIn } from "./worded.ts";

const HARD_TO_REMOVE = [SLIP_ON, "spiked", "rope"];

export function isTooBig({ size }: ZhitaActorModel, { possession }: CraftedModel): boolean {
  return size > (possession.armor?.fits ?? 0);
}

export function tooBig({ party }: Subject, { parent }: CraftedModel): { name: string; item: string } {
  return { name: party.name, item: parent.name };
}

/** The item leaves its owner, and the victim wears it. */
export function forcedOn(card: string, gear: CraftedModel, victim: string): { text: Phrase; changes: Change[] } {
  const { uuid, name } = gear.parent;
  const copy = acquire(
    card,
    victim,
    "forced",
    foundry.utils.mergeObject(copyForNewOwner(gear, 0), { system: { carry: "worn" } }),
  );
  const condition = bears(gear, "rope") ? TIED_UP : ENSNARED;
  const held = holding(victim, condition, { detail: copy.creates?.id, other: uuid });
  return { text: say(`forge.snare.${condition}`, { name }), changes: [copy, gain(uuid, QUANTITY, -1), held] };
}

export const tieUp: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.tieUp",
  readTargets: () => [],

  read(situation) {
    const rope = usedIn(situation, "rope");
    const captive = partnerIn(situation);
    if (!captive) throw new Refusal("nobodyToTie");
    if (isTooBig(captive.model, rope)) throw new Refusal("tooBigToSnare", tooBig(captive, rope));
    const subdued = captive.model.helpless || tiesOn(captive.model).some(({ kind }) => kind === "grab");
    if (!subdued) throw new Refusal("resistsTying", { name: captive.party.name });
    const { text, changes } = forcedOn(situation.id, rope, captive.party.uuid);
    const title = say("forge.snare.tying", { name: captive.party.name });
    return reading(
      title,
      rope.parent.img ?? "",
      { rows: [verdict(text, "good")], changes },
      reachWarnings(situation.actor, captive),
    );
  },
};

/** What it wears that takes a roll to get off. */
export function clinging(wearer: ActorModel): CraftedModel[] {
  return gearWith(wearer, ...HARD_TO_REMOVE).filter(({ carry }) => carry === "worn");
}

export const takeOff: ActionKind<TakeOffCheck, never> = {
  ...takeOffRules,
  key: "zhita.takeOff",

  read(situation) {
    const { model, party } = narrowed(situation.actor, ZhitaActorModel);
    const gear = usedIn(situation, ...HARD_TO_REMOVE);
    const { identity, parent } = gear;
    const { snare } = gear;
    const original = changeable(snare?.other ?? "");
    // A card changes only numbers and conditions, so a worn item comes off by giving way to a copy in the pack.
    const freed = original
      ? gain(original.uuid, QUANTITY, 1)
      : acquire(situation.id, party.uuid, "doffed", copyForNewOwner(gear, 0));
    // The copy of a conjured thing would outlive the power.
    const vanishes = model.binds(gear.madeBy);
    const changes = [
      ...(vanishes ? [] : [freed]),
      gain(parent.uuid, QUANTITY, -1),
      ...(snare ? [model.lifting(snare.condition, ({ source }) => source === snare.source)] : []),
    ];
    const check: TakeOffCheck = {
      roll: asAction(model.check("agility")),
      off: { text: say(`forge.takeOff.${vanishes ? "gone" : original ? "free" : "done"}`), changes },
      spikes: bears(gear, "spiked")
        ? { sides: spikeDie(gear), victim: model.asVictim(model.guard(undefined, false)) }
        : null,
    };
    return reading(say("forge.takeOff.title", identity), parent.img ?? "", check, model.actionWarnings(party.name));
  },
};
