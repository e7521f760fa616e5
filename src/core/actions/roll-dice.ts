import { colourWildDice } from "../modules/dice-so-nice.ts";
import { type Throw, type Thrown, fits, formulaOf } from "../rules/dice.ts";
import type { ActionRecord } from "../rules/record.ts";
import { kindOf } from "./read.ts";

export interface Rolled {
  record: ActionRecord;
  /** The rolls made here, as opposed to faces that were supplied. */
  rolls: Roll[];
}

interface Source {
  /** Faces that the asker rolled. */
  supplied?: readonly Thrown[];
  /** Whether Foundry may ask the user to type in the faces of real dice. */
  interactive: boolean;
}

function thrownBy(roll: Roll, { slot, dice }: Throw): Thrown {
  const faces = (index: number): number[] => roll.dice[index]?.results.map(({ result }) => result) ?? [];
  return { slot, dice: dice.map(({ sides }, index) => ({ sides, faces: faces(index) })) };
}

/** Dice for a window's own use. They change nothing in the world, and so need no card. */
export async function throwNow(wanted: Throw): Promise<Thrown> {
  return thrownBy(await new Roll(formulaOf(wanted)).evaluate({ allowInteractive: false }), wanted);
}

const CROWD = 5;

/** One at a time, dice come in the card's order. A crowd's go together, as the whole card is judged again after each lot. */
function nextThrows(needs: readonly Throw[]): Throw[] {
  const distinct = needs.filter(({ slot }, index) => needs.findIndex((each) => each.slot === slot) === index);
  return distinct.length > CROWD ? distinct : distinct.slice(0, 1);
}

/** Rolls whatever the rules ask for next, until they ask for nothing: a hit asks for damage, a raise for one die more. */
export async function rollNeeded(start: ActionRecord, { supplied = [], interactive }: Source): Promise<Rolled> {
  const kind = kindOf(start.intent.kind);
  const record = { ...start, dice: [...start.dice] };
  const rolls: Roll[] = [];
  const facesFor = async (wanted: Throw): Promise<Thrown> => {
    const given = supplied.find((thrown) => fits(wanted, thrown));
    if (given) return given;
    const roll = await new Roll(formulaOf(wanted)).evaluate({ allowInteractive: interactive });
    colourWildDice(roll, wanted);
    rolls.push(roll);
    return thrownBy(roll, wanted);
  };
  for (let { needs } = kind.resolve(record); needs.length > 0; { needs } = kind.resolve(record)) {
    for (const wanted of nextThrows(needs)) record.dice.push(await facesFor(wanted));
  }
  return { record, rolls };
}
