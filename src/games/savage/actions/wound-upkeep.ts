import * as z from "zod/mini";
import { endHoldings } from "../../../core/actions/conditions.ts";
import { onTimePassed } from "../../../core/clock.ts";
import { modelOf, storedNumber } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import type { Holding } from "../../../core/rules/ledger.ts";
import { SavageActorModel } from "../models/actor.ts";
import { KNOCKED_OUT, WOUNDS } from "../rules/conditions.ts";
import { BLEEDING, FATE_ASKED, MENDING, RESTED, TENDED, UNMENDABLE } from "../rules/health.ts";
import { type Woundings, unwounded, withoutDeleted, wounded } from "../rules/woundings.ts";
import { endHurts, restoreHurts } from "./healed-hurts.ts";
import { isOverwounded } from "./sufferers.ts";

const booked = z.object({ path: z.string(), wanted: z.number(), applied: z.number() });
const ledgerShape = z.array(z.object({ card: z.string(), amounts: z.array(booked) }));
const holdingsShape = z.array(z.object({ condition: z.string() }));

/** The wounds that a ledger's cards have healed. */
function healedIn(ledger: z.infer<typeof ledgerShape>): number {
  return ledger
    .filter(({ card }) => game.messages.has(card))
    .flatMap(({ amounts }) => amounts)
    .reduce((sum, { path, applied }) => sum + (path === WOUNDS ? Math.max(0, -applied) : 0), 0);
}

function dealtBy(ledger: z.infer<typeof ledgerShape>, card: string): number {
  const amounts = ledger.filter((entry) => entry.card === card).flatMap((entry) => entry.amounts);
  return amounts.reduce((sum, { path, wanted }) => sum + (path === WOUNDS ? wanted : 0), 0);
}

/** Whether an update is a hand taking off the last knockout. A card's update would carry the ledger too. */
function wakesByHand(model: SavageActorModel, changed: object): boolean {
  const holdings = z.safeParse(holdingsShape, foundry.utils.getProperty(changed, "system.holdings")).data;
  if (!holdings || foundry.utils.hasProperty(changed, "system.ledger")) return false;
  return model.holdingsOf(KNOCKED_OUT).length > 0 && !holdings.some(({ condition }) => condition === KNOCKED_OUT);
}

/** Adds to an update what follows from its wounds, whether a card or a hand makes it. */
function completeUpdate(model: SavageActorModel, changed: object): void {
  const { getProperty, setProperty } = foundry.utils;
  if (isOverwounded(model) && wakesByHand(model, changed)) setProperty(changed, WOUNDS, model.woundsBorne);
  const next = (path: string): number => Number(getProperty(changed, path) ?? storedNumber(model.parent, path));
  if (next(UNMENDABLE) > next(WOUNDS)) setProperty(changed, UNMENDABLE, next(WOUNDS));

  // Wounds that come back because their healing was undone are not fresh.
  const ledger = z.safeParse(ledgerShape, getProperty(changed, "system.ledger")).data ?? model.ledger;
  const returned = Math.max(0, healedIn(model.ledger) - healedIn(ledger));
  const isFresh = next(WOUNDS) - storedNumber(model.parent, WOUNDS) > returned;

  const { woundedAt, woundings, earlier } = model.health;
  const before: Woundings = { woundedAt, woundings, earlier };
  const undoable = withoutDeleted(before, (id) => game.messages.has(id));
  const undone = undoable.earlier.map(({ card }) => card).filter((card) => dealtBy(ledger, card) <= 0);
  const standing = undone.reduce(unwounded, undoable);
  const dealer = ledger.find(({ card }) => dealtBy(ledger, card) > dealtBy(model.ledger, card))?.card;
  const after = isFresh ? wounded(standing, game.time.worldTime, dealer) : standing;
  if (isFresh || undone.length > 0)
    for (const [key, value] of Object.entries(after)) setProperty(changed, `system.health.${key}`, value);
}

async function endPassedInjuries(actor: Actor): Promise<void> {
  const isInjury = ({ condition }: Holding): boolean => condition === MENDING;
  await restoreHurts(actor);
  await endHurts(actor, (each) => isInjury(each) && game.time.worldTime >= Number(each.detail), false);
  if (modelOf(actor, SavageActorModel)?.woundKeeper.wounds === 0) await endHurts(actor, isInjury, true);
}

/** Whether a holding has lost its point now that the wounds have changed. */
function isSpent(actor: Actor, { condition, liftedBy }: Holding): boolean {
  const keeper = modelOf(actor, SavageActorModel)?.woundKeeper;
  if (!keeper || liftedBy.length > 0) return false;
  if (condition === BLEEDING || condition === FATE_ASKED) return !isOverwounded(keeper);
  return (condition === TENDED || condition === RESTED) && keeper.wounds === 0;
}

async function endAllPassed(others: Actor[]): Promise<void> {
  for (const actor of new Set([...game.actors, ...others])) await endPassedInjuries(actor);
}

export function keepWoundsInStep(): void {
  Hooks.on("preUpdateActor", (actor, changed) => {
    const model = modelOf(actor, SavageActorModel);
    if (model) completeUpdate(model, changed);
  });
  Hooks.on("updateActor", (actor, changed) => {
    if (!isWriter() || !foundry.utils.hasProperty(changed, WOUNDS)) return;
    attempt(async () => {
      await endHoldings(actor, (each) => isSpent(actor, each));
      await endAllPassed([actor]);
    });
  });
  onTimePassed(() => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return endAllPassed(tokens.flatMap(({ actor }) => actor ?? []));
  });
}
