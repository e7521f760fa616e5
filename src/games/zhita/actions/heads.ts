import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { momentText } from "../../../core/apps/clock-window.ts";
import { now } from "../../../core/clock.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { storedNumber } from "../../../core/platform/lookup.ts";
import { spend } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { DEAD } from "../../savage/rules/health.ts";
import { HEADLESS, HEADLESS_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SUPPLY_ICONS, supplyData } from "../models/catalogue.ts";
import { markedToday, today } from "../models/day-marks.ts";
import { HeroModel } from "../models/hero.ts";
import { type SupplyModel, suppliesOf } from "../models/supply.ts";
import { type AscentCheck, ascentRules } from "../rules/ascent.ts";
import { dryAt, fitUntil, flawOf, unfitBecause } from "../rules/heads.ts";
import { BLINDED, EYES_OUT, EYE_WOUND, HEAD_WOUND, ONE_EYE } from "../rules/spots.ts";
import { acquire, goesOff } from "../rules/supplies.ts";

/** Held by a body that has lain while the clock moved. Its detail is the time when it fell. */
export const FELL = "fell";

function freshHeads(model: ActorModel): SupplyModel[] {
  return suppliesOf(model).filter(({ supply, quantity }) => supply === "freshHead" && quantity > 0);
}

function objectionsTo({ flaw, batch }: SupplyModel): Phrase[] {
  return unfitBecause(flaw, batch.since, now());
}

/** The body, if its head may be taken. */
function birdOf(target: Subject | undefined, taker: Subject): Subject<ZhitaActorModel> {
  if (!target || target.actor === taker.actor) throw new Refusal("nothingToLoot");
  const body = narrowed(target, ZhitaActorModel);
  const { model, actor, party } = body;
  const named = { name: party.name };
  if (actor.statuses.has(HEADLESS)) throw new Refusal("headTaken", named);
  // A player's hero who is only down may yet get up, and that is not for another player to end.
  const spared = actor.hasPlayerOwner && !actor.statuses.has(DEAD) && model instanceof HeroModel;
  if (!model.helpless || spared) throw new Refusal("notFallen", named);
  if (model.kingdom !== "birds") throw new Refusal("notBird", named);
  if ([EYE_WOUND, BLINDED, EYES_OUT].some((key) => actor.statuses.has(key))) throw new Refusal("eyesRuined", named);
  return body;
}

/** Takes the head of a fallen Bird, once. */
export const harvest: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.harvest",

  read({ id, actor, targets: [target] }) {
    const { model, party, actor: body } = birdOf(target, actor);
    const since = Math.min(Number(model.holdingsOf(FELL)[0]?.detail ?? now()), now());
    if (goesOff("freshHead", since) <= now()) throw new Refusal("headRotten", { name: party.name });
    const oneEye = model.key === "owl" || model.has("one-eye") || body.statuses.has(ONE_EYE);
    const flaw = flawOf({ size: model.size, oneEye, skullWound: body.statuses.has(HEAD_WOUND) });
    const objections = unfitBecause(flaw, since, now());
    const fit = say("provisions.fitUntil", { moment: momentText(fitUntil(since)) });
    const check: Deed = {
      rows: [
        verdict(say("provisions.harvest.done", { name: party.name }), "good"),
        ...(objections.length > 0 ? objections : [fit]).map(note),
      ],
      changes: [
        acquire(id, actor.party.uuid, "head", supplyData("freshHead", { since, flaw })),
        { type: "hold", uuid: party.uuid, condition: HEADLESS },
        { type: "hold", uuid: party.uuid, condition: DEAD },
      ],
    };
    return { title: say("provisions.harvest.title"), img: HEADLESS_ICON, item: null, check, prices: [], warnings: [] };
  },
};

/** Hangs a fresh head over the fire. One that is still fit for an ascent is kept for last. */
export const drying: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.dry",

  read({ id, actor: { model, party } }) {
    const heads = freshHeads(model);
    if (heads.length === 0) throw new Refusal("noFreshHead", { name: party.name });
    const batches = suppliesOf(model).map(({ batch }) => batch);
    const queued = batches.filter((batch) => batch.drying && batch.quantity > 0).map((batch) => batch.since);
    const inTime = heads.filter(({ batch }) => dryAt(batch.since, queued, now()) !== null);
    const head = inTime.find((each) => objectionsTo(each).length > 0) ?? inTime[0];
    const since = head ? dryAt(head.batch.since, queued, now()) : null;
    if (!head || since === null) throw new Refusal("fireBusy", { name: party.name });
    const check: Deed = {
      rows: [
        verdict(say("provisions.dry.until", { moment: momentText(since) }), "plain"),
        ...(queued.length > 0 ? [note(say("provisions.dry.queued"))] : []),
      ],
      changes: [acquire(id, party.uuid, "head", supplyData("driedHead", { since, state: "drying" }))],
    };
    const prices = [spend(head.parent.uuid)];
    return { title: say("provisions.dry.title"), img: SUPPLY_ICONS.driedHead, item: null, check, prices, warnings: [] };
  },
};

/** Eats the oldest head that is fit for it or, with a warning, the oldest of all. */
export const ascent: ActionKind<AscentCheck, never> = {
  ...ascentRules,
  key: "zhita.ascent",

  read({ actor }) {
    const { model, party } = narrowed(actor, HeroModel);
    const heads = freshHeads(model);
    const head = heads.find((each) => objectionsTo(each).length === 0) ?? heads[0];
    if (!head) throw new Refusal("noFreshHead", { name: party.name });
    const stored = (key: string): number => storedNumber(model.parent, `system.attributes.${key}`);
    const check: AscentCheck = {
      roll: model.check("intelligentsia"),
      transcendence: model.transcendence,
      attributes: {
        agility: stored("agility"),
        smarts: stored("smarts"),
        spirit: stored("spirit"),
        strength: stored("strength"),
        vigor: stored("vigor"),
      },
      day: today(),
      again: markedToday(model, "ascended"),
      wounds: model.wounds,
      woundLimit: model.woundsBorne,
    };
    return {
      title: say("provisions.ascent.title"),
      img: iconPath("third-eye"),
      item: null,
      check,
      prices: [spend(head.parent.uuid)],
      warnings: [...objectionsTo(head), ...(check.again ? [say("provisions.ascent.again")] : [])],
    };
  },
};
