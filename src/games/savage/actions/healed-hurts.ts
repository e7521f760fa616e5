import * as z from "zod/mini";
import { createItem, updateDocument } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { modelOf, worldDocument } from "../../../core/platform/lookup.ts";
import type { Holding } from "../../../core/rules/ledger.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { SavageActorModel } from "../models/actor.ts";
import { MENDING } from "../rules/health.ts";

/** Held, unseen, in place of a hurt that passed with the last wound. Its detail is a `shelved`. */
const HEALED = "healed";

const shelved = z.object({
  woundings: z.number(),
  holding: z.looseObject({ condition: z.string() }),
  item: z.optional(z.record(z.string(), z.unknown())),
});

function injuryOf(actor: Actor, { condition, other = "" }: Holding): Item | null {
  const item = condition === MENDING ? worldDocument(other) : null;
  return item instanceof Item && item.actor?.uuid === actor.uuid ? item : null;
}

/** Ends hurts, with the injuries they stand for. With `kept`, undoing the last healing brings them back. */
export async function endHurts(actor: Actor, which: (holding: Holding) => boolean, kept: boolean): Promise<void> {
  await inOrder(async () => {
    const ended = modelOf(actor, SavageActorModel)?.holdings.filter(which) ?? [];
    if (ended.length === 0) return;
    const items = ended.map((holding) => injuryOf(actor, holding));
    const sources = items.map((item) => item?.toObject());
    for (const item of items) await item?.delete();
    const model = modelOf(actor, SavageActorModel);
    if (!model) return;
    const { woundings } = model.woundKeeper.health;
    const shelf = ended.map((holding, index) => {
      const detail = JSON.stringify({ woundings, holding, item: sources[index] });
      return { condition: HEALED, source: holding.source, liftedBy: [], detail };
    });
    await updateDocument(actor, {
      "system.holdings": [...model.holdings.filter((each) => !which(each)), ...(kept ? shelf : [])],
    });
  });
}

function shelvedIn({ detail = "" }: Holding): z.infer<typeof shelved>[] {
  try {
    return [parsed(shelved, JSON.parse(detail))];
  } catch {
    return [];
  }
}

/** Wounds that come back without being fresh bring their hurts with them. A fresh wound ends those for good. */
export function restoreHurts(actor: Actor): Promise<void> {
  return inOrder(async () => {
    const model = modelOf(actor, SavageActorModel);
    if (!model?.holdingsOf(HEALED).length || model.woundKeeper.wounds === 0) return;
    const back = model
      .holdingsOf(HEALED)
      .flatMap(shelvedIn)
      .filter(({ woundings }) => woundings === model.woundKeeper.health.woundings);
    const others = model.holdings.filter(({ condition }) => condition !== HEALED);
    await updateDocument(actor, { "system.holdings": [...others, ...back.map(({ holding }) => holding)] });
    for (const { item } of back) if (item && !actor.items.has(String(item._id))) await createItem(actor, item);
  });
}
