import { ActorModel } from "../../../core/models/actor.ts";
import { worldActor } from "../../../core/platform/lookup.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { bestiaryEntries } from "../../../core/summons.ts";

interface Arrival {
  /** Of a bestiary entry. */
  key: string;
  count: number;
  /** Whether the card's actor keeps them, as animals. */
  kept: boolean;
}

/** The id of the actor that a card brings, counted from 1. */
export function arrivalId(card: string, number: number): string {
  return derivedId("arrival", card, String(number));
}

/** Gives the card's actor creatures of their own while the card stands, and deletes them if it is undone. */
export async function deliver({ id: card, actor, status }: ActionRecord, { key, count, kept }: Arrival): Promise<void> {
  const keeper = worldActor(actor.uuid);
  const entry = (await bestiaryEntries(ActorModel)).find((each) => each.key === key)?.parent;
  for (let number = 1; number <= count; number++) {
    const id = arrivalId(card, number);
    if (status === "undone") await game.actors.get(id)?.delete();
    if (status !== "live" || !keeper || !entry || game.actors.has(id)) continue;
    const name = `${entry.name}${count > 1 ? ` ${number}` : ""} (${actor.name})`;
    const own = {
      _id: id,
      name,
      ownership: { ...keeper.ownership },
      system: kept ? { keeper: keeper.uuid } : {},
      prototypeToken: { name, actorLink: true, appendNumber: false, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY },
    };
    const data = game.actors.fromCompendium(entry, { keepId: false, clearFolder: true });
    await Actor.implementation.create(foundry.utils.mergeObject(data, own), { keepId: true });
  }
}
