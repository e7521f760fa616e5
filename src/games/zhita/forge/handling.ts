/** Things done with a weapon besides attacking: setting it alight, catching it, playing it, unstrapping it. */
import { endHoldings } from "../../../core/actions/conditions.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { Passage } from "../../../core/clock.ts";
import { everyActor } from "../../../core/platform/lookup.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { fightOf } from "../../savage/actions/strides.ts";
import { postFor, reading } from "../../savage/actions/sufferers.ts";
import { holding } from "../../savage/rules/health.ts";
import { asAction } from "../../savage/rules/traits.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { IN_FLIGHT, JUST_KINDLED, KINDLED } from "../rules/forge/conditions.ts";
import { type CatchCheck, catchRules, musicRules, unstrapRules } from "../rules/forge/word-rolls.ts";
import type { SoloCheck } from "../../savage/rules/solo-roll.ts";
import { EGG } from "../rules/supplies.ts";
import { gearWith, isNamed, usedIn } from "./worded.ts";

export const kindling: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.kindle",

  read(situation) {
    const { model, party } = narrowed(situation.actor, ZhitaActorModel);
    const gear = usedIn(situation, "incendiary");
    const { identity, parent } = gear;
    const egg = model.price(EGG, []);
    if (!egg) throw new Refusal("nothingToBurn", { name: party.name });
    const free = isNamed(gear, "mechanical");
    const check: Deed = {
      rows: [verdict(say("forge.kindle.done"), "good"), note(say(free ? "forge.kindle.free" : "forge.kindle.action"))],
      changes: [
        holding(party.uuid, KINDLED, { detail: identity.id }),
        holding(party.uuid, JUST_KINDLED, { until: "turnStart" }),
      ],
    };
    const warnings = free ? [] : model.actionWarnings(party.name);
    return { ...reading(say("forge.kindle.title", identity), parent.img ?? "", check, warnings), prices: [egg] };
  },
};

export function burnOutAtTurnEnd({ subject: { actor, model } }: Moment): Promise<void> {
  const fresh = model.holdingsOf(JUST_KINDLED).map(({ source }) => source);
  return endHoldings(actor, ({ condition, source }) => condition === KINDLED && !fresh.includes(source));
}

/** Outside a fight there are no turns to count, so any time that passes is enough. */
export async function burnOutInTime({ from, to }: Passage): Promise<void> {
  for (const actor of to > from ? everyActor() : []) {
    if (actor.statuses.has(KINDLED) && !fightOf(actor))
      await endHoldings(actor, ({ condition }) => condition === KINDLED);
  }
}

export const catching: ActionKind<CatchCheck, never> = {
  ...catchRules,
  key: "zhita.catch",

  read(situation) {
    const { model } = narrowed(situation.actor, ZhitaActorModel);
    const { identity, parent } = usedIn(situation, "returning");
    const lands = model.lifting(IN_FLIGHT, ({ detail }) => detail === identity.id);
    if (lands.sources.length === 0) throw new Refusal("notInFlight", identity);
    return reading(say("forge.catch.title", identity), parent.img ?? "", {
      roll: model.check("agility"),
      item: identity.id,
      lands,
    });
  },
};

export async function catchAtTurnStart(moment: Moment): Promise<void> {
  const { model } = moment.subject;
  for (const { identity } of gearWith(model, "returning")) {
    if (!model.holdingsOf(IN_FLIGHT).some(({ detail }) => detail === identity.id)) continue;
    const ownCard = { ...moment, cardId: (name: string) => moment.cardId(name + identity.id) };
    await postFor(ownCard, IN_FLIGHT, intentOf(catching.key, moment.uuid, { subject: identity.id }));
  }
}

export const music: ActionKind<SoloCheck, never> = {
  ...musicRules,
  key: "zhita.music",

  read(situation) {
    const { model } = narrowed(situation.actor, ZhitaActorModel);
    const { identity, parent, hands } = usedIn(situation, "musical");
    const warnings = hands === 2 ? [] : [say("zhita.warning.twoHands", identity)];
    return reading(
      say("forge.music.title", identity),
      parent.img ?? "",
      { roll: asAction(model.check("art")) },
      warnings,
    );
  },
};

export const unstrapping: ActionKind<null, never> = {
  ...unstrapRules,
  key: "zhita.unstrap",

  read(situation) {
    const { identity, parent } = usedIn(situation, "wristlet");
    return reading(say("forge.unstrap.title", identity), parent.img ?? "", null);
  },
};
