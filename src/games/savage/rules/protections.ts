/** Gear that steps in between a blow and its victim. */
import { QUANTITY, gain } from "../../../core/rules/changes.ts";
import { type FollowUp, type Offer, note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { type Step, joined, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import { SHAKEN } from "./conditions.ts";
import { holding } from "./health.ts";

/** Something held that can pay for a soak, and is destroyed by it. */
export interface Sacrifice {
  name: string;
  cost: string;
  followUps: FollowUp[];
}

/** Cancels one wound of an attack, and Shakes its bearer and a melee attacker. */
export interface Ward {
  name: string;
  cost: string;
}

/** Armour that a telling attack destroys when a d6 shows `breaksOn` or less. */
export interface Brittle {
  uuid: string;
  name: string;
  breaksOn: number;
}

/** One blow at one victim. */
export interface Occasion {
  record: ActionRecord;
  uuid: string;
  tag: string;
}

/** The offers, and what has come of the one taken, if any. */
export function sacrificed(
  { record, uuid, tag }: Occasion,
  things: readonly Sacrifice[],
): { offers: Offer[]; made: Step | null } {
  const offers = things.map(({ cost }) => {
    return { id: `sacrifice:${cost}:${uuid}${tag}`, label: say("protection.sacrifice"), by: uuid, cost };
  });
  const thing = things[offers.findIndex(({ id }) => hasChosen(record, id))];
  const made =
    thing && step({ rows: [note(say("protection.shattered", { name: thing.name }))], followUps: thing.followUps });
  return { offers, made: made ?? null };
}

export function warded(
  { record, uuid, tag }: Occasion,
  ward: Ward,
  melee: boolean,
): { offer: Offer; used: Step | null } {
  const { name, cost } = ward;
  const offer = { id: `ward:${uuid}${tag}`, label: say("protection.ward", { name }), by: uuid, cost };
  if (!hasChosen(record, offer.id)) return { offer, used: null };
  const { actor } = record;
  const recoil = melee
    ? ruled(say("protection.recoil", { name: actor.name }), "harm", holding(actor.uuid, SHAKEN))
    : step();
  return { offer, used: joined(ruled(say("protection.warded", { name }), "plain", holding(uuid, SHAKEN)), recoil) };
}

export function cracked({ record, tag }: Occasion, { uuid, name, breaksOn }: Brittle): Step {
  const label = say("protection.brittle", { name, number: breaksOn });
  const roll = summedRoll(record, { slot: `brittle:${uuid}${tag}`, label, sides: [6] });
  if (roll.total === null || roll.total > breaksOn) return roll;
  return joined(roll, ruled(say("protection.broken", { name }), "harm", gain(uuid, QUANTITY, -1)));
}
