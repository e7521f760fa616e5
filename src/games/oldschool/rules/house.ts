/** The figures that the book leaves open, with what this system supplies and how far a GM may change each. */
export const HOUSE_NUMBERS = {
  critMultiplier: { usual: 2, min: 1, max: 5 },
  chanceFace: { usual: 15, min: 2, max: 20 },
  saveTarget: { usual: 10, min: 2, max: 30 },
  stuntMargin: { usual: 5, min: 0, max: 15 },
  leastDamage: { usual: 1, min: 0, max: 5 },
  shootingPenalty: { usual: 4, min: 0, max: 10 },
  untrainedPenalty: { usual: 2, min: 0, max: 10 },
  largeShieldPenalty: { usual: 1, min: 0, max: 10 },
  reach: { usual: 2, min: 2, max: 5 },
  brutalRange: { usual: 2, min: 1, max: 12 },
  concentration: { usual: 10, min: 2, max: 30 },
  concentrationHurt: { usual: 15, min: 2, max: 30 },
  surgeOdds: { usual: 6, min: 0, max: 20 },
  restBonus: { usual: 0, min: 0, max: 20 },
};

export const HOUSE_SWITCHES = { fullFirstDie: true };

export type House = Record<keyof typeof HOUSE_NUMBERS, number>;
