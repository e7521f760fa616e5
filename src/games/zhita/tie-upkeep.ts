/** The writer's work between cards: seating tokens, and ending ties that have lost a party. */
import { act } from "../../core/actions/act.ts";
import { endHoldings } from "../../core/actions/conditions.ts";
import { intentOf } from "../../core/actions/read.ts";
import { findSubject } from "../../core/actions/subjects.ts";
import { EVERYONE, gamemasters } from "../../core/platform/audience.ts";
import { inOrder } from "../../core/platform/in-order.ts";
import { everyActor, modelOf, worldActor } from "../../core/platform/lookup.ts";
import { attempt } from "../../core/platform/notify.ts";
import { isWriter } from "../../core/platform/writer.ts";
import type { Holding } from "../../core/rules/ledger.ts";
import { seat } from "../savage/seating.ts";
import { release } from "./actions/contact.ts";
import { ZhitaActorModel } from "./models/actor.ts";
import { HALVES, type Tie } from "./rules/ties.ts";
import { isAboard, isSlack, perchOf, recordedTiesOf, tiesOn } from "./ties.ts";

const QUIET_MS = 500;

const CONDITIONS: string[] = Object.values(HALVES).flatMap(({ holder, bearer }) => [holder, bearer]);

function isHalf({ condition }: Holding): boolean {
  return CONDITIONS.includes(condition);
}

function tokenOn(scene: Scene, uuid: string): TokenDocument | undefined {
  return scene.tokens.find((token) => token.actor?.uuid === uuid);
}

/** Only a holder's one perch seats them, or two creatures could carry each other without end. */
function isSeat({ kind, holder, bearer }: Tie): boolean {
  const body = modelOf(worldActor(holder), ZhitaActorModel);
  if (kind === "grab" || holder === bearer || !body) return false;
  return perchOf(body)?.bearer === bearer && !isAboard(bearer, holder);
}

/** Seats are worked out from where the carrier is now, so a move that is late or seen twice leaves nobody astray. */
async function seatPassengers(carrier: TokenDocument): Promise<void> {
  const [scene, model] = [carrier.parent, modelOf(carrier.actor, ZhitaActorModel)];
  if (!scene || !model) return;
  const perched = tiesOn(model).filter(isSeat);
  for (const [index, { holder }] of perched.entries()) {
    const token = tokenOn(scene, holder);
    if (token) await seat(token, carrier, index);
  }
}

function reseat(carrier: TokenDocument | null | undefined): void {
  if (carrier && isWriter()) attempt(() => inOrder(() => seatPassengers(carrier)));
}

/** Ends the other parties' halves of these. */
async function endCounterparts(uuid: string, halves: Holding[]): Promise<void> {
  for (const { other = "", source } of halves) {
    const actor = worldActor(other);
    if (actor) await endHoldings(actor, (half) => isHalf(half) && half.other === uuid && half.source === source);
  }
}

async function forgetTheDeleted(): Promise<void> {
  for (const actor of everyActor())
    await endHoldings(actor, (half) => isHalf(half) && Boolean(half.other) && !worldActor(half.other ?? ""));
}

/** A linked actor outlives its token, and leaves its ties on the map it was taken off. */
async function leaveScene({ actorLink, actor, parent }: TokenDocument): Promise<void> {
  const model = actorLink ? modelOf(actor, ZhitaActorModel) : null;
  if (!actor || !model || !parent || tokenOn(parent, actor.uuid)) return;
  const left = model.holdings.filter((half) => isHalf(half) && tokenOn(parent, half.other ?? ""));
  await endCounterparts(actor.uuid, left);
  await endHoldings(actor, (half) => isHalf(half) && left.some(({ source }) => source === half.source));
}

/** With a card, so that the GM can give the hold back if the blow is undone. */
async function dropHolds(model: ZhitaActorModel): Promise<void> {
  const { uuid } = model.parent;
  const audience = findSubject(uuid)?.token?.hidden ? gamemasters() : EVERYONE;
  for (const { source } of recordedTiesOf(model).filter(isSlack))
    await act(intentOf(release.key, uuid, { subject: source }), { audience, interactive: false });
}

function asWriter(work: () => Promise<void>): void {
  if (isWriter()) attempt(work);
}

function bearerOf({ parent }: ActiveEffect): ZhitaActorModel | null {
  return parent instanceof Actor ? modelOf(parent, ZhitaActorModel) : null;
}

/** Deletions come in runs, and the other party is often next, so nothing is written until the run is over. */
function watchDeletions(): void {
  const removed: TokenDocument[] = [];
  const tidy = foundry.utils.debounce(() => {
    const tokens = removed.splice(0);
    asWriter(async () => {
      for (const token of tokens) await leaveScene(token);
      await forgetTheDeleted();
    });
  }, QUIET_MS);
  Hooks.on("deleteToken", (token) => void removed.push(token));
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => tidy());
}

export function keepTies(): void {
  Hooks.on("updateToken", (token, changed) => {
    if (["x", "y", "elevation", "width", "height", "sort"].some((key) => key in changed)) reseat(token);
  });
  Hooks.on("updateActor", (actor, changed) => {
    const model = modelOf(actor, ZhitaActorModel);
    if (!model || !foundry.utils.hasProperty(changed, "system.holdings")) return;
    for (const uuid of [actor.uuid, perchOf(model)?.bearer ?? ""]) reseat(findSubject(uuid)?.token);
  });

  watchDeletions();
  Hooks.on("createActiveEffect", (effect) => {
    const model = bearerOf(effect);
    if (model?.conditions.some(({ key, down }) => down && effect.statuses.has(key))) asWriter(() => dropHolds(model));
  });
  // A card ends a condition's sources before its effect, so any still standing mean that it was taken off by hand.
  Hooks.on("deleteActiveEffect", (effect) => {
    const model = bearerOf(effect);
    const halves = [...effect.statuses].flatMap((status) => model?.holdingsOf(status) ?? []).filter(isHalf);
    if (model) asWriter(() => endCounterparts(model.parent.uuid, halves));
  });
}
