import { type Data, createItems, updateDocument } from "../platform/casts.ts";
import { SYSTEM_ID } from "../system.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: { "four-kingdoms": { madeFrom: string } };
  }
}

/** A hero with nothing on their sheet yet, which guided creation can fill in. */
export function isBlank(actor: Actor): boolean {
  return !actor.pack && !actor.isToken && actor.items.size === 0 && !actor.getFlag(SYSTEM_ID, "madeFrom");
}

/** The blank sheet that was filled in from a draft. */
export function filledFrom(mark: string): Actor | undefined {
  return game.actors.find((actor) => actor.getFlag(SYSTEM_ID, "madeFrom") === mark);
}

/** The sheet keeps its picture and its owners. Run again after a GM drops out, it doubles nothing. */
export async function fillIn(blank: Actor, { name, system, items = [] }: Data, mark: string): Promise<void> {
  await updateDocument(blank, { name, system, flags: { [SYSTEM_ID]: { madeFrom: mark } }, prototypeToken: { name } });
  if (blank.items.size === 0) await createItems(blank, items);
}
