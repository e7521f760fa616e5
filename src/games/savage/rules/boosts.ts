import { type Throw, chainTotal } from "../../../core/rules/dice.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import type { Offer } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen, thrownIn } from "../../../core/rules/record.ts";

/** Something that may be bought for a roll once it has been seen, once from each buyer. */
export interface Boost {
  label: Phrase;
  /** The UUID of the actor who pays. */
  by: string;
  cost: string;
  /** What it adds. Null adds an acing d6, whose 1 spoils the roll. */
  value: number | null;
}

export interface Boosted {
  needs: Throw[];
  /** For those not yet bought. */
  offers: Offer[];
  modifiers: Modifier[];
  failed: boolean;
}

/** `name` tells the roll from others on the card. */
export function boosted(record: ActionRecord, name: string, boosts: readonly Boost[] = []): Boosted {
  const result: Boosted = { needs: [], offers: [], modifiers: [], failed: false };
  for (const { label, by, cost, value } of boosts) {
    const id = `boost:${by}:${name}`;
    const faces = thrownIn(record, id)?.dice[0]?.faces;
    if (!hasChosen(record, id)) result.offers.push({ id, label, by, cost });
    else if (value !== null) result.modifiers.push(modifier(id, value, { label }));
    else if (!faces) result.needs.push({ slot: id, dice: [{ sides: 6, aces: true }], keep: "all" });
    else {
      const spoiled = faces[0] === 1;
      const shown = say(spoiled ? "savage.boost.spoiled" : "savage.boost.rolled", { label, faces: faces.join("+") });
      result.modifiers.push(modifier(id, chainTotal(faces), { label: shown }));
      result.failed ||= spoiled;
    }
  }
  return result;
}
