/** The powers at work on an actor, read from the sources of its conditions, and the changes that end them. */
import type { ActorModel } from "../../../../core/models/actor.ts";
import { ItemModel } from "../../../../core/models/item.ts";
import { everyActor, modelOf, storedNumber, worldActor, worldDocument } from "../../../../core/platform/lookup.ts";
import { untilWorldChanges } from "../../../../core/platform/revision.ts";
import { type Change, QUANTITY, gain } from "../../../../core/rules/changes.ts";
import type { Holding } from "../../../../core/rules/ledger.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { CASTING, KEEPING, POWER_MARKS, PULSED, UPKEPT } from "../../rules/powers/marks.ts";
import { type LongCast, type Running, longCastSchema, runningIn, storedIn } from "../../rules/powers/running.ts";
import { isKept } from "../../rules/powers/power.ts";

/** A running power with the source that keeps it, whose `other` is the caster. */
export type Borne = Running & { holding: Holding };

const MARKS: ReadonlySet<string> = new Set(POWER_MARKS);

function borne(holdings: readonly Holding[]): Borne[] {
  return holdings.flatMap((holding) => {
    const kept = holding.liftedBy.length === 0 ? runningIn(holding.detail) : null;
    return kept ? [{ ...kept, holding }] : [];
  });
}

export const powersOn = untilWorldChanges((model: ActorModel): Borne[] =>
  borne(model.holdings.filter(({ condition }) => MARKS.has(condition))),
);

export function markedOn(model: ActorModel, mark: string): Borne[] {
  return powersOn(model).filter(({ holding }) => holding.condition === mark);
}

/** The caster's half of each power that they concentrate on or maintain. */
export function concentrationsOf(model: ActorModel): Borne[] {
  return borne(KEEPING.flatMap((condition) => model.holdingsOf(condition)));
}

export function longCastOf(model: ActorModel): (LongCast & { holding: Holding }) | null {
  const [holding] = model.holdingsOf(CASTING);
  const cast = storedIn(longCastSchema, holding?.detail);
  return holding && cast ? { ...cast, holding } : null;
}

export function everyBearer(): SavageActorModel[] {
  return everyActor().flatMap((actor) => modelOf(actor, SavageActorModel) ?? []);
}

/** Ends some of the powers on one bearer, with the count of their turns. */
export function liftsOf(model: ActorModel, which: (power: Borne) => boolean): Change[] {
  return powersOn(model)
    .filter(which)
    .flatMap(({ holding: { condition, source } }) => [
      model.lifting(condition, (each) => each.source === source),
      model.lifting(PULSED, ({ detail }) => detail === source),
    ])
    .filter(({ sources }) => sources.length > 0);
}

function vanishing(uuid: string): Change[] {
  const item = worldDocument(uuid);
  return item instanceof Item && storedNumber(item, QUANTITY) > 0 ? [gain(uuid, QUANTITY, -1)] : [];
}

/** A net or rope is on its victim as a copy: their condition names that in `detail`, and the item itself in `other`. */
function unsnaring(item: string): Change[] {
  return everyBearer().flatMap((bearer) =>
    bearer.holdings
      .filter(({ other, liftedBy }) => other === item && liftedBy.length === 0)
      .flatMap(({ condition, source, detail }) => [
        bearer.lifting(condition, (each) => each.source === source),
        ...vanishing(bearer.parent.items.get(detail)?.uuid ?? ""),
      ]),
  );
}

/** Ends what a caster keeps up, or only one card's power, on everyone who bears it. */
export function unfocusing(model: ActorModel, source?: string): Change[] {
  const kept = concentrationsOf(model).filter(({ holding }) => source === undefined || holding.source === source);
  if (kept.length === 0) return [];
  const { uuid } = model.parent;
  const cards = kept.map(({ holding }) => holding.source);
  const isTheirs = ({ holding, upkeep }: Borne): boolean =>
    isKept(upkeep) && holding.other === uuid && cards.includes(holding.source);
  const own = [
    ...KEEPING.map((condition) => model.lifting(condition, (each) => cards.includes(each.source))),
    model.lifting(UPKEPT, ({ detail = "" }) => cards.includes(detail)),
  ];
  // An owner can write what they like in a holding, so only items that this very card made go with it.
  const made = kept.flatMap(({ items, holding }) => items.filter((item) => madeBy(item) === holding.source));
  return [
    ...own.filter(({ sources }) => sources.length > 0),
    ...everyBearer().flatMap((bearer) => liftsOf(bearer, isTheirs)),
    ...made.flatMap(vanishing),
    ...made.flatMap(unsnaring),
  ];
}

function madeBy(uuid: string): string | undefined {
  const item = worldDocument(uuid);
  return item instanceof Item ? modelOf(item, ItemModel)?.madeBy : undefined;
}

/** Ends all that needs the caster's mind: their concentration, and a cast not yet finished. */
export function losingFocus(model: ActorModel): Change[] {
  return [...unfocusing(model), ...(longCastOf(model) ? [model.lifting(CASTING)] : [])];
}

/** Ends one card's powers on a bearer. A concentration that is left with nothing to keep ends too. */
export function ending(model: ActorModel, source: string): Change[] {
  const isIt = ({ holding }: Borne): boolean => holding.source === source;
  const caster = modelOf(worldActor(powersOn(model).find(isIt)?.holding.other ?? ""), SavageActorModel);
  const last =
    caster &&
    concentrationsOf(caster).some(isIt) &&
    everyBearer().every((each) => each === model || !powersOn(each).some(isIt));
  return [...liftsOf(model, isIt), ...(last ? unfocusing(caster, source) : [])];
}
