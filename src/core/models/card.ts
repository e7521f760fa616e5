import { emptyModel, storedRecord, withFields } from "../platform/casts.ts";
import type { ActionRecord } from "../rules/record.ts";
import { choice, list, plainText } from "./fields.ts";

export const CARD_TYPE = "action";

/** A `draft` waits for the writer to read it; once `read`, its changes are still being made. */
const STAGES = ["draft", "read", "settled"] as const;
export type Stage = (typeof STAGES)[number];

/** The chat card of one action. */
export class CardModel extends withFields(emptyModel<ChatMessage>(), () => ({
  /** The record, as JSON: an object would be merged by updates, and its dotted keys split. */
  json: plainText(),
  stage: choice(STAGES, "draft"),
  /** Every document it has ever wanted a change on, which is where undo has to look. */
  touched: list(plainText()),
  /** The requests already worked into the record. */
  served: list(plainText()),
  /** The cards that follow from it. */
  followed: list(plainText()),
  /** The areas that have been drawn for it. */
  drawn: list(plainText()),
  /** Why the writer could not accept it, as a phrase in JSON. */
  refusal: plainText(),
})) {
  /** Every data model has this; the type that `withFields` gives leaves it out. */
  declare clone: (changes: object) => CardModel;

  get record(): ActionRecord {
    return storedRecord(this.json);
  }

  /** A player can edit a message of their own, and the server notes who wrote to it last. */
  get lastWrittenByPlayer(): boolean {
    return game.users.get(this.parent._stats.lastModifiedBy ?? "")?.isGM === false;
  }
}
