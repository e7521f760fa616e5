import type { Bonus } from "../../../../core/rules/bonuses.ts";
import { say } from "../../../../core/rules/phrase.ts";
import type { Running } from "./running.ts";

/** The stats that exist for running powers, in every game of this base. */
export const POWER_STATS = [
  "hardToHit",
  "areaArmor",
  "freeRun",
  "freeAction",
  "darkSight",
  "weaponDamage",
  "wallPacePercent",
  "mindHand",
];

/** Unless it stacks, one power does not add to itself: for each thing it changes, its strongest push each way counts. */
export function runningBonuses(powers: readonly Running[]): Bonus[] {
  const strongest = new Map<string, Bonus>();
  for (const [index, { name, modifiers, stacks }] of powers.entries()) {
    for (const { stat, value, when } of modifiers) {
      const key = `power.${name}.${when}.${Math.sign(value)}${stacks ? `.${index}` : ""}`;
      const label = when ? say("modifier.when", { name, when }) : name;
      if (Math.abs(value) > Math.abs(strongest.get(key + stat)?.value ?? 0)) {
        strongest.set(key + stat, { key, label, stat, value, situational: when !== "" });
      }
    }
  }
  return [...strongest.values()];
}
