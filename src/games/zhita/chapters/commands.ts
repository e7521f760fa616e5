import { savageCommands } from "../../savage/chapters/commands.ts";
import { ability } from "../bestiary/ability.ts";

/** Eggs are dated batches that spoil, so piles hold them as things, and know no money. */
export const commands = savageCommands([ability.key], {
  piles: { actor: "zhitaCreature", alike: ["trueName", "fits", "unloaded", "supply", "since", "flaw", "state"] },
  load: async () => (await import("../repertoire.ts")).repertoire,
});
