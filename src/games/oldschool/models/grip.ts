import { HANDS } from "../../../core/models/item.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { swungBesideShield } from "../rules/loadout.ts";
import type { Entry } from "../rules/round.ts";
import type { OldSchoolActorModel } from "./actor.ts";
import { WeaponModel } from "./weapons.ts";

/**
 * Takes a weapon in hand, and puts away other weapons, and then the shield, until there are hands for it.
 * Gives how each item that it moved was carried before.
 */
export async function drawWeapon(model: OldSchoolActorModel, id: string): Promise<Entry["carried"]> {
  const weapon = model.owned(WeaponModel).find(({ identity }) => identity.id === id);
  if (!weapon) return [];
  const grip = swungBesideShield(weapon.arms, model.loadout) ? "oneHand" : weapon.usualGrip;
  const shield = model.wearing("shield");
  // A weapon that was thrown or knocked away still counts as held, and would crowd out the shield on its return.
  const arms = new Set([...model.weaponsInHand, ...model.owned(WeaponModel).filter(({ hands }) => hands > 0)]);
  const held = [...(shield ? [shield] : []), ...[...arms].filter((each) => each !== weapon)];
  let free = HANDS - (grip === "twoHands" ? HANDS : 1);
  const stowed = held.filter((gear) => {
    if (gear.hands > free) return true;
    free -= gear.hands;
    return false;
  });
  const before = [weapon, ...stowed].map(({ identity, carry }) => ({ item: identity.id, carry }));
  for (const gear of stowed) await updateDocument(gear.parent, { "system.carry": "carried" });
  await updateDocument(weapon.parent, { "system.carry": grip });
  return before;
}

export async function carryAsBefore({ items }: Actor, carried: Entry["carried"]): Promise<void> {
  for (const { item: id, carry } of carried) {
    const item = items.get(id);
    if (item) await updateDocument(item, { "system.carry": carry });
  }
}
