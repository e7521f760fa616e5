/** Stands in for the system's history of formats in a build that only the migration test makes. */
import { MIGRATIONS as RELEASED } from "../../src/core/migrations/history.ts";

function renamed(from: string, to: string) {
  return (system) => {
    if (!(from in system)) return;
    system[to] = system[from];
    delete system[from];
  };
}

function keyedSkills(system) {
  if (!("skillList" in system)) return;
  system.skills = Object.fromEntries(system.skillList);
  delete system.skillList;
}

export const MIGRATIONS = [
  ...RELEASED,
  {
    Actor: { zhitaHero: keyedSkills, zhitaCreature: keyedSkills },
    Item: { zhitaArms: renamed("amount", "quantity") },
    ChatMessage: { action: renamed("text", "json") },
    Combat: { sides: renamed("actingSide", "side") },
  },
];

export const CURRENT_FORMAT = 1 + MIGRATIONS.length;

function listedSkills(system) {
  if (!system.skills) return;
  system.skillList = Object.entries(system.skills);
  delete system.skills;
}

/** By subtype, what makes today's data look as it did before that migration. */
export const AGEING = {
  zhitaHero: listedSkills,
  zhitaCreature: listedSkills,
  zhitaArms: renamed("quantity", "amount"),
  action: renamed("json", "text"),
  sides: renamed("side", "actingSide"),
};
