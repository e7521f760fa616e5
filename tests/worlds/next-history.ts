/** Stands in for the system's history of formats in a build that only the migration test makes. */
import { MIGRATIONS as RELEASED } from "../../src/core/migrations/history.ts";

function renamed(from: string, to: string) {
  return (system) => {
    if (!(from in system)) return;
    system[to] = system[from];
    delete system[from];
  };
}

/** Each game's table of traits was once a list, and a field of its weapons and one of its fights had other names. */
export const RESHAPED = {
  zhita: { traits: "skills", foe: "zhitaCreature", weapon: "zhitaArms", fight: ["sides", "side"] },
  odessa: { traits: "skills", foe: "odessaCreature", weapon: "odessaWeapon", fight: ["odessaSides", "side"] },
  oldschool: {
    traits: "abilities",
    foe: "oldschoolCreature",
    weapon: "oldschoolWeapon",
    fight: ["oldschoolRound", "entries"],
  },
  amake: { traits: "abilities", foe: "amakeExtra", weapon: "amakeWeapon", fight: ["ticks", "entries"] },
};

const forward = { Actor: {}, Item: {}, Combat: {}, ChatMessage: { action: renamed("text", "json") } };

/** By subtype, what makes today's data look as it did before that migration. */
export const AGEING = { action: renamed("json", "text") };

for (const [key, { traits, foe, weapon, fight }] of Object.entries(RESHAPED)) {
  for (const type of [`${key}Hero`, foe]) {
    forward.Actor[type] = (system) => {
      if (!("traitList" in system)) return;
      system[traits] = Object.fromEntries(system.traitList);
      delete system.traitList;
    };
    AGEING[type] = (system) => {
      if (!system[traits]) return;
      system.traitList = Object.entries(system[traits]);
      delete system[traits];
    };
  }
  forward.Item[weapon] = renamed("amount", "quantity");
  AGEING[weapon] = renamed("quantity", "amount");
  forward.Combat[fight[0]] = renamed("formerly", fight[1]);
  AGEING[fight[0]] = renamed(fight[1], "formerly");
}

export const MIGRATIONS = [...RELEASED, forward];

export const CURRENT_FORMAT = 1 + MIGRATIONS.length;
