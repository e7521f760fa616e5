import { ACADEMIC_BOOK, type Draft, HOLY_SYMBOL, type Kit, SCRIPTURES, type Ware } from "./draft.ts";

export type KitChoices = Pick<Draft, "arms" | "armor" | "field" | "faith" | "scriptures">;

export interface Packed {
  ware: Ware;
  quantity: number;
  carry: "carried" | "worn" | "oneHand" | "twoHands";
  detail: string;
}

/** What a kit offers as its first or second weapon. A shield can only be the second. */
export function armsOffered(kit: Kit, wares: readonly Ware[], place: number): Ware[] {
  if (place >= kit.arms) return [];
  return wares.filter(
    ({ id, sort }) => kit.weapons.includes(id) && (sort === "weapon" || (sort === "shield" && place > 0)),
  );
}

export function armorsOffered(kit: Kit, wares: readonly Ware[]): Ware[] {
  return wares.filter(({ id, sort }) => sort === "armor" && kit.armors.includes(id));
}

export function holds(kit: Kit, id: string): boolean {
  return kit.contents.some(({ entry }) => entry === id);
}

/** The main weapon is in hand, with a shield if there is a hand for it, and the armour is on. Choices that the kit lacks are dropped. */
export function outfitOf(kit: Kit, wares: readonly Ware[], choices: KitChoices): Packed[] {
  const [main, second] = [0, 1].map((place) =>
    armsOffered(kit, wares, place).find(({ id }) => id === choices.arms[place]),
  );
  const armor = armorsOffered(kit, wares).find(({ id }) => id === choices.armor);
  const one = (ware: Ware | undefined, carry: Packed["carry"]): Packed[] =>
    ware ? [{ ware, quantity: 1, carry, detail: "" }] : [];
  const details: Record<string, string> = { [ACADEMIC_BOOK]: choices.field, [HOLY_SYMBOL]: choices.faith };
  const sundries = kit.contents.flatMap(({ entry, quantity }): Packed[] => {
    const ware = wares.find(({ id }) => id === entry);
    const wanted = entry !== SCRIPTURES || choices.scriptures;
    return ware && wanted ? [{ ware, quantity, carry: "carried", detail: details[entry]?.trim() ?? "" }] : [];
  });
  return [
    ...one(main, main?.hands === 2 ? "twoHands" : "oneHand"),
    ...one(second, second?.sort === "shield" && main?.hands !== 2 ? "oneHand" : "carried"),
    ...one(armor, "worn"),
    ...sundries,
  ];
}
