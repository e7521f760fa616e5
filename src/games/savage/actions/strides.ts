import { endHoldings } from "../../../core/actions/conditions.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { fightOf, modelOf } from "../../../core/platform/lookup.ts";
import { attempt, notify } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { SavageActorModel } from "../models/actor.ts";
import { PRONE } from "../rules/conditions.ts";
import { AIMING, MOVE_ACTIONS, ROUGH_GROUND } from "../rules/stances.ts";
import { type Stride, allowanceOf, costOf } from "../rules/stride.ts";
import type { Moment } from "../turn-events.ts";

export { fightOf };

/** 0 outside a fight. */
export function roundOf(actor: Actor): number {
  return fightOf(actor)?.round ?? 0;
}

/** For one who spends an action on `move` after spending one on another. */
export function moveWarnings({ parent }: SavageActorModel, move: string): Phrase[] {
  const others = MOVE_ACTIONS.filter((each) => each !== move && parent.statuses.has(each));
  return others.map((each) => say("savage.stride.oneMove", { move: say(`condition.${each}`) }));
}

/** An aim is good for the next round's turn. One that has had its round goes, even if that turn was never taken. */
export async function ageAim({ subject: { actor } }: Moment): Promise<void> {
  await endHoldings(actor, ({ condition, until }) => condition === AIMING && until === "turnEnd");
  await inOrder(async () => {
    const model = modelOf(actor, SavageActorModel);
    if (!model?.holdingsOf(AIMING).length) return;
    const holdings = model.holdings.map((each) => (each.condition === AIMING ? { ...each, until: "turnEnd" } : each));
    await updateDocument(actor, { "system.holdings": holdings });
  });
}

/** Aiming takes a whole turn of standing still. */
export function spoilAimByMoving(): void {
  Hooks.on("updateToken", ({ actor }, changed) => {
    if (!isWriter() || !actor?.statuses.has(AIMING) || !fightOf(actor) || !("x" in changed || "y" in changed)) return;
    attempt(() => endHoldings(actor, ({ condition, until }) => condition === AIMING && until !== "turnEnd"));
  });
}

/**
 * Counts the cells that this user moves each token in a round of a fight, and tells them when that is too far.
 * `strideOf` gives null for one who is carried. Called from a chapter's `start`.
 */
export function countStrides(strideOf: (model: SavageActorModel, token: TokenDocument) => Stride | null): void {
  const spent = new WeakMap<TokenDocument, { round: string; cells: number }>();
  Hooks.on("preUpdateToken", (token, { x, y }) => {
    const [model, scene] = [modelOf(token.actor, SavageActorModel), token.parent];
    const fight = model && fightOf(model.parent);
    const stride = fight && strideOf(model, token);
    if (!scene || !model || !fight || !stride) return;
    const from = { x: token._source.x, y: token._source.y };
    const path = scene.grid.measurePath([from, { x: x ?? from.x, y: y ?? from.y }], {});
    const { statuses } = model.parent;
    const cost = costOf(Math.round(path.distance / scene.grid.distance), stride, statuses.has(ROUGH_GROUND));
    if (cost === 0) return;
    const round = `${fight.id}:${fight.round}`;
    const before = spent.get(token);
    const cells = cost + (before?.round === round ? before.cells : 0);
    spent.set(token, { round, cells });
    const prone = statuses.has(PRONE);
    const most = allowanceOf(stride, prone);
    if (cells > most)
      notify(
        "warn",
        prone
          ? say("savage.stride.crawls", { name: token.name, count: most, cells })
          : say("savage.stride.tooFar", { name: token.name, count: cells, most }),
      );
  });
}
