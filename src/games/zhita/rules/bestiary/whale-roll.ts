import { type Change, grant } from "../../../../core/rules/changes.ts";
import { type ActionRules, note } from "../../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, hasChosen, thrownIn } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { noRoll } from "../../../savage/rules/asked-roll.ts";
import { MODIFIER_TABLE, type Place } from "./whale.ts";

const ROLLED = 5;
const SIDES = MODIFIER_TABLE.length;

export interface ModifiersCheck {
  /** The parts that take one each. */
  parts: { place: Place; party: Party }[];
  /** By modifier: what it does, and the item that it is. */
  entries: Record<string, { text: string; item: object }>;
}

type ModifiersRecord = ActionRecord<ModifiersCheck, never>;

const modifierAt = (face: number): string => MODIFIER_TABLE[face - 1] ?? "";
const nameOf = (modifier: string): Phrase => say(`bestiary.whale.modifier.${modifier}`);

function given({ id, check }: ModifiersRecord, { uuid }: Party, modifier: string): Step {
  const entry = check.entries[modifier];
  const changes: Change[] = entry ? [grant(id, uuid, modifier, entry.item)] : [];
  return ruled(nameOf(modifier), "good", ...changes);
}

/** Rolled again until it is anything but a Heart. */
function another(record: ModifiersRecord, party: Party, place: Place, number = 0): Step {
  const label = say(place === "head" ? "bestiary.whale.roll.noHeart" : "bestiary.whale.roll.withHeart");
  const roll = summedRoll(record, { slot: `another:${place}:${number}`, label, sides: [SIDES] });
  if (roll.total === null) return roll;
  const modifier = modifierAt(roll.total);
  if (modifier === "heart") return joined(roll, another(record, party, place, number + 1));
  return joined(
    roll,
    given(record, party, modifier),
    step({ rows: [note(record.check.entries[modifier]?.text ?? "")] }),
  );
}

function placed(record: ModifiersRecord, party: Party, place: Place, modifier: string): Step {
  if (modifier !== "heart") return given(record, party, modifier);
  return joined(place === "head" ? step() : given(record, party, modifier), another(record, party, place));
}

/** Five d20, of which the GM gives one to the head and one to each body. */
export const modifierRules: ActionRules<ModifiersCheck, never> = {
  ...noRoll,
  resolve(record) {
    const { parts, entries } = record.check;
    const thrown = thrownIn(record, "modifiers");
    if (!thrown) {
      const dice = Array.from({ length: ROLLED }, () => ({ sides: SIDES, aces: false }));
      return { needs: [{ slot: "modifiers", dice, keep: "all" }], changes: [], sections: [] };
    }
    const faces = thrown.dice.map((die) => die.faces[0] ?? 0);
    const offerId = (place: Place, index: number): string => `place:${place}:${index}`;
    const picks = parts.map(({ place }) => faces.findIndex((_, index) => hasChosen(record, offerId(place, index))));
    const next = picks.indexOf(-1);

    const sections = parts.flatMap(({ place, party }, position): [Party, Step][] => {
      const face = faces[picks[position] ?? -1];
      if (face !== undefined) return [[party, placed(record, party, place, modifierAt(face))]];
      if (position !== next) return [];
      const offers = faces
        .map((each, index) => ({ id: offerId(place, index), label: nameOf(modifierAt(each)), by: party.uuid }))
        .filter((_, index) => !picks.includes(index));
      return [[party, step({ rows: [note(say("bestiary.whale.roll.pick"))], offers })]];
    });
    const rows = faces.map((number) => {
      const modifier = modifierAt(number);
      return note(
        say("bestiary.whale.roll.line", { number, name: nameOf(modifier), text: entries[modifier]?.text ?? "" }),
      );
    });
    return outcomeOf([null, step({ rows })], ...sections);
  },
};
