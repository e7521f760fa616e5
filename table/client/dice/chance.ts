/** The one source of chance. It becomes `CONFIG.Dice`, so replacing `randomUniform` there loads every die. */
export const chance = { randomUniform: (): number => Math.random() };

/** A small draw rolls high, as it does in Foundry. */
export function drawFace(faces: number): number {
  const draw = chance.randomUniform();
  if (!(draw >= 0 && draw < 1)) throw new Error(`CONFIG.Dice.randomUniform gave ${draw}, which is outside [0, 1)`);
  return Math.ceil((1 - draw) * faces);
}
