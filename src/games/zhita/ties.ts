/** Who holds, climbs and rides whom, read from the actors' conditions. */
import { type Subject, findSubject } from "../../core/actions/subjects.ts";
import type { ActorModel } from "../../core/models/actor.ts";
import { modelOf, worldActor } from "../../core/platform/lookup.ts";
import { type Phrase, say } from "../../core/rules/phrase.ts";
import { ZhitaActorModel } from "./models/actor.ts";
import { HALVES, TIE_KINDS, type Tie, type TieKind, embraces } from "./rules/ties.ts";

export function bodyOf(uuid: string): ZhitaActorModel | null {
  return modelOf(worldActor(uuid), ZhitaActorModel);
}

export function nameOf(uuid: string): string {
  return findSubject(uuid)?.party.name ?? "";
}

/** A copy of a token inherits its half of a tie, but the other half does not name the copy. */
function tiesBetween(holder: ActorModel | null, bearer: ActorModel | null, kind: TieKind): Tie[] {
  if (!holder || !bearer) return [];
  const ends = { holder: holder.parent.uuid, bearer: bearer.parent.uuid };
  const borne = bearer.holdingsOf(HALVES[kind].bearer).filter(({ other }) => other === ends.holder);
  return holder
    .holdingsOf(HALVES[kind].holder)
    .filter(({ other, source }) => other === ends.bearer && borne.some((half) => half.source === source))
    .map(({ source, detail = "" }) => ({ kind, source, spot: detail, ...ends }));
}

function othersIn(model: ActorModel, condition: string): (ZhitaActorModel | null)[] {
  return [...new Set(model.holdingsOf(condition).map(({ other = "" }) => other))].map(bodyOf);
}

/** Whom it holds, climbs or rides, counting holds that have gone slack. */
export function recordedTiesOf(holder: ActorModel): Tie[] {
  return TIE_KINDS.flatMap((kind) =>
    othersIn(holder, HALVES[kind].holder).flatMap((bearer) => tiesBetween(holder, bearer, kind)),
  );
}

/** Whoever is down holds nobody, but can still be carried by a mount. */
export function isSlack({ kind, holder }: Tie): boolean {
  return kind !== "ride" && Boolean(bodyOf(holder)?.helpless);
}

export function tiesOf(holder: ActorModel): Tie[] {
  return recordedTiesOf(holder).filter((tie) => !isSlack(tie));
}

/** Who holds, climbs or rides it. */
export function tiesOn(bearer: ActorModel): Tie[] {
  return TIE_KINDS.flatMap((kind) =>
    othersIn(bearer, HALVES[kind].bearer).flatMap((holder) => tiesBetween(holder, bearer, kind)),
  ).filter((tie) => !isSlack(tie));
}

/** The tie by which it sits on another creature. */
export function perchOf(holder: ActorModel): Tie | undefined {
  return tiesOf(holder).find(({ kind }) => kind !== "grab");
}

/** Whether one sits on the other, directly or on somebody who does. */
export function isAboard(passenger: string, carrier: string, seen = new Set<string>()): boolean {
  const model = bodyOf(passenger);
  const perch = model && !seen.has(passenger) ? perchOf(model) : undefined;
  return perch !== undefined && (perch.bearer === carrier || isAboard(perch.bearer, carrier, seen.add(passenger)));
}

/** Where on its foe a climber is. */
export function placeOf({ bearer, spot }: Pick<Tie, "bearer" | "spot">): Phrase {
  const spots = bodyOf(bearer)?.spots() ?? [];
  return spots.find(({ key }) => key === spot)?.name ?? say("holds.hide");
}

/** Those of a lower kingdom that it holds or is held by. */
export function embraceable(model: ZhitaActorModel): Subject[] {
  const holds = [...tiesOf(model), ...tiesOn(model)].filter(({ kind }) => kind !== "ride");
  const others = new Set(holds.flatMap(({ holder, bearer }) => [holder, bearer]));
  return [...others]
    .flatMap((uuid) => findSubject(uuid) ?? [])
    .filter(({ model: other }) => other instanceof ZhitaActorModel && embraces(model.kingdom, other.kingdom));
}
