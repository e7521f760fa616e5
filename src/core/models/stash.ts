import type { Data } from "../platform/casts.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import { ActorModel } from "./actor.ts";

export const STASH_TYPE = "stash";

/** Holds the party's shared gear. It is an actor because only those can own items, and it takes no part in play. */
export class StashModel extends ActorModel {
  get secret(): boolean {
    return false;
  }

  get cells(): number {
    return 1;
  }

  /** Anybody may take from it. */
  override get helpless(): boolean {
    return true;
  }

  impliedConditions(): string[] {
    return [];
  }

  price(): null {
    return null;
  }

  priceName(): Phrase {
    return say("stash");
  }

  newToken(): Data {
    return { actorLink: true };
  }
}
