import { emptyModel, withFields } from "../platform/casts.ts";
import { plainText } from "./fields.ts";

export const REQUEST_TYPE = "request";

/** An undrawn chat message that asks the writer for something, and lasts until it is served. */
export class RequestModel extends withFields(emptyModel<ChatMessage>(), () => ({
  operation: plainText(),
  /** The id of the card or combat that shows the wait. */
  about: plainText(),
  /** JSON. */
  payload: plainText(),
  /** The writer's reason for refusing, as a phrase in JSON. */
  refusal: plainText(),
})) {}
