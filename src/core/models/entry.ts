import { type BareModel, type ModelClass, emptyModel, withFields } from "../platform/casts.ts";
import type { LedgerEntry } from "../rules/ledger.ts";
import { choice, group, list, plainText } from "./fields.ts";

import fields = foundry.data.fields;

/** Where an entry's rules come from: the game's book, its base game, a ruling of this system, or this world. */
export const ORIGINS = ["book", "base", "house", "homebrew"] as const;

export interface Entry<Parent> extends BareModel<Parent> {
  /** What code and other entries know it by, whatever it is named. A GM's own item gets one as it is made. */
  key: string;
  origin: (typeof ORIGINS)[number];
  description: string;
  ledger: LedgerEntry[];
}

/** What actors and items have in common. */
export function entryModel<Parent>(): ModelClass<Entry<Parent>> {
  const number = (): fields.NumberField<{ required: true; nullable: false; initial: 0 }> =>
    new fields.NumberField({ required: true, nullable: false, initial: 0 });
  return withFields(emptyModel<Parent>(), () => {
    const max = new fields.NumberField({ required: true, nullable: true, initial: null });
    const numbers = { wanted: number(), applied: number(), before: number(), byHand: number(), min: number() };
    const amount = group({ path: plainText(), ...numbers, max });
    return {
      key: plainText(),
      origin: choice(ORIGINS, "homebrew"),
      description: new fields.HTMLField({ required: true, blank: true, initial: "" }),
      ledger: list(group({ card: plainText(), uuid: plainText(), amounts: list(amount), holds: list(plainText()) })),
    };
  });
}
