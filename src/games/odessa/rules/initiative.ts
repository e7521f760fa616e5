import type { ActionRules } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, type Target, thrownIn } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, summedRoll } from "../../../core/rules/steps.ts";
import { noRoll } from "../../savage/rules/asked-roll.ts";
import { holding } from "../../savage/rules/health.ts";
import { COLOUR_DIE, type Movement, SUITS, movementName } from "./movements.ts";

export const IN_COLOUR = "inColour";
/** Held until the hero's next turn. Its detail is the Movement that their colour die showed. */
export const COLOUR_SHOWN = "colourShown";
export const SURPRISED = "surprised";

export interface Opener {
  surprised: boolean;
}
type Opening = ActionRecord<null, Opener>;

function initiative(record: Opening, slot: string, label: Phrase): ReturnType<typeof summedRoll> {
  return summedRoll(record, { slot, label, sides: [20] });
}

function enemiesRoll(record: Opening): ReturnType<typeof summedRoll> {
  return initiative(record, "enemies", say("odessa.opening.enemies"));
}

function opening(record: Opening, { party, defence }: Target<Opener>): Step {
  if (defence.surprised) return ruled(say("odessa.opening.surprised"), "bad");
  const roll = initiative(record, `hero:${party.uuid}`, say("odessa.opening.initiative"));
  const quick = quickIn(record).includes(party.uuid);
  return joined(roll, quick ? ruled(say("odessa.opening.quick"), "good") : ruled(say("odessa.opening.slow"), "plain"));
}

/** The UUIDs of the heroes who tied or beat the enemies. */
export function quickIn(record: ActionRecord): string[] {
  const total = (slot: string): number | undefined => thrownIn(record, slot)?.dice[0]?.faces[0];
  return record.targets
    .map(({ party }) => party.uuid)
    .filter((uuid) => (total(`hero:${uuid}`) ?? 0) >= (total("enemies") ?? Infinity));
}

/** One d20 for all the enemies, and one for each hero. */
export const openingRules: ActionRules<null, Opener> = {
  ...noRoll,
  resolve: (record) =>
    outcomeOf(
      [null, enemiesRoll(record)],
      ...record.targets.map((target): [Party, Step] => [target.party, opening(record, target)]),
    ),
};

/** A d4 names a Movement. One's own gives +1 to trait rolls and damage until one's next turn. */
export const colourDieRules: ActionRules<{ movement: Movement }, never> = {
  ...noRoll,
  resolve(record) {
    const { actor, check } = record;
    const roll = summedRoll(record, { slot: "colour", label: say("odessa.colour.die"), sides: [4] });
    const shown = COLOUR_DIE[(roll.total ?? 0) - 1];
    if (!shown) return outcomeOf([null, roll]);
    const name = { suit: SUITS[shown], movement: movementName(shown) };
    const noted = holding(actor.uuid, COLOUR_SHOWN, { detail: shown, until: "turnStart" });
    const result =
      shown === check.movement
        ? ruled(say("odessa.colour.own", name), "great", noted, holding(actor.uuid, IN_COLOUR))
        : ruled(say("odessa.colour.other", name), "plain", noted);
    return outcomeOf([null, joined(roll, result)]);
  },
};
