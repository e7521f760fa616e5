import { HouseRules } from "../../core/house-rules.ts";

/** The numbers that the book leaves open. */
export const houseRules = new HouseRules(
  "odessa",
  {
    startingRank: { usual: 0, min: 0, max: 4 },
    funds: { usual: 500, min: 0, max: 5000 },
    specialisation: { usual: 1, min: 0, max: 4 },
    comrades: { usual: 5, min: 1, max: 20 },
    allAsOne: { usual: 4, min: 1, max: 10 },
    motherEarth: { usual: 2, min: 0, max: 6 },
    haggle: { usual: 10, min: 0, max: 90 },
    haggleRaise: { usual: 25, min: 0, max: 90 },
    noFocus: { usual: 2, min: 0, max: 6 },
    backlashDice: { usual: 2, min: 1, max: 6 },
    flamerWits: { usual: 1, min: 0, max: 2 },
    goetia: { usual: 2, min: 1, max: 10 },
  },
  { backlash: true, colourUses: true },
);
