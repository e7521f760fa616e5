export interface Die {
  sides: number;
  /** On its top face it is rolled again and added. */
  aces: boolean;
  /** As a 3D die it has a colour of its own. */
  wild?: true;
}

/** Dice that the rules want rolled together. */
export interface Throw {
  /** Where the faces are kept on the card. A slot is rolled once, so damage survives a reroll of the attack. */
  slot: string;
  dice: Die[];
  keep: "highest" | "all";
}

/** The faces of a throw: a chain for each die, longer than one where it aced. */
export interface Thrown {
  slot: string;
  dice: { sides: number; faces: number[] }[];
}

export function chainTotal(faces: readonly number[]): number {
  return faces.reduce((total, face) => total + face, 0);
}

function couldRoll({ sides, aces }: Die, faces: readonly number[]): boolean {
  const last = faces.at(-1) ?? 0;
  if (!aces) return faces.length === 1 && last >= 1 && last <= sides;
  return last >= 1 && last < sides && faces.slice(0, -1).every((face) => face === sides);
}

/** Faces come from the asker, so they count only if the wanted dice could have shown them. */
export function fits(wanted: Throw, thrown: Thrown): boolean {
  if (wanted.slot !== thrown.slot || wanted.dice.length !== thrown.dice.length) return false;
  return wanted.dice.every((die, index) => {
    const rolled = thrown.dice[index];
    return rolled?.sides === die.sides && couldRoll(die, rolled.faces);
  });
}

/** A pool compares whole chains, where `2d6xkh` would keep a single face. */
export function formulaOf({ dice, keep }: Throw): string {
  const terms = dice.map(({ sides, aces }) => `1d${sides}${aces ? "x" : ""}`);
  return keep === "highest" && terms.length > 1 ? `{${terms.join(",")}}kh` : terms.join(" + ");
}

/** The exact chance that an acing die totals `total` or more. */
export function chanceOfAtLeast(sides: number, total: number): number {
  if (total <= 1) return 1;
  const aces = Math.floor((total - 1) / sides);
  const lastFace = total - aces * sides;
  return sides ** -aces * ((sides - lastFace + 1) / sides);
}
