/** The writer's work between cards: what one part of a whale does to the others. */
import { showConditions } from "../../../core/actions/conditions.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { everyActor, modelOf, storedNumber, worldActor } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Influence } from "../../savage/influences.ts";
import { INCAPACITATED } from "../../savage/rules/conditions.ts";
import { woundPenalty } from "../../savage/rules/traits.ts";
import { CreatureModel } from "../models/creature.ts";
import { membershipOf, partsOf, placeOf, segmentOf, modifiersOn } from "../models/whale.ts";
import { BROKEN_LEG, TORN_WING, CHOIR_SILENCED } from "../rules/bestiary/marks.ts";
import { whaleBonuses } from "../rules/bestiary/whale.ts";
import { WATERS } from "../rules/weather.ts";
import { fitKit } from "./whale-kit.ts";

const QUIET_MS = 500;

export const whaleEffects: Influence = {
  bonuses(model) {
    const segment = segmentOf(model);
    if (!segment) return [];
    return whaleBonuses(segment, {
      fighting: storedNumber(model.parent, "system.skills.fighting"),
      vigor: storedNumber(model.parent, "system.attributes.vigor"),
      tornWings: partsOf(model).flatMap((part) => part.model.holdingsOf(TORN_WING)).length,
      brokenLegs: model.holdingsOf(BROKEN_LEG).length,
    });
  },

  /** The choir sings the head's powers, but not Resonance, which is the one that does not recharge. */
  onCast(model, { recharges }) {
    if (!recharges || placeOf(model) !== "head" || !(model instanceof CreatureModel)) return null;
    const choirs = partsOf(model).flatMap(({ model: part }) =>
      part instanceof CreatureModel &&
      modifiersOn(part).includes("choir") &&
      part.holdingsOf(CHOIR_SILENCED).length === 0
        ? [woundPenalty(part.woundsFelt) - woundPenalty(model.woundsFelt)]
        : [],
    );
    const relief = Math.max(0, ...choirs);
    const label = say("bestiary.whale.modifier.choir");
    return { free: choirs.length > 0, modifiers: relief > 0 ? [modifier("choir", relief, { label })] : [] };
  },
};

/** Each part is looked up afresh, as it may have gone while this waited its turn. */
function refresh(actor: unknown): void {
  const model = actor instanceof Actor && !actor.pack ? modelOf(actor, CreatureModel) : null;
  for (const { uuid } of model && isWriter() ? partsOf(model).map((part) => part.model.parent) : []) {
    const work = async (): Promise<void> => {
      const part = modelOf(worldActor(uuid), CreatureModel);
      // A token shows its world actor's items through, so those are fitted on the token alone.
      if (part?.parent.isToken) await fitKit(part);
      if (part && part.parent !== actor) await showConditions(part.parent);
    };
    attempt(() => inOrder(work));
  }
}

/** Taking away the part that a whale died of does not bring the rest back to life. */
async function keepDown(model: CreatureModel): Promise<void> {
  const wanted = model.holdingsOf(INCAPACITATED).length > 0 || model.impliedConditions().includes(INCAPACITATED);
  if (wanted || !model.parent.statuses.has(INCAPACITATED)) return;
  const own = { condition: INCAPACITATED, source: foundry.utils.randomID(), liftedBy: [] };
  await updateDocument(model.parent, { "system.holdings": [...model.holdings, own] });
}

async function mendAfterDeletion(): Promise<void> {
  const parts = everyActor().flatMap((actor) => modelOf(actor, CreatureModel) ?? []);
  const left = parts.filter((model) => model.parent.isToken && placeOf(model));
  await inOrder(async () => {
    for (const model of left) await keepDown(model);
  });
  for (const { parent } of left) refresh(parent);
}

export function keepWhalesWhole(): void {
  for (const hook of ["createItem", "deleteItem"] as const) Hooks.on(hook, (item: Item) => refresh(item.parent));
  Hooks.on("updateActor", (actor) => refresh(actor));
  Hooks.on("updateToken", (token, changed) => {
    if ("elevation" in changed) refresh(token.actor);
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ parent, statuses }: ActiveEffect) => {
      if (WATERS.some((water) => statuses.has(water))) refresh(parent);
    });

  // Deletions come in runs, and another part is often next.
  const mend = foundry.utils.debounce(() => attempt(() => isWriter() && mendAfterDeletion()), QUIET_MS);
  Hooks.on("deleteToken", (token) => {
    if (membershipOf(token)) mend();
  });
}
