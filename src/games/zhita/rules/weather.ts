import type { Bonus } from "../../../core/rules/bonuses.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Part, totalOf } from "../../../core/rules/sum.ts";
import { SHAKEN } from "../../savage/rules/conditions.ts";
import { type SoloCheck, soloRules } from "../../savage/rules/solo-roll.ts";
import type { Possession } from "./gear.ts";

export const IN_WATER = "inWater";
export const UNDER_WATER = "underWater";
export const WATERS = [IN_WATER, UNDER_WATER] as const;

export const SHAVED = modifier("shaved", 2, { on: false });

/** A Wild Card's temporary wound is one wound fewer ignored, so it hinders and fells nobody. */
export function stormBonuses(wildCard = false): Bonus[] {
  const half = { key: "storm", label: say("surroundings.storm"), value: -50, situational: false };
  const wound = wildCard ? [{ ...half, stat: "woundsIgnored", value: -1 }] : [];
  return [...["pacePercent", "flyPercent"].map((stat) => ({ ...half, stat })), ...wound];
}

export function tailwindBonus(): Bonus {
  return { key: "fairWind", label: say("condition.fairWind"), stat: "flyPercent", value: 50, situational: false };
}

/** Wet Cloth weighs double, so this is its dry weight once more. */
export function soakedCloth(items: readonly Possession[]): Part {
  const cloth = items.filter((item) => item.words.includes("cloth"));
  const value = totalOf(cloth.map((item) => ({ value: item.weight * item.quantity })));
  return { label: say("surroundings.wetCloth"), value };
}

/** Wood bears itself up in water, so this takes its weight off again. */
export function floatingWood(items: readonly Possession[]): Part {
  const wood = items.filter(({ words }) => words.includes("wooden") || words.includes("woodenArms"));
  return {
    label: say("forge.floats"),
    value: 0 - totalOf(wood.map((item) => ({ value: item.weight * item.quantity }))),
  };
}

export const sunRules = soloRules<SoloCheck>(({ actor }, { success }) =>
  success
    ? { rows: [verdict(say("surroundings.sunShy.borne"), "good")] }
    : {
        rows: [verdict(say("surroundings.sunShy.shaken"), "harm")],
        changes: [{ type: "hold", uuid: actor.uuid, condition: SHAKEN }],
      },
);
