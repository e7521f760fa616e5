import { HouseRules } from "../../core/house-rules.ts";
import { HOUSE_NUMBERS, HOUSE_SWITCHES, type House } from "./rules/house.ts";

export const houseRules = new HouseRules("oldschool", HOUSE_NUMBERS, HOUSE_SWITCHES);

/** The house rules' figures as this world has them now. */
export function house(): House {
  const of = (key: keyof House): number => houseRules.number(key);
  return {
    critMultiplier: of("critMultiplier"),
    chanceFace: of("chanceFace"),
    saveTarget: of("saveTarget"),
    stuntMargin: of("stuntMargin"),
    leastDamage: of("leastDamage"),
    shootingPenalty: of("shootingPenalty"),
    untrainedPenalty: of("untrainedPenalty"),
    largeShieldPenalty: of("largeShieldPenalty"),
    reach: of("reach"),
    brutalRange: of("brutalRange"),
    concentration: of("concentration"),
    concentrationHurt: of("concentrationHurt"),
    surgeOdds: of("surgeOdds"),
    restBonus: of("restBonus"),
  };
}
