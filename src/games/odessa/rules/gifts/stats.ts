import { type Bonus, standing } from "../../../../core/rules/bonuses.ts";
import { type Phrase, say, signed } from "../../../../core/rules/phrase.ts";
import { CHOSEN } from "../../../savage/rules/feature.ts";
import { POWER_STATS } from "../../../savage/rules/powers/stats.ts";
import { ATTRIBUTES, UNTRAINED, dieText } from "../../../savage/rules/traits.ts";
import { COMMON_SKILLS } from "../skills.ts";
import { STAT_GROUPS, statLabel } from "../stats.ts";

const OF_THE_BODY = ["agility", "strength"];
const BODY_SKILLS = Object.keys(COMMON_SKILLS).filter((key) => OF_THE_BODY.includes(COMMON_SKILLS[key] ?? ""));
const FLAGS = ["animal", "greater"];
const FIGURES = ["fly", "swim", "flyPercent", "darknessPercent", "allyRank", "servants"];

/** The stats that only Odessa's running powers change. `becomes` sets a number, and `least` is a floor under it. */
const OWN_STATS = [
  ...FLAGS,
  ...FIGURES,
  "size",
  "claws",
  ...[...OF_THE_BODY, ...BODY_SKILLS, "pace"].map((key) => `becomes.${key}`),
  ...[...ATTRIBUTES, "fighting"].map((key) => `least.${key}`),
  ...["ethereal", "venom", "silver-only"].map((key) => `gains.${key}`),
];

/** What a running power can change, in the groups that the item sheet offers. */
export const POWER_STAT_GROUPS = {
  ...STAT_GROUPS,
  numbers: [...STAT_GROUPS.numbers, ...POWER_STATS.filter((stat) => stat !== "darkSight"), ...OWN_STATS],
  creation: [],
};

export const CHOSEN_STEP = `step.${CHOSEN}`;

export function powerStatLabel(stat: string): Phrase {
  if (!OWN_STATS.includes(stat)) return statLabel(stat);
  const [family = "", key] = stat.split(".");
  if (key === undefined || family === "gains") return say(`odessa.gift.stat.${stat}`);
  return say(`odessa.gift.stat.${family}`, { name: say(key === "pace" ? "odessa.stat.pace" : `savage.trait.${key}`) });
}

/** Blank for a number that a new body sets, as the sheet shows those already. */
export function powerStatText(stat: string, value: number): Phrase {
  const [family = ""] = stat.split(".");
  if (["becomes", "least", "allyRank"].includes(family)) return "";
  const label = powerStatLabel(stat);
  if (["gains", "freeRun", "freeAction", "mindHand", "nightVision", ...FLAGS].includes(family)) return label;
  const figure = stat === "claws" ? dieText(value) : FIGURES.includes(stat) ? String(value) : signed(value);
  return say("modifier.line", { label, value: figure });
}

/** A stored die as running powers leave it. An animal has none of its owner's Agility and Strength skills. */
export function reshaped(powers: readonly Bonus[], key: string, stored: number): number {
  const forgotten = BODY_SKILLS.includes(key) && standing(powers, "animal").length > 0;
  const own = standing(powers, `becomes.${key}`).at(-1)?.value ?? (forgotten ? UNTRAINED : stored);
  return Math.max(own, ...standing(powers, `least.${key}`).map(({ value }) => value));
}

const LEAST_SIZE = -2;

export function resized(size: number, change: number): number {
  return Math.max(size + change, Math.min(size, LEAST_SIZE));
}
