/** A net or rope comes off its victim by a card, or by the GM's hand. */
import { endHoldings } from "../../../core/actions/conditions.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { modelOf, storedNumber, worldActor } from "../../../core/platform/lookup.ts";
import { attempt, notify } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import { QUANTITY } from "../../../core/rules/changes.ts";
import { say } from "../../../core/rules/phrase.ts";
import { CraftedModel } from "../models/items.ts";

function mayRemove(item: Item): boolean {
  const stuck = modelOf(item, CraftedModel)?.stuck === true;
  if (stuck) notify("warn", say("refusal.stuckItem", { name: item.name }));
  return !stuck;
}

/** A GM who deletes a snare has cut its victim free. */
async function cutFree(item: Item): Promise<void> {
  const snare = modelOf(item, CraftedModel)?.snare;
  const wearer = worldActor(item.actor?.uuid ?? "");
  if (snare && wearer && isWriter())
    await endHoldings(wearer, ({ source, condition }) => source === snare.source && condition === snare.condition);
}

/** Without its condition a snare would be the victim's own, to keep or throw away. */
function mayEnd({ parent, statuses }: ActiveEffect): boolean {
  const gear = parent instanceof Actor ? (modelOf(parent, ActorModel)?.owned(CraftedModel) ?? []) : [];
  return gear.filter(({ snare }) => snare && statuses.has(snare.condition)).every((each) => mayRemove(each.parent));
}

export function keepSnaresOn(): void {
  Hooks.on("preDeleteActiveEffect", (effect) => game.user.isGM || mayEnd(effect));
  Hooks.on("preDeleteItem", (item) => game.user.isGM || mayRemove(item));
  Hooks.on("deleteItem", (item) => attempt(() => cutFree(item)));
  Hooks.on("preUpdateItem", (item, changed) => {
    const count: unknown = foundry.utils.getProperty(changed, QUANTITY);
    const byCard = foundry.utils.hasProperty(changed, "system.ledger");
    return count === undefined || count === storedNumber(item, QUANTITY) || byCard || mayRemove(item);
  });
}
