import type { ItemModel } from "./models/item.ts";
import { itemEntries } from "./packs.ts";
import { modelOf } from "./platform/lookup.ts";
import { attempt, report } from "./platform/notify.ts";
import { isHomebrew } from "./rules/keys.ts";

/** A GM's own item is on sale only to a character whose player may see it. */
export function isShownTo(actor: Actor, { key, parent }: ItemModel): boolean {
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return !isHomebrew(key) || players.length === 0 || players.some((user) => parent.testUserPermission(user, "LIMITED"));
}

const firstLoads: Promise<void>[] = [];

export async function untilEntriesAreKept(): Promise<void> {
  await Promise.all(firstLoads);
}

/** One pack's items with the world's own, kept at hand because a card is read without waiting. */
export class KeptEntries {
  readonly #subject: string;
  #entries: Item[] = [];

  constructor(subject: string) {
    this.#subject = subject;
  }

  of<Model>(model: abstract new (...args: never[]) => Model): Model[] {
    return this.#entries.flatMap((item) => modelOf(item, model) ?? []);
  }

  /** Called from a chapter's `start`. */
  keep(): void {
    const load = async (): Promise<void> => {
      this.#entries = await itemEntries(this.#subject);
    };
    firstLoads.push(load().catch(report));
    const reload = (item: Item): void => attempt(() => item.parent ?? load());
    Hooks.on("createItem", reload);
    Hooks.on("updateItem", reload);
    Hooks.on("deleteItem", reload);
  }
}
