import { HouseRules } from "../../core/house-rules.ts";
import { HOUSE_NUMBERS, HOUSE_SWITCHES } from "./rules/house.ts";

export const house = new HouseRules("amake", HOUSE_NUMBERS, HOUSE_SWITCHES);
